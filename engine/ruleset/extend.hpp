// How a ruleset's files are laid over those of the ruleset that it extends.
#pragma once

#include "input/node.hpp"

namespace muster {

// The sections that may be spread over included files.
const Names& section_names();

// In `merged`, the `value` of each attribute and term becomes a map from layer to formula.
void lay_over(Node& merged, const Node& file, int layer, Diagnostics& problems);

}  // namespace muster
