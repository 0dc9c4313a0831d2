// What must change with an edit, so that the rest of a battle means what it did.
// Each returns a sentence for whatever it could not keep as it was.
#pragma once

#include "editing/draft.hpp"

#include <set>

namespace muster {

// Orders, commands, garrisons and goals follow a new name, and go with what they were about.
// Throws a Fault if a new name is another's.
Names follow_names(Draft& before, Draft& after);
// Nothing comes to be `like` something else. A model that is out of reach is kept as a type.
Names keep_models(Draft& before, Draft& after);
// Those who use one of the file's own words follow its new name, or fall back if it goes.
Names follow_words(Draft& before, Draft& after);

// Of the units, heroes and places, with every copy's, folded.
std::set<std::string> names_taken(Node& document);

}  // namespace muster
