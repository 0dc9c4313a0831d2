// What a reader must know so as not to be misled by a result.
#pragma once

#include "world/scenario.hpp"

#include <set>

namespace muster {

// `reads` and `words` are the slots and words that the ruleset's formulas name.
std::vector<Note> notes_on(const Scenario& scenario, const std::vector<bool>& reads,
                           const std::set<int>& words);

}  // namespace muster
