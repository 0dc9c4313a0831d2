// Fits a saved state to today's rows and field: release 1.0 had no bodies, and split fewer units.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// Gives the first of a unit's parts the men of them all, as one row had them at the outset.
void pool_men(const Scenario& scenario, Rows parts, State& state);
// Shares the first part's losses among them all. Its other harm stays with it alone.
void share_men(const Scenario& scenario, Rows parts, State& state);

// Makes each point a body on its own. The state need not be sound.
void stand_alone(const Scenario& scenario, State& state);
// Ranks the parts of a unit that overlap, and draws the bodies clear of one another. Whoever is in
// nobody's way stays where he was.
void draw_up(const Scenario& scenario, State& state);

}  // namespace muster
