// The games at the table that were begun in a campaign.
#pragma once

#include "campaign/campaign.hpp"

namespace muster {

struct CampaignGame {
    // The last three are over, and tell what has become of the losses.
    enum class Stage { unreadable, playing, pending, unwritten, written };

    Path save;
    std::string name;
    Stage stage = Stage::written;
    int round = 0;   // while it is being played
    int battle = 0;  // of the history, from 1, once it is written
};

// Those saved in the working folder, in the campaign's, or up to two folders below that.
std::vector<CampaignGame> games_of(const Campaign& campaign, const Library& library);

}  // namespace muster
