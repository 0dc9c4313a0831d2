// One battle under several rulesets, or in several variants, on the same seeds.
#pragma once

#include "analysis/scheduler.hpp"

namespace muster {

struct Compared {
    Variant variant;
    std::string series;  // its label, without the values swept
    Odds odds;
    std::string system;        // its ruleset's label
    bool as_it_stands = true;  // or its values are those that the battle has anyway
    int baseline = -1;         // the row that it is measured against
    Probability difference;    // in the first side's chance of winning
    std::optional<int> typical;
    std::optional<int> upset;
    // The most ordinary win of each side, and the most ordinary draw.
    std::array<std::optional<int>, 3> middling;
};

struct Comparison : Coverage {
    std::vector<Compared> rows;
    std::vector<Sweep> sweeps;
};

// With the trials that are worth replaying.
Compared compared(const Variant& variant, Odds odds);
// Every row has the `proposal` too, but for that of the battle as it stands.
Comparison compare(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort,
                   const Variant& proposal = {});

}  // namespace muster
