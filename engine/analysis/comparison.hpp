// One battle under several rulesets, or in several variants, on the same seeds.
#pragma once

#include "analysis/odds.hpp"

namespace muster {

// Those asked for. "all", the default, is the battle's own and each that marks itself for
// comparison.
std::vector<Variant> rulesets_to_compare(const Question& question);

// A path of --set, and the values to try.
struct Sweep {
    std::string path;
    Names values;
};

// "Orcs.count=20..200:20" or "Orcs.armor=none,mail,plate"
Sweep parse_sweep(const std::string& text);

// A row that could not be worked out, which does not stop the others.
struct Failure {
    std::string label;
    std::vector<Diagnostic> problems;
};

// Runs `work` for each variant. A ruleset that was only included by default may fail alone.
std::vector<Failure> for_each_variant(const Question& question,
                                      const std::vector<Variant>& variants,
                                      const std::function<void(const Variant&)>& work);

struct Compared {
    Variant variant;
    std::string series;  // its label, without the values swept
    Odds odds;
    int baseline = -1;       // the row that it is measured against
    Probability difference;  // in the first side's chance of winning
    std::optional<int> typical;
    std::optional<int> upset;
};

struct Comparison {
    std::vector<Compared> rows;
    std::vector<Failure> failures;
    std::vector<Sweep> sweeps;
    bool interrupted = false;
};

// With the trials that are worth replaying.
Compared compared(const Variant& variant, Odds odds);
Comparison compare(const Question& question, const std::vector<Sweep>& sweeps,
                   const Effort& effort);

}  // namespace muster
