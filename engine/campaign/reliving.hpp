// The latest battles that Muster fought for a campaign, noted beside its file so that they can be
// told again.
#pragma once

#include "campaign/campaign.hpp"
#include "table/replay.hpp"

#include <set>

namespace muster {

// For the last battle of its history. Whoever calls this holds the file's lock.
void keep_battle(const Campaign& campaign, const Setting& setting, const Account& account);
// Battles count from 1.
std::set<int> battles_kept(const Campaign& campaign);
// Refuses one that is not kept, or that no longer ends as it did.
Account relive(const Campaign& campaign, int battle, bool with_frames, const Library& library,
               const Watch& watch);

}  // namespace muster
