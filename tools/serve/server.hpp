// `muster serve`: the pages and the JSON routes, on loopback only.
#pragma once

#include "api/command.hpp"

namespace muster::serve {

std::unique_ptr<Command> serve_command();

}  // namespace muster::serve
