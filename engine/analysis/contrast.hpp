// How much two variants of a battle differ, and how sure that is.
#pragma once

#include "analysis/odds.hpp"

namespace muster {

// What a result is worth: so much if each side wins, and so much for each unit of the margin.
struct Yardstick {
    static Yardstick win(int side) { return side == 0 ? Yardstick{1, 0, 0} : Yardstick{0, 1, 0}; }
    static Yardstick margin(int side = 0) { return {0, 0, side == 0 ? 1.0 : -1.0}; }

    double first_wins = 0;
    double second_wins = 0;
    double per_margin = 0;
};

struct Estimate {
    // With its 95% interval.
    Probability interval() const;
    // Whether it is more than so many standard errors from nothing.
    bool stands_out(double errors) const { return std::abs(value) > errors * std::sqrt(variance); }

    double value = 0;
    double variance = 0;
};

// Trials on one seed are paired, which narrows the interval where the variants are alike.
Estimate difference(const Odds& odds, const Odds& baseline, Yardstick yardstick);

}  // namespace muster
