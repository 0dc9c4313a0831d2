// Which of a battle's entries are a campaign's troops.
#pragma once

#include "campaign/campaign.hpp"

namespace muster {

struct Called {
    Node entry;  // as the battle has it, with a name that is its own there
    int side = 0;
    bool is_hero = false;
    int member = -1;  // for one that is not in the roster
    bool is_with_its_faction = false;
    int former_faction = -1;  // if it is listed with one that it has left
    bool is_absent = false;
};

// Adds an entry for each fit member of a faction that takes the field whole.
void add_whole_factions(const Campaign& campaign, Node& battle);
// Every entry, with the roster's copies written out one by one. The sides lose their keys for
// factions.
std::vector<Called> call_up(const Campaign& campaign, Node& battle, Diagnostics& problems);

}  // namespace muster
