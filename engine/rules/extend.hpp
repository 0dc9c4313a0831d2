// How a ruleset's files are laid over those of the ruleset that it extends.
#pragma once

#include "input/node.hpp"

namespace muster {

// The sections that may be spread over included files.
const Names& section_names();

// In `merged`, the `value` of each attribute and term becomes a map from layer to formula.
// In a file that `is_stored`, an edit of a step that has gone is a warning, and is passed over.
void lay_over(Node& merged, const Node& file, int layer, bool is_stored, Diagnostics& problems);

}  // namespace muster
