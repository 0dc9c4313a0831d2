// A battle's `without`.
#pragma once

#include "battle/battle.hpp"

namespace muster {

// Takes out the units, heroes and places named, with every order that is about them alone. Any
// other name with a dot in it is a modifier, and is kept for the ruleset.
void leave_out(Battle& battle, const Node& names);

}  // namespace muster
