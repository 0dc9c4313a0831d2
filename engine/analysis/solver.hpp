// Exact odds: probability pushed forward through every state that a battle can reach.
#pragma once

#include "analysis/odds.hpp"
#include "compile/programs.hpp"

namespace muster {

// Each fails, and points to sampling, if there are too many states.
Odds solve_battle(const ScenarioPtr& scenario, const Effort& effort);
Odds solve_strike(const ScenarioPtr& scenario, const StrikeRows& strike, const Effort& effort);

}  // namespace muster
