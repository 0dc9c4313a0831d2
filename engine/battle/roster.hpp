// Rosters: files of words and troop types, in YAML, a spreadsheet's CSV or a JSON list.
#pragma once

#include "rules/loader.hpp"

namespace muster {

// Moves the words and types of a document's `include` files into it, and returns the warnings.
std::vector<Diagnostic> gather_includes(Node& document, const Path& folder, const Library& library);
// A map with `words` and `types`.
Node load_roster(const Path& file, const Library& library, std::vector<Diagnostic>& warnings,
                 const Node& columns = {});
// The rosters that come with the vocabulary and with each ruleset. A broken one is left out.
std::vector<Node> shipped_rosters(const Library& library);
// The words and types that these rulesets bring, as they would if they were on the search path.
Node troops_of(const std::vector<PrivateRuleset>& rulesets, const Library& library);
// Adds a roster's words and types to a document, whose own win.
void absorb(Node& document, const Node& roster);

}  // namespace muster
