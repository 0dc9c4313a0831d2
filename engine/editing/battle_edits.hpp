// The edits of a battle file. docs/routes.md lists them.
#pragma once

#include "editing/draft.hpp"

namespace muster {

// Returns a sentence for each other thing that changes with them.
Names edit_battle(Draft& draft, std::span<const Node> edits);
// Respells its paths for a file in another folder.
void move_to_folder(Draft& draft, const Path& folder);

}  // namespace muster
