// What can happen in a campaign, each as an entry for its history.
#pragma once

#include "campaign/campaign.hpp"
#include "table/game.hpp"

namespace muster {

// A new unit or hero.
struct Recruit {
    Node name;
    Node side;
    std::optional<int> men;  // none for a hero
    std::optional<Node> like;
    Names settings;
};

Node fought_entry(const Campaign& campaign, const Account& account, const Library& library);
Node rested_entry(const Campaign& campaign, const Account& rest, int days, const Library& library);
Node switched_entry(const Node& ruleset, const Names& options, const Library& library);
Node enlisted_entry(const Campaign& campaign, const Recruit& recruit, const Library& library);
Node reinforced_entry(const Campaign& campaign, const Node& unit, int men, const Library& library);

// The battle of a question, ready to be fought in a campaign.
std::shared_ptr<const Setting> setting_in(const Campaign& campaign, const Question& question);
// Makes the campaign's last entry agree with the game: there if it is over, and gone if it is not.
// Returns a sentence if that changed anything.
std::string write_back(const Game& game, const Path& campaign_file, const Library& library);

}  // namespace muster
