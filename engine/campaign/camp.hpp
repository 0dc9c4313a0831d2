// All of a campaign's troops as one battle that is never fought, for their sheets and their rest.
#pragma once

#include "campaign/armies.hpp"

namespace muster {

// The first faction is one side, and all the others are the second.
Node camp_document(const Armies& armies, const Location& where);
// By troop, the member that it is, or -1 for a stand-in.
std::vector<int> members_in_camp(const Armies& armies, const Battle& camp);
// A wall, gate or building, which takes the field only if it is named.
bool stays_at_home(const Battle& camp, const Troop& troop);

}  // namespace muster
