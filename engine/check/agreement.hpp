// The optimised machine against the reference evaluator.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// Throws a Fault unless they ask for the same dice, and end each round in the same state.
void check_agreement(const Scenario& scenario, int trials);

}  // namespace muster
