#include "report/game_report.hpp"

#include "analysis/sheets.hpp"
#include "report/battle_pages.hpp"
#include "report/map.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

std::string about_order(const Game& game, const Offer& offer) {
    return one_line(game.scenario().rules.orders.find(offer.order)->origin.about);
}

// Unless all are wanted, each order is listed once, with its usual target.
Grid offers_grid(const Game& game, bool with_every_offer) {
    const Prompt& prompt = game.prompt();
    Grid grid{{}, "rl"};
    std::set<std::string> listed;
    for (std::size_t index = 0; index < prompt.offers.size(); ++index) {
        const Offer& offer = prompt.offers[index];
        const bool is_suggested = index == 0 && prompt.has_suggestion;
        const bool is_first = listed.insert(offer.order).second;
        if (is_first || with_every_offer) {
            grid.rows.push_back(
                {std::to_string(index + 1),
                 {join(offer.words(), " "), is_suggested ? Tone::strong : Tone::plain},
                 {(is_suggested ? "(suggested) " : "") + (is_first ? about_order(game, offer) : ""),
                  Tone::faint}});
        }
    }
    return grid;
}

std::string hint_for(const Prompt& prompt, bool hides_offers) {
    switch (prompt.kind) {
        case Prompt::Kind::roll:
            return "Type the faces, or =TOTAL. Enter rolls for you.";
        case Prompt::Kind::order:
            return fmt::format(
                "Type a number, or an order and its target. Enter leaves it to the doctrine.{}",
                hides_offers ? " \"orders\" lists every target." : "");
        case Prompt::Kind::pause:
            return "Enter goes on. \"help\" lists the commands.";
        default:
            return "\"log FILE\" exports the log, \"undo\" goes back, and \"quit\" leaves.";
    }
}

