// Reads a ruleset's merged sections.
#pragma once

#include "rules/ruleset.hpp"

namespace muster {

void read_sections(const Node& merged, const RuleReader& reader, Ruleset& ruleset);

}  // namespace muster
