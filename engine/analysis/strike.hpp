// All that one attack can do to its target.
#pragma once

#include "analysis/odds.hpp"
#include "analysis/variants.hpp"
#include "compile/programs.hpp"

namespace muster {

struct Struck {
    std::string by;
    std::string at;
    std::string order;
    double men_striking = 0;
    double men_struck = 0;
    Odds odds;
    // Of the target, leaving out any losses that it started with.
    std::vector<Outcome> casualties;
    std::vector<Outcome> dead;
    RowName name;
};

// Exact if `effort` says so, and otherwise sampled.
Struck strike_odds(const ScenarioPtr& scenario, const StrikeOrder& strike, const Effort& effort);
double mean_of(const std::vector<Outcome>& outcomes);

}  // namespace muster
