// From a battle that was played at the table to its campaign.
#pragma once

#include "campaign/fielding.hpp"
#include "table/game.hpp"

namespace muster {

// What has happened at the table.
enum class Occasion {
    opened,   // a save of a battle that was over, and nothing more
    amended,  // a battle that was over, which may now be going on again
    ended,
};

// Makes the campaign's last entry agree with the game, but only an ending adds one. Losses that
// cannot be written are kept pending. Returns what the players should know, if anything.
std::string write_back(const Game& game, const Path& campaign_file, const Library& library,
                       const Path& save, Occasion occasion);
// With the losses of the finished battle in this save, taken from the troops as they are now.
Campaign with_losses_of(const Campaign& campaign, const Path& save, const Library& library);

}  // namespace muster
