// The optimised machine against the reference evaluator.
#pragma once

#include "machine/program.hpp"
#include "world/scenario.hpp"

namespace muster {

// Throws a Fault unless the program asks for the same dice as the reference, and ends each round in
// the same state.
void check_agreement(const Scenario& scenario, const Program& program, int trials);

}  // namespace muster
