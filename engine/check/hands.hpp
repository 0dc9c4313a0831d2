// A ruleset as it would be in a looking-glass, for rules such as that of the shieldless side.
#pragma once

#include "rules/ruleset.hpp"

namespace muster {

// Exchanges the words 'left' and 'right' in its formulas and tables. False if it has neither.
bool swap_hands(Ruleset& rules);

}  // namespace muster
