// A game as a person or a program sees it.
#pragma once

#include "report/json.hpp"
#include "report/page.hpp"
#include "table/rollouts.hpp"

namespace muster {

std::string about_order(const Game& game, const Offer& offer);
// Of each unit that is commanded; empty for the doctrine. While one side gives orders, the other's
// are left out.
std::vector<std::pair<std::string, std::string>> standing_orders_of(const Game& game);
std::string prompt_text(const Game& game);
// What has been said from that place in the log on, and then the question.
Page news_page(const Game& game, std::size_t from, bool with_every_offer = false);
Page status_page(const Game& game, bool with_map);
Page sheet_page(const Game& game, const std::vector<int>& rows);
Page orders_page(const Game& game);
Page attributes_page(const Game& game, int row);
Page counsel_page(const Game& game, const std::vector<Counsel>& counsel);
// Of the last line that has these words in it.
Page why_page(const Game& game, const std::string& words);
Page log_page(const Game& game, bool explained);
Json game_json(const Game& game);

Names table_command_names();
Page table_help_page();

}  // namespace muster
