// A game as a person or a program sees it.
#pragma once

#include "report/json.hpp"
#include "report/page.hpp"
#include "table/game.hpp"

namespace muster {

// "Spearmen roll d20+d6 for hit, against Raiders."
std::string prompt_text(const Game& game);
// What has been said from that place in the log on, and then the question.
Page news_page(const Game& game, std::size_t from, bool with_every_offer = false);
Page status_page(const Game& game, bool with_map);
Page sheet_page(const Game& game, const std::vector<int>& rows);
Page why_page(const Game& game);
Page log_page(const Game& game, bool explained);
Json game_json(const Game& game);

Names table_command_names();
Page table_help_page();

}  // namespace muster
