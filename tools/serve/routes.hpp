// What each JSON route does. docs/routes.md is the contract.
#pragma once

#include "api/command.hpp"

namespace muster::serve {

// Routes that take no time need no place among the jobs.
bool is_quick(const std::string& route);
// `route` is what follows /api/v1/. Throws a Refusal, a UsageError or an InputError.
Json answer_route(const std::string& route, const Json& body, const Library& library,
                  const Watch& watch);

}  // namespace muster::serve
