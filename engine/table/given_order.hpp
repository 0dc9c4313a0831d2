// An order as a player gives it.
#pragma once

#include "table/words.hpp"

namespace muster {

// A name may stand for several rows, of which the nearest is meant.
struct GivenOrder {
    int order = 0;
    std::vector<int> targets;
    std::vector<int> destinations;
    std::optional<Point> point;  // among the destinations only once the battle has a place there
    std::string text;
};

// "attack Raiders", "move to Bridge", "move to 100 100"
GivenOrder read_order(Words& given, const Scenario& scenario);
// Throws if one of the standard orders is aimed at this side's own.
void check_targets(const GivenOrder& order, int side, const Scenario& scenario);

}  // namespace muster
