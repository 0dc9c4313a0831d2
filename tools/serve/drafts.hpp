// The routes about a text that is being edited, and need not be on disk or sound.
#pragma once

#include "report/json.hpp"

namespace muster::serve {

Node node_of(const Json& json, std::size_t depth = 0);
// From YAML text or an object.
Node battle_in(const Json& given, const std::string& source);

// Nothing for a route that is not one of these.
std::optional<Json> answer_about_draft(const std::string& route, const Json& body,
                                       const Library& library);

}  // namespace muster::serve
