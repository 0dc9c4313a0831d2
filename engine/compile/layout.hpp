// Gives every unit, hero and place its row, and its place on the field.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// The men in each part of a troop. A part of no men is a spare row.
using Parts = std::vector<double>;

// The engine's slots, the description's and the ruleset's.
void declare_slots(Scenario& scenario);
// Fills the rows, and all of the initial state but the attributes.
void lay_out(Scenario& scenario, const std::vector<Parts>& parts);

}  // namespace muster
