// Reads a ruleset's merged sections.
#pragma once

#include "ruleset/ruleset.hpp"

namespace muster {

void read_sections(const Node& merged, const RuleReader& reader, Ruleset& ruleset);

}  // namespace muster
