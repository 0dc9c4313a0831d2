// Odds by fighting a battle many times. The result never depends on the number of threads.
#pragma once

#include "analysis/odds.hpp"
#include "machine/machine.hpp"

namespace muster {

// Puts a machine at the point from which a trial is fought, which may be its end.
using Outset = std::function<void(Machine&, Chance&)>;

Odds sample(const ScenarioPtr& scenario, Program program, const Effort& effort,
            const Outset& outset = {});
Odds sample_battle(const ScenarioPtr& scenario, const Effort& effort);
// Goes on to at least so many trials.
Odds sample_further(Odds odds, std::int64_t trials, const Effort& effort);

// The mean share of each side's men still in the fight, at even steps of game time.
struct Course {
    double step_seconds = 0;
    std::vector<std::array<double, 2>> shares;
};

Course course_of(const Odds& odds);

}  // namespace muster
