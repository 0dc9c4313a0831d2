// The route `play`.
#pragma once

#include "api/command.hpp"

namespace muster::serve {

void add_play_route(Commands& commands);

}  // namespace muster::serve
