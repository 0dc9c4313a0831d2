// From the battle that a campaign begins with to the top of its file.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// Its ruleset, options, words, types and sides, less what belongs to one battle and whoever is left
// out.
Node founding_roster(const Scenario& scenario, const Library& library);

}  // namespace muster
