// A battle as somebody asks about it: the file, and what they want changed.
#pragma once

#include "world/scenario.hpp"

namespace muster {

class Carrier;

using ScenarioPtr = std::shared_ptr<const Scenario>;

// What sets one row of a comparison apart.
struct Variant {
    // With the other's changes after its own.
    Variant with(const Variant& more) const;
    // As arguments of the command line, but for the ruleset and the rounds.
    Names flags() const;

    std::string label;
    std::string ruleset;  // empty for the battle's own
    Names options;
    Names settings;
    Names without;
    std::optional<int> rounds;
};

struct Question {
    // `name` serves if the document has none.
    Question(const Library& library, Node document, Path folder, std::string name);
    static Question about(const Path& file, const Library& library);

    // Whether this value of --ruleset is "own", and no ruleset is installed under that name.
    bool means_its_own(const std::string& ruleset) const;
    Battle battle(const Variant& variant = {}) const;
    // Any thread may ask for this.
    ScenarioPtr prepared(const Variant& variant) const;
    // The same, telling its warnings.
    ScenarioPtr scenario(const Variant& variant) const;
    // Under the first of `rulesets`, or else the battle's own.
    ScenarioPtr scenario() const { return scenario({"", rulesets.empty() ? "" : rulesets[0]}); }

    const Library& library;
    Node document;
    Path folder;
    std::string name;
    Names rulesets;
    Names kinds;  // a roster's types, where its document has others that only serve them
    bool runs_several = false;
    Variant changes;                   // to every row
    std::vector<Diagnostic> warnings;  // about the files included
    std::function<void(const Diagnostic&)> warn;
    // Those that a campaign holds, which are known by name and may have outlived their parents.
    std::vector<Node> house_rules;

private:
    struct Shelf;

    Ruleset loaded(const Battle& battle, const std::string& chosen) const;
    Carrier& carrier() const;

    std::shared_ptr<Shelf> shelf_;
};

}  // namespace muster
