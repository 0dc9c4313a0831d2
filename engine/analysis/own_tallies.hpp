// The attributes that a ruleset wants shown with the results.
#pragma once

#include "world/scenario.hpp"

namespace muster {

struct OwnTally {
    std::string name;
    std::string of;  // a unit, a side or a place; empty for the battle
    Rows rows;       // a unit's parts are added up
    int slot = 0;

    double in(const Scenario& scenario, const State& state) const;
};

std::vector<OwnTally> own_tallies(const Scenario& scenario);

}  // namespace muster
