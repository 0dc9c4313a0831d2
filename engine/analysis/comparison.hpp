// One battle under several rulesets, or in several variants, on the same seeds.
#pragma once

#include "analysis/scheduler.hpp"

namespace muster {

struct Compared {
    Variant variant;
    std::string series;  // its label, without the values swept
    Odds odds;
    bool as_it_stands = true;  // or its values are those that the battle has anyway
    int baseline = -1;         // the row that it is measured against
    Probability difference;    // in the first side's chance of winning
    std::optional<int> typical;
    std::optional<int> upset;
};

struct Comparison : Coverage {
    std::vector<Compared> rows;
    std::vector<Sweep> sweeps;
};

// With the trials that are worth replaying.
Compared compared(const Variant& variant, Odds odds);
Comparison compare(const Question& question, const std::vector<Sweep>& sweeps,
                   const Effort& effort);

}  // namespace muster
