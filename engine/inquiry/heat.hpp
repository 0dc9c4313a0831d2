// Races many variants against one baseline, so that trials are spent on the leaders.
#pragma once

#include "analysis/contrast.hpp"
#include "analysis/scheduler.hpp"

namespace muster {

struct Entrant {
    std::size_t id = 0;
    Variant change;
    Estimate lead;  // over the baseline, from every heat so far
    double trials = 0;
};

struct Track {
    Scheduler& scheduler;
    const Question& question;
    Variant baseline;
    Yardstick yardstick;
};

// Adds one batch of paired trials to each. Those that the battle or the rules refuse drop out.
void run_heat(const Track& track, std::vector<Entrant>& entrants, Batch batch);

}  // namespace muster
