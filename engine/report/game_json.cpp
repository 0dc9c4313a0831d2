// A game as a program sees it.
#include "analysis/story.hpp"
#include "report/game_report.hpp"

#include <algorithm>
#include <set>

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

Json names_json(const std::vector<int>& rows, const Scenario& scenario) {
    Json names = Json::array();
    for (const int row : rows) {
        names.push_back(scenario.rows[row].name);
    }
    return names;
}

Json standing_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    Json list = Json::array();
    for (const Commanded& unit : standing_orders_of(game)) {
        Json entry{{"unit", unit.name},
                   {"order", nullptr},
                   {"do", nullptr},
                   {"targets", Json::array()},
                   {"at", nullptr}};
        if (const GivenOrder* given = unit.order) {
            const int goal = given->destinations.empty() ? row::nobody : given->destinations[0];
            const std::optional<Point> at =
                scenario.place_rows.holds(goal)
                    ? scenario.battle.places[goal - scenario.place_rows.first].centre
                    : given->point;
            entry["order"] = unit.order_text();
            entry["do"] = scenario.rules.orders[given->order].name;
            entry["targets"] = names_json(
                scenario.unit_rows().holds(goal) ? given->destinations : given->targets, scenario);
            entry["at"] = at ? Json{json_number(at->x), json_number(at->y)} : Json();
        }
        list.push_back(std::move(entry));
    }
    return list;
}

// What a standing order may be aimed at.
Json aim_of(const Order& order) {
    if (find_key(standard_orders(), order.name) < 0) {
        return order.target && !order.to ? Json("unit") : Json();
    }
    return order.name == "move"                                                ? Json("place")
           : find_key({"attack", "charge", "shoot", "flank"}, order.name) >= 0 ? Json("enemy")
                                                                               : Json();
}

// Those that answer a question of the moment cannot stand.
Json orders_json(const Ruleset& rules) {
    Json list = Json::array();
    for (const Order& order : rules.orders) {
        if (order.answers.empty() && order.possible.text != "false") {
            list.push_back({{"name", order.name},
                            {"about", one_line(order.origin.about)},
                            {"standard", find_key(standard_orders(), order.name) >= 0},
                            {"aim", aim_of(order)}});
        }
    }
    return list;
}

Json modifiers_json(const Ruleset& rules) {
    Json list = Json::array();
    for (const ModifierGroup& group : rules.modifiers) {
        for (const Modifier& modifier : group.modifiers) {
            list.push_back({{"group", group.name},
                            {"name", modifier.name},
                            {"about", one_line(modifier.origin.about)}});
        }
    }
    return list;
}

// Once for a unit, however many of its parts have it.
Json effects_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    Json list = Json::array();
    std::set<std::tuple<std::string, int, int>> listed;
    for (const Effect& effect : game.now().state.effects) {
        const std::string& whom = scenario.unit_rows().holds(effect.row)
                                      ? unit_name(scenario, effect.row)
                                      : scenario.rows[effect.row].name;
        if (effect.amount != 0 && listed.emplace(whom, effect.group, effect.name).second) {
            list.push_back({{"whom", whom},
                            {"group", scenario.rules.modifiers[effect.group].name},
                            {"name", game.now().values.spelling(effect.name)},
                            {"amount", json_number(effect.amount)}});
        }
    }
    return list;
}

Json value_json(const AttributeValue& held) {
    return {{"name", held.attribute->name},
            {"about", one_line(held.attribute->origin.about)},
            {"value", json_of(held.value)}};
}

Json harm_json(const Game& game) {
    const std::vector<Troop>& troops = game.scenario().battle.troops;
    Json list = Json::array();
    for (int troop = 0; troop < std::ssize(troops); ++troop) {
        for (const AttributeValue& held : harm_of(game, troop)) {
            Json entry{{"unit", troops[troop].name}};
            entry.update(value_json(held));
            list.push_back(std::move(entry));
        }
    }
    return list;
}

Names shooters_of(const Battle& battle) {
    Names names;
    for (const Troop& troop : battle.troops) {
        if (battle.shoots(troop)) {
            names.push_back(troop.name);
        }
    }
    return names;
}

}  // namespace

Json attributes_json(const Game& game, int row) {
    Json list = Json::array();
    for (const AttributeValue& held : settable_attributes(game, row)) {
        Json entry = value_json(held);
        entry.update({{"type", type_names()[static_cast<int>(held.attribute->type)]},
                      {"values", held.attribute->values},
                      {"state", held.attribute->state}});
        list.push_back(std::move(entry));
    }
    return list;
}

Json counsel_json(const Game& game, const std::vector<Counsel>& counsel) {
    const Prompt& prompt = game.prompt();
    Json list = Json::array();
    for (const auto& [line, win, margin] : counsel) {
        const Names words = words_of(line);
        Json entry{{"unit", nullptr},
                   {"order", nullptr},
                   {"command", nullptr},
                   {"win", json_of(win)},
                   {"margin", json_number(margin)}};
        if (line == "next") {
            entry["command"] = prompt.kind == Prompt::Kind::order ? Json(line) : Json();
        } else if (Words(words).take_rows(game.scenario()).empty()) {
            entry.update({{"unit", prompt.addressee},
                          {"order", join(words, " ")},
                          {"command", "order " + line}});
        } else {
            entry.update({{"unit", words[0]},
                          {"order", join({words.begin() + 1, words.end()}, " ")},
                          {"command", "tell " + line}});
        }
        list.push_back(std::move(entry));
    }
    return list;
}

Json game_json(const Game& game, Past left_out) {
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
    for (const Glimpse& glimpse : std::span(game.glimpses()).subspan(left_out.frames)) {
        frames.push_back(json_of(glimpse.frame, *glimpse.scenario));
    }
    Names types;
    std::ranges::transform(scenario.battle.types, std::back_inserter(types), &Troop::name);
    json.update({{"can_undo", !game.journal().empty()},
                 {"can_redo", !game.undone.empty()},
                 {"control", control_json(game)},
                 {"standing", standing_json(game)},
                 {"modifier_groups", scenario.rules.modifiers.names()},
                 {"modifiers", modifiers_json(scenario.rules)},
                 {"effects", effects_json(game)},
                 {"orders", orders_json(scenario.rules)},
                 {"types", types},
                 {"edits", edits_json()},
                 {"shooters", shooters_of(scenario.battle)},
                 {"harm", harm_json(game)},
                 {"units", units_json(scenario, game.now().state, game.now().values)},
                 {"field", field_json(scenario)},
                 {"frame", json_of(frame_of(scenario, game.now().state), scenario)}});
    // `update` would copy these, which are nearly all of a long game.
    json["frames"] = std::move(frames);
    json["events"] = events_json(std::span(game.log()).subspan(left_out.events), true);
    json["notes"] = json_of(scenario.notes);
    return json;
}

}  // namespace muster
