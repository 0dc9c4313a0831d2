// New troops, and points to march to, need rows that the battle does not have yet.
#pragma once

#include "table/replay.hpp"

namespace muster {

// Gives the round's start a battle with all that the round's entries bring.
void enlarge(RoundStart& start, std::span<const Entry> entries);

}  // namespace muster
