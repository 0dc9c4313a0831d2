// The rows of an answer: a battle under several rulesets, or with several values.
#pragma once

#include "analysis/question.hpp"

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
// The settings of each way to take one value from every sweep.
std::vector<Names> combinations_of(const std::vector<Sweep>& sweeps);
// A sweep is about the battle's own ruleset, unless more are asked for.
std::vector<Variant> rulesets_to_sweep(const Question& question, const std::vector<Sweep>& sweeps);
// Each of those in each combination.
std::vector<Variant> variants_of(const Question& question, const std::vector<Sweep>& sweeps);
// "my-rules, Orcs.count=20"
std::string label_of(const Variant& variant, const Scenario& scenario);

// Whether two are the same battle under the same rules, however that was written.
bool are_alike(const Scenario& one, const Scenario& other);

}  // namespace muster
