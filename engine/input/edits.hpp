// Changes to a document by path: a list of keys and indexes.
#pragma once

#include "input/node.hpp"

namespace muster {

// Those of the list under a key, to change. A lone value counts as a list of one.
std::span<Node> items_under(Node* map, std::string_view key);
// Null if there is nothing there.
Node* node_at(Node& document, std::span<const Node> path);
// Takes it out, with any map or list that this leaves empty under a key.
void remove_at(Node& document, std::span<const Node> path);
// One of {set: PATH, value}, {add: PATH, value}, {remove: PATH}, {move: PATH, to: INDEX} and
// {rename: PATH, to: KEY}.
void apply_edit(Node& document, const Node& edit);

}  // namespace muster
