// From a ruleset's name, path or text to the ruleset, with its plugins loaded.
#pragma once

#include "rules/library.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// `reference` is a name, a path from `beside`, or a house rule written out in place.
Ruleset load_ruleset(const Node& reference, const Path& beside, const Library& library);
Ruleset load_ruleset(const std::string& name_or_path, const Library& library);

// One that is named by its path or written in place, so that the library does not know it.
struct PrivateRuleset {
    std::string name;
    std::string version;
    std::optional<Path> troops;
    Node words;
};

// Those among this ruleset and the ones that it extends, itself first.
std::vector<PrivateRuleset> private_rulesets(Node reference, Path beside, const Library& library);

}  // namespace muster
