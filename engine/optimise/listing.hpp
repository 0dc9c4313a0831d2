// A program as text, for those who write rules or tune the engine.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

// One line for each instruction, under the names of the steps that they came from.
Names listing_of(const Program& program, const Scenario& scenario);

}  // namespace muster
