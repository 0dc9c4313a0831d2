// A battle as somebody asks about it: the file, and what they want changed.
#pragma once

#include "world/scenario.hpp"

namespace muster {

using ScenarioPtr = std::shared_ptr<const Scenario>;

// What sets one row of a comparison apart.
struct Variant {
    std::string label;
    std::string ruleset;  // empty for the battle's own
    Names options;
    Names settings;
};

struct Question {
    // `name` serves if the document has none.
    Question(const Library& library, Node document, Path folder, std::string name);
    static Question about(const Path& file, const Library& library);

    Battle battle(const Names& more_settings = {}) const;
    ScenarioPtr scenario(const Variant& variant) const;
    // Under the first of `rulesets`, or else the battle's own.
    ScenarioPtr scenario() const { return scenario({"", rulesets.empty() ? "" : rulesets[0]}); }

    const Library& library;
    Node document;
    Path folder;
    std::string name;
    Names rulesets;
    Names options;
    Names settings;
    std::optional<int> rounds;
    std::vector<Diagnostic> warnings;  // about the files included
    std::function<void(const Diagnostic&)> warn;
};

}  // namespace muster
