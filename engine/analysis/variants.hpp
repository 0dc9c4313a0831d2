// The rows of an answer: a battle under several rulesets, or with several values.
#pragma once

#include "analysis/question.hpp"

namespace muster {

// What a row is called, and what it was fought under.
struct RowName {
    RowName() = default;
    RowName(const Variant& variant, const Ruleset& rules)
        : label(variant.label),
          ruleset(rules.name),
          version(rules.version),
          source(variant.ruleset) {}

    std::string label;  // no other row has it
    std::string ruleset;
    std::string version;
    std::string source;  // what --ruleset takes; empty for the battle's own
};

// Those asked for, each once. "own" is the battle's own, and "all", the default, is that and each
// that marks itself for comparison. A label is the ruleset's name, with its place if that is
// shared.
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
// With a label such as "my-rules, Orcs.count=20".
Variant with_values(const Variant& ruleset, const Names& settings);

// Whether one extends the other, at any remove. A ruleset that only has the name does not count.
bool descends_from(const Ruleset& heir, const Ruleset& ancestor);
// Whether two are the same battle under the same rules, however that was written.
bool are_alike(const Scenario& one, const Scenario& other);

}  // namespace muster
