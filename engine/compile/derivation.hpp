// Splits large units, and works every attribute out in the order that the formulas need.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// The rows that have attributes of this owner, heroes before units.
std::vector<int> rows_of(const Scenario& scenario, Owner owner);
// Lays the scenario out, and fills its initial state.
void derive_attributes(Scenario& scenario);

}  // namespace muster
