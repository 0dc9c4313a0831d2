// Passes over a program. None changes what it does, the dice that it asks for, or their order.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

// Drops what cannot be reached or is never read, shortens jumps, and lists the registers that live
// across each checkpoint and pause.
void prune(Program& program, const Scenario& scenario);

// Gives each kind of troops its own copy of every turn, so that `propagate` knows who acts.
void specialise(Program& program, const Scenario& scenario);

// Works out what is known beforehand, and works nothing out twice. It leaves work for `prune`.
void propagate(Program& program, const Scenario& scenario);

// Lets the solver keep a frame before each question to chance, and go on from it with each answer.
void pause_before_rolls(Program& program, const Scenario& scenario);

// The first three, for a program whose `changing_cells` are known.
void optimise(Program& program, const Scenario& scenario);
// Whether so many trials would repay the time that it takes.
bool repays_optimising(const Program& program, const Scenario& scenario, std::int64_t trials);

}  // namespace muster