Json prompt_json(const Game& game) {
    static const Names kinds{"pause", "roll", "order", "over"};
    const Prompt& prompt = game.prompt();
    const auto name = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    Json offers = Json::array();
    for (const Offer& offer : prompt.offers) {
        offers.push_back({{"command", std::to_string(offers.size() + 1)},
                          {"order", offer.order},
                          {"target", name(offer.target)},
                          {"to", name(offer.destination)},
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

}  // namespace

std::string prompt_text(const Game& game) {
    const Prompt& prompt = game.prompt();
    switch (prompt.kind) {
        case Prompt::Kind::roll: {
            Names given;
            for (const Shown& input : prompt.so_far.inputs) {
                if (input.name == "at_least" || input.name == "at_most") {
                    given.push_back(fmt::format("needs {} or {}", input.text,
                                                input.name == "at_least" ? "more" : "less"));
                } else if (input.type != Type::unit && input.text != prompt.asked &&
                           input.number != 0) {
                    given.push_back(join(split(input.name, '_'), " ") + " " + input.text);
                }
            }
            for (const auto& [name, amount] : prompt.so_far.modifiers) {
                given.push_back(name + " " + signed_text(amount));
            }
            for (std::size_t index = 0; index < prompt.tied.size(); ++index) {
                given.push_back(fmt::format("{} for {}", index + 1, prompt.tied[index]));
            }
            const std::string purpose = (prompt.is_for_rank ? "who goes first in " : "") +
                                        join(split(prompt.step, '_'), " ");
            return fmt::format("{}roll {} for {}{}{}.",
                               prompt.actor.empty() ? "Please " : prompt.actor + ": ", prompt.asked,
                               purpose, prompt.target.empty() ? "" : ", against " + prompt.target,
                               given.empty() ? "" : " (" + join(given, ", ") + ")");
        }
        case Prompt::Kind::order:
            return fmt::format("What are the orders for {}?", prompt.addressee);
        case Prompt::Kind::pause:
            return fmt::format("Round {} is about to begin.", prompt.round);
        default:
            return verdict_text(game.scenario(), game.now().state, game.verdict());
    }
}

Page news_page(const Game& game, std::size_t from, bool with_every_offer) {
    const Prompt& prompt = game.prompt();
    const auto news = std::span(game.log()).subspan(std::min(from, game.log().size()));
    Page page;
    if (!news.empty() && news.front().round != news.back().round) {
        add_rounds(page, news, false);
    } else if (Lines told = narration_of(news, false); !told.lines.empty()) {
        page.add(std::move(told));
    }
    const bool is_between_rounds =
        prompt.kind == Prompt::Kind::pause || prompt.kind == Prompt::Kind::over;
    if (is_between_rounds && !page.blocks.empty()) {
        page.add(strength_grid(game.scenario(), game.now().state));
    }
    page.add(Heading{prompt_text(game)});
    const Grid offers = offers_grid(game, with_every_offer);
    const std::string hint = hint_for(prompt, offers.rows.size() < prompt.offers.size());
    if (!offers.rows.empty()) {
        page.add(offers);
    }
    page.add(Lines{{{hint, Tone::faint}}});
    return page;
}

Page status_page(const Game& game, bool with_map) {
    const Scenario& scenario = game.scenario();
    const State& state = game.now().state;
    Page page{
        scenario.battle.name,
        fmt::format("{}: round {}, {}, seed {}", scenario.rules.title, game.prompt().round,
                    format_duration(scenario.at(state, row::battle, slot::seconds)), game.seed)};
    if (with_map) {
        const Map map(scenario);
        page.add(map.draw(frame_of(scenario, state)));
        page.add(map.key());
    }
    page.add(strength_grid(scenario, state));
    return page;
}

Page sheet_page(const Game& game, const std::vector<int>& rows) {
    const Scenario& scenario = game.scenario();
    const State& state = game.now().state;
    Page page;
    for (const int row : rows) {
        const auto at = [&](int slot) { return scenario.at(state, row, slot); };
        if (!scenario.unit_rows().holds(row) || at(slot::count) == 0) {
            continue;
        }
        Card card{
            {scenario.rows[row].name,
             tone_of_side(static_cast<int>(at(slot::side)) - row::first_side)},
            fmt::format("{} of {} standing, {}, at {}, {}", men_text(at(slot::standing)),
                        men_text(at(slot::count)), game.now().values.spelling(at(slot::status)),
                        format_number(at(slot::x), 0), format_number(at(slot::y), 0))};
        for (const Shown& value : attributes_of(scenario, state, game.now().values, row)) {
            if (value.number != 0) {
                card.grid.rows.push_back({{value.name, Tone::faint}, value.text});
            }
        }
        for (const Effect& effect : state.effects) {
            if (effect.row == row || effect.row == at(slot::side)) {
                card.grid.rows.push_back({{game.now().values.spelling(effect.name), Tone::faint},
                                          signed_text(effect.amount) + " " +
                                              scenario.rules.modifiers[effect.group].name});
            }
        }
        page.add(std::move(card));
    }
    return page;
}

// The last turn, and all since the last answer unless that is long.
Page why_page(const Game& game) {
    constexpr long most_events = 30;
    const std::vector<Event>& log = game.log();
    const auto said = std::find_if(log.rbegin(), log.rend(), [](const Event& event) {
        return !event.text.empty() || !event.rolls.empty();
    });
    if (said == log.rend()) {
        return {"", "", {Paragraph{"Nothing has happened yet."}}};
    }
    const auto begins = std::find_if(said, log.rend(), [&](const Event& event) {
        return event.round != said->round ||
               (event.actor != said->actor && event.target != said->actor);
    });
    const auto since_entry =
        log.begin() + static_cast<long>(std::min(game.log_at_last_entry(), log.size()));
    const auto first = said.base() - since_entry > most_events
                           ? begins.base()
                           : std::min(begins.base(), since_entry);
    return {"", "", {narration_of({first, said.base()}, true)}};
}

Page log_page(const Game& game, bool explained) {
    Page page = status_page(game, false);
    const std::vector<Block> strengths = std::exchange(page.blocks, {});
    add_rounds(page, game.log(), explained);
    page.add(Paragraph{prompt_text(game), Tone::strong});
    page.add(strengths[0]);
    return page;
}

Json game_json(const Game& game) {
    const Scenario& scenario = game.scenario();
    Json json{{"ruleset", scenario.rules.name},
              {"name", scenario.battle.name},
              {"seed", game.seed},
              {"prompt", prompt_json(game)}};
    json.update(verdict_json(scenario, game.now().state, game.verdict()));
    Json frames = Json::array();
    for (const Glimpse& glimpse : game.glimpses()) {
        frames.push_back(json_of(glimpse.frame, *glimpse.scenario));
    }
    json.update({{"can_undo", !game.journal().empty()},
                 {"can_redo", !game.undone.empty()},
                 {"control", control_json(game)},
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
