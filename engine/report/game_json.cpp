// A game as a program sees it.
#include "analysis/story.hpp"
#include "report/game_report.hpp"

namespace muster {
namespace {

Json prompt_json(const Game& game) {
    static const Names kinds{"pause", "roll", "order", "over"};
    const Prompt& prompt = game.prompt();
    const auto name = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json offers = Json::array();
    for (const Offer& offer : prompt.offers) {
        offers.push_back(
            {{"command", std::to_string(offers.size() + 1)},
             {"order", offer.order},
             {"target", name(offer.target)},
             {"to", name(offer.destination)},
             {"metres", offer.words().size() > 1 ? json_number(std::round(offer.metres)) : Json()},
             {"men", offer.men > 0 ? json_number(offer.men) : Json()},
             {"about", about_order(game, offer)},
             {"suggested", offers.empty() && prompt.has_suggestion}});
    }
    return {{"kind", kinds[static_cast<int>(prompt.kind)]},
            {"text", prompt_text(game)},
            {"round", prompt.round},
            {"step", prompt.step},
            {"actor", name(prompt.addressee)},
            {"target", name(prompt.target)},
            {"dice", prompt.kind == Prompt::Kind::roll ? Json(prompt.asked) : Json()},
            {"news", name(prompt.news)},
            {"offers", std::move(offers)}};
}

Json control_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    Json list = Json::array();
    const auto add = [&](const std::string& name, int row) {
        list.push_back(
            {{"name", name},
             {"types_dice", game.now().control.asks_dice(scenario, row, game.prompt().round)},
             {"gives_orders", game.now().control.asks_orders(scenario, row, game.prompt().round)}});
    };
    for (int side = 0; side < 2; ++side) {
        add(scenario.battle.sides[side].name, row::first_side + side);
    }
    for (std::size_t troop = 0; troop < scenario.parts.size(); ++troop) {
        add(scenario.battle.troops[troop].name, scenario.parts[troop].first);
    }
    return list;
}

Json edits_json() {
    Json edits = Json::array();
    for (const EditForm& edit : edit_forms()) {
        Json phrases = Json::array();
        for (const auto& [blanks, is_optional, word] : edit.phrases) {
            phrases.push_back({{"word", word}, {"blanks", blanks}, {"optional", is_optional}});
        }
        edits.push_back({{"name", edit.name},
                         {"usage", edit.usage()},
                         {"about", edit.about},
                         {"phrases", std::move(phrases)}});
    }
    return edits;
}

Json standing_json(const Game& game) {
    Json list = Json::array();
    for (const auto& [unit, order] : standing_orders_of(game)) {
        list.push_back({{"unit", unit}, {"order", order.empty() ? Json() : Json(order)}});
    }
    return list;
}

}  // namespace

Json game_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    Json json{
        {"ruleset", scenario.rules.name},
        {"ruleset_version", scenario.rules.version.empty() ? Json() : Json(scenario.rules.version)},
        {"name", scenario.battle.name},
        {"seed", game.seed},
        {"prompt", prompt_json(game)}};
    json.update(verdict_json(scenario, game.now().state, game.verdict()));
    if (game.prompt().kind == Prompt::Kind::over) {
        json["summary"] = story_of(scenario, game.now().state, game.verdict(), game.log());
    }
    Json frames = Json::array();
    for (const Glimpse& glimpse : game.glimpses()) {
        frames.push_back(json_of(glimpse.frame, *glimpse.scenario));
    }
    json.update({{"can_undo", !game.journal().empty()},
                 {"can_redo", !game.undone.empty()},
                 {"control", control_json(game)},
                 {"standing", standing_json(game)},
                 {"modifier_groups", scenario.rules.modifiers.names()},
                 {"edits", edits_json()},
                 {"units", units_json(scenario, game.now().state, game.now().values)},
                 {"field", field_json(scenario)},
                 {"frame", json_of(frame_of(scenario, game.now().state), scenario)},
                 {"frames", std::move(frames)},
                 {"events", events_json(game.log(), true)},
                 {"notes", json_of(scenario.notes)}});
    return json;
}

}  // namespace muster
