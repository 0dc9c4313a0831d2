// A new battle for a campaign's troops, as a file that can be read with the campaign or without it.
#pragma once

#include "campaign/campaign.hpp"

namespace muster {

// Of `members`, `battle` and `types`, the first that is not empty gives its troops. With none, the
// side is named for a faction and is all of it.
struct PlannedSide {
    Node name;
    Names members;
    const Battle* battle = nullptr;  // the side of this name in it
    Names types;                     // each as TYPE=COUNT
};

struct Plan {
    std::array<PlannedSide, 2> sides;
    std::string name;
    double gap = 0;
};

Node planned_battle(const Campaign& campaign, const Plan& plan, const Library& library);

}  // namespace muster
