// A game as a person or a program sees it.
#pragma once

#include "report/json.hpp"
#include "report/page.hpp"
#include "table/rollouts.hpp"

namespace muster {

struct Commanded {
    std::string name;
    const GivenOrder* order = nullptr;  // none for the doctrine

    std::string order_text() const;
};

// An attribute with its present value.
struct AttributeValue {
    const Attribute* attribute = nullptr;
    Shown value;
};

std::string about_order(const Game& game, const Offer& offer);
// While one side gives orders, the other's are left out.
std::vector<Commanded> standing_orders_of(const Game& game);
// Those that the rules read in this battle, which the referee may set.
std::vector<AttributeValue> settable_attributes(const Game& game, int row);
// The hurts of those who still stand: one creature's tallies of harm, or those that count a unit's
// men.
std::vector<AttributeValue> harm_of(const Game& game, int troop);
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

// How much of a game's past a client has already.
struct Past {
    std::size_t events = 0;
    std::size_t frames = 0;
};

Json game_json(const Game& game, Past left_out = {});
Json attributes_json(const Game& game, int row);
Json counsel_json(const Game& game, const std::vector<Counsel>& counsel);

Names table_command_names();
Page table_help_page();

}  // namespace muster
