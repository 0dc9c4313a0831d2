// Names that were changed by hand at the top of a campaign's file. The history notes the `roll` of
// the top whenever that differs, and a new name in the place of an old one, with as many men, is
// the same unit.
#pragma once

#include "input/node.hpp"

#include <map>

namespace muster {

// Each faction's units with their counts, and its heroes.
Node roll_of(const Node& sides);

// The names that each had earlier, by its folded name today.
struct FormerNames {
    std::map<std::string, Names> factions;
    std::map<std::pair<std::string, std::string>, Names> units;  // by faction too
};

// The rolls are in order, and the last is today's.
FormerNames former_names(const std::vector<const Node*>& rolls);

}  // namespace muster
