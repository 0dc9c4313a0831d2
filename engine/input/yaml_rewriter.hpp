// Changes a YAML text as little as will give it other contents.
#pragma once

#include "input/node.hpp"

namespace muster {

// Whatever the order of their keys, and wherever they were written.
bool same_contents(const Node& a, const Node& b);

// `wanted` is best made by changing what the text parses to, as its values then say which are
// which. Comments stay, but for those of an item that leaves a list. An alias whose anchor changes
// is given its old values, so that nothing changes unasked.
std::string rewrite_yaml(std::string_view text, const Node& wanted);

// Those of the first text that the second lacks. A text that is not YAML has none.
Names comments_lost(std::string_view before, std::string_view after);

}  // namespace muster
