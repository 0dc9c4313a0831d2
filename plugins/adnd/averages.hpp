// Damage and hit points as distributions.
#pragma once

#include <muster/plugin.hpp>

#include <algorithm>
#include <vector>

namespace adnd {

using Outcomes = std::vector<muster::DiceOutcome>;

// No hit does less than a point, and no creature has less.
inline double at_least_one(double points) {
    return std::max(1.0, points);
}

// In the order of the dice's own outcomes.
Outcomes points_of(const muster::Call& call, muster::Dice dice, double multiplier = 1);
double expected_hits(const Outcomes& damage, const Outcomes& hit_points);

}  // namespace adnd
