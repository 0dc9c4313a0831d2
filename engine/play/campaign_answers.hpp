// The commands of `muster campaign`. The first operand is the campaign's file.
#pragma once

#include "ask/answers.hpp"
#include "play/campaign.hpp"
#include "play/game.hpp"

namespace muster {

Answer answer_campaign_new(const Request& request);
Answer answer_campaign_status(const Request& request);
Answer answer_campaign_history(const Request& request);
Answer answer_campaign_fight(const Request& request);
Answer answer_campaign_rest(const Request& request);
Answer answer_campaign_switch(const Request& request);
Answer answer_campaign_recruit(const Request& request);
Answer answer_campaign_undo(const Request& request);

// The battle of a question, ready to be fought in a campaign.
std::shared_ptr<const Setting> setting_in(const Campaign& campaign, const Question& question);
// Makes the campaign's last entry agree with the game: there if it is over, and gone if it is not.
// Returns a sentence if that changed anything.
std::string write_back(const Game& game, const Path& campaign_file, const Library& library);

}  // namespace muster
