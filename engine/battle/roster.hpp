// Rosters: files of words and troop types, in YAML or a spreadsheet's CSV.
#pragma once

#include "ruleset/library.hpp"

namespace muster {

// Moves the words and types of a document's `include` files into it.
void gather_includes(Node& document, const Path& folder, const Library& library);
// A map with `words` and `types`.
Node load_roster(const Path& file, const Library& library);
// The rosters that come with the vocabulary and with each ruleset. A broken one is left out.
std::vector<Node> shipped_rosters(const Library& library);

}  // namespace muster
