// What battles under a ruleset are like, apart from who wins them.
#pragma once

#include "analysis/scheduler.hpp"

namespace muster {

// Means over some battles.
struct Temper {
    double rolls = 0;
    double decisions = 0;  // times that a unit took a new order or target
    double rounds = 0;
    double seconds = 0;
    double lead_changes = 0;
    // The shares of the winner's men and of the loser's who are dead or still down after a rest.
    // There are none if every battle was drawn.
    std::optional<std::array<double, 2>> bloodshed;
};

Temper temper_of(const Scenario& scenario, int days_of_rest, Scheduler& scheduler);

}  // namespace muster
