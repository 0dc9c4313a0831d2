// Changes to a battle by path, such as Orcs.count=200.
#pragma once

#include "input/node.hpp"

namespace muster {

// A value under its path as the key. `flag` names its origin in messages.
Node parse_setting(const std::string& text, std::string_view flag);
// The path starts with a key of the file, or the name of a unit, type, side or place.
void apply_setting(Node& document, const Node& setting);

}  // namespace muster
