#include "report/game_report.hpp"

#include "analysis/sheets.hpp"
#include "report/author_reports.hpp"
#include "report/battle_pages.hpp"
#include "report/map.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

// Unless all are wanted, each order is listed once, with its usual target.
Grid offers_grid(const Game& game, bool with_every_offer) {
    const Prompt& prompt = game.prompt();
    Grid grid{{}, "rlrl"};
    // What each order does is said once.
    const bool explains =
        with_every_offer || std::ranges::none_of(game.journal(), [&](const Entry& entry) {
            return entry.asked == "order" && entry.step == prompt.step;
        });
    std::set<std::string> listed;
    for (std::size_t index = 0; index < prompt.offers.size(); ++index) {
        const Offer& offer = prompt.offers[index];
        const bool is_suggested = index == 0 && prompt.has_suggestion;
        const bool is_first = listed.insert(offer.order).second;
        if (is_first || with_every_offer) {
            grid.rows.push_back(
                {std::to_string(index + 1),
                 {join(offer.words(), " "), is_suggested ? Tone::strong : Tone::plain},
                 {offer.words().size() == 1 ? ""
                  : offer.destination.empty() && offer.men > 1
                      ? fmt::format("{} men, {:.0f} m", men_text(offer.men), offer.metres)
                      : fmt::format("{:.0f} m", offer.metres),
                  Tone::faint},
                 {std::string(!is_suggested                 ? ""
                              : prompt.suggests_carrying_on ? "(as before) "
                                                            : "(suggested) ") +
                      (is_first && explains ? about_order(game, offer) : ""),
                  Tone::faint}});
        }
    }
    return grid;
}

std::string hint_for(const Prompt& prompt, bool hides_offers) {
    switch (prompt.kind) {
        case Prompt::Kind::roll:
            if (std::isnan(prompt.at_least)) {
                return "Type the faces. Enter rolls for you.";
            }
            return fmt::format("Type the faces, or ={}. Enter rolls for you.",
                               prompt.tries > 0 ? "SUCCESSES" : "TOTAL");
        case Prompt::Kind::order:
            return fmt::format(
                "Type a number or an order. Enter {}.{}",
                prompt.suggests_carrying_on ? "carries on" : "leaves it to the doctrine",
                hides_offers ? " \"orders\" lists them all." : "");
        case Prompt::Kind::pause:
            return "Enter plays it, and \"go\" runs on until something happens. \"help\" lists the "
                   "commands.";
        default:
            return "\"log FILE\" exports the log, \"undo\" goes back, and \"quit\" leaves.";
    }
}

// "Spearmen roll to hit, against Raiders: d20 (needs 12 or more)."
std::string roll_prompt_text(const Prompt& prompt) {
    Names given;
    if (prompt.tries > 0 && !std::isnan(prompt.at_least)) {
        given.push_back(fmt::format("each needs {} or more", format_number(prompt.at_least)));
    }
    for (const Shown& input : prompt.so_far.inputs) {
        if (input.name == "at_least" || input.name == "at_most") {
            given.push_back(fmt::format("needs {} or {}", input.text,
                                        input.name == "at_least" ? "more" : "less"));
        } else if (input.type != Type::unit && input.type != Type::boolean &&
                   input.type != Type::dice && input.number != 0 &&
                   input.name.find('.') == std::string::npos) {
            given.push_back(join(split(input.name, '_'), " ") + " " + input.text);
        }
    }
    for (const auto& [name, amount] : prompt.so_far.modifiers) {
        given.push_back(name + " " + signed_text(amount));
    }
    for (std::size_t index = 0; index < prompt.tied.size(); ++index) {
        given.push_back(fmt::format("{} for {}", index + 1, prompt.tied[index]));
    }
    return fmt::format("{}{}{}: {}{}.",
                       prompt.actor.empty()
                           ? "Roll"
                           : prompt.actor + (prompt.addressee_is_one ? " rolls" : " roll"),
                       prompt.roll_name.empty() ? "" : " " + prompt.roll_name,
                       prompt.target.empty() ? "" : ", against " + prompt.target, prompt.asked,
                       given.empty() ? "" : " (" + join(given, ", ") + ")");
}

// One line a side, where a table would bury the round's news.
Lines strength_lines(const Scenario& scenario, const State& state) {
    constexpr std::size_t most_named = 12;
    Lines lines;
    for (int side = 0; side < 2; ++side) {
        Names units;
        for (std::size_t index = 0; index < scenario.parts.size(); ++index) {
            const Troop& troop = scenario.battle.troops[index];
            const Strength left = strength_of(scenario, state, static_cast<int>(index));
            if (troop.side == side && left.status == Status::fighting) {
                units.push_back(
                    troop.hero ? troop.name
                               : fmt::format("{} ({})", troop.name, men_text(left.in_the_fight())));
            }
        }
        lines.lines.push_back(
            {fmt::format(
                 "{}: {}", scenario.battle.sides[side].name,
                 units.size() > most_named
                     ? counted(strength_of_side(scenario, state, side).in_the_fight(), "man", "men")
                     : join(units, ", ")),
             tone_of_side(side)});
    }
    return lines;
}

// One creature's harm is in its status already.
Grid strength_grid_of(const Game& game) {
    const Scenario& scenario = game.scenario();
    Grid grid = strength_grid(scenario, game.now().state);
    for (int troop = 0; troop < std::ssize(scenario.parts); ++troop) {
        if (scenario.rows[scenario.parts[troop].first].singular) {
            continue;
        }
        for (const auto& [attribute, value] : harm_of(game, troop)) {
            grid.rows[troop].back().text +=
                fmt::format(", {} {}", value.text, join(split(attribute->name, '_'), " "));
        }
    }
    return grid;
}

}  // namespace

std::string Commanded::order_text() const {
    return order != nullptr ? join(words_of(order->text), " ") : "";
}

std::string about_order(const Game& game, const Offer& offer) {
    return one_line(game.scenario().rules.orders.find(offer.order)->origin.about);
}

std::vector<Commanded> standing_orders_of(const Game& game) {
    const Scenario& scenario = game.scenario();
    const Control& control = game.now().control;
    std::vector<Commanded> orders;
    std::set<std::string> listed;
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const std::string& own = scenario.rows[row].name;
        const std::string& name =
            control.standing.all().contains(own) ? own : unit_name(scenario, row);
        const Standing* standing = control.standing.of(scenario, row);
        const bool has_order = standing != nullptr && standing->order;
        const bool is_the_enemys = game.prompt().kind == Prompt::Kind::order &&
                                   scenario.side_rows[1 - game.prompt().side].holds(row);
        if (!is_the_enemys && scenario.at(game.now().state, row, slot::fighting) != 0 &&
            (has_order || control.asks_orders(scenario, row, game.prompt().round)) &&
            listed.insert(name).second) {
            orders.push_back({name, has_order ? &*standing->order : nullptr});
        }
    }
    return orders;
}

std::vector<AttributeValue> settable_attributes(const Game& game, int row) {
    const Scenario& scenario = game.scenario();
    const Owner holder = scenario.place_rows.holds(row)                        ? Owner::place
                         : row == row::battle                                  ? Owner::battle
                         : row < row::first_unit                               ? Owner::side
                         : scenario.at(scenario.initial, row, slot::hero) != 0 ? Owner::hero
                                                                               : Owner::unit;
    std::vector<AttributeValue> found;
    int slot = scenario.first_attribute;
    for (const Attribute& attribute : scenario.rules.attributes) {
        const bool is_read = game.now().setting->program.reads[slot] || scenario.plugins_read[slot];
        if (is_read && !attribute.bookkeeping &&
            (attribute.owner == holder ||
             (attribute.owner == Owner::unit && holder == Owner::hero))) {
            found.push_back({&attribute, shown(attribute.name, attribute.type,
                                               scenario.at(game.now().state, row, slot), scenario,
                                               game.now().values)});
        }
        ++slot;
    }
    return found;
}

std::vector<AttributeValue> harm_of(const Game& game, int troop) {
    const Scenario& scenario = game.scenario();
    const State& state = game.now().state;
    const Rows parts = scenario.parts[troop];
    std::vector<AttributeValue> found;
    for (int index = 0; index < scenario.rules.attributes.size(); ++index) {
        const Attribute& attribute = scenario.rules.attributes[index];
        if (!attribute.harm || attribute.type > Type::integer ||
            !(attribute.adds_up || scenario.rows[parts.first].singular)) {
            continue;
        }
        // A detachment takes its share with it, but parts that were there from the outset each hold
        // the whole.
        double sum = 0;
        double wholes = 0;
        for (int row = parts.first; row < parts.end; ++row) {
            sum += scenario.at(state, row, slot::standing) > 0
                       ? scenario.at(state, row, scenario.first_attribute + index)
                       : 0;
            wholes += scenario.at(scenario.initial, row, slot::count) > 0 ? 1 : 0;
        }
        if (sum > 0) {
            const double mean = sum / std::max(1.0, wholes);
            found.push_back(
                {&attribute, shown(attribute.name, attribute.type,
                                   attribute.type == Type::integer ? std::round(mean) : mean,
                                   scenario, game.now().values)});
        }
    }
    return found;
}

std::string prompt_text(const Game& game) {
    const Prompt& prompt = game.prompt();
    switch (prompt.kind) {
        case Prompt::Kind::roll:
            return roll_prompt_text(prompt);
        case Prompt::Kind::order:
            return fmt::format("{}{}What are the orders for {}?", prompt.news,
                               prompt.news.empty() ? "" : " ", prompt.addressee);
        case Prompt::Kind::pause:
            return fmt::format("Round {} is about to begin.", prompt.round);
        default:
            return game.was_called_off() && game.verdict().winner < 0
                       ? "A draw, by the referee's word."
                       : verdict_text(game.scenario(), game.now().state, game.verdict());
    }
}

Page news_page(const Game& game, std::size_t from, bool with_every_offer) {
    const Prompt& prompt = game.prompt();
    const auto news = std::span(game.log()).subspan(std::min(from, game.log().size()));
    Page page;
    if (!news.empty() && news.front().round != news.back().round) {
        add_rounds(page, news, false, game.scenario().parts.size());
    } else if (Lines told = digest_of(news); !told.lines.empty()) {
        page.add(std::move(told));
    }
    if (prompt.kind == Prompt::Kind::pause && !page.blocks.empty() &&
        news.back().step != "orders") {
        page.add(strength_lines(game.scenario(), game.now().state));
    }
    if (prompt.kind == Prompt::Kind::over && !page.blocks.empty()) {
        add_story(page, game.scenario(), game.now().state, game.verdict(), game.log());
        page.add(strength_grid_of(game));
        add_tallies(page, game.scenario(), game.now().state);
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
    page.add(strength_grid_of(game));
    add_tallies(page, scenario, state);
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

Page orders_page(const Game& game) {
    Grid grid{{"Unit", "Standing order"}};
    for (const Commanded& unit : standing_orders_of(game)) {
        grid.rows.push_back({unit.name, unit.order == nullptr
                                            ? Cell("follows the doctrine", Tone::faint)
                                            : unit.order_text()});
    }
    Page page = news_page(game, game.log().size(), true);
    page.blocks.insert(
        page.blocks.begin(),
        {grid, Paragraph{"To change one, name the unit and then the order, as in \"all hold\".",
                         Tone::faint}});
    return page;
}

Page attributes_page(const Game& game, int row) {
    Grid grid{{"Attribute", "Now", "Meaning"}};
    for (const auto& [attribute, value] : settable_attributes(game, row)) {
        grid.rows.push_back(
            {attribute->name, value.text, {one_line(attribute->origin.about), Tone::faint}});
    }
    return {game.scenario().rows[row].name,
            "What the rules read in this battle, and gm set can change",
            {grid}};
}

Page counsel_page(const Game& game, const std::vector<Counsel>& counsel) {
    Grid grid{{"Order", "Wins", "Margin"}, "lr"};
    const Prompt& prompt = game.prompt();
    for (const auto& [line, win, margin] : counsel) {
        const bool is_settled = win.low == win.high;
        grid.rows.push_back({line != "next" ? join(words_of(line), " ")
                             : prompt.kind == Prompt::Kind::order && !prompt.suggests_carrying_on
                                 ? "(Enter) the doctrine"
                                 : "(Enter) as things stand",
                             !is_settled ? chance_text(win)
                             : win.p > 0 ? "yes"
                                         : "no",
                             points_text(margin)});
    }
    return {"",
            "",
            {grid, Paragraph{"Each supposes that orders stand, that the doctrine gives the rest, "
                             "and that nobody lies hidden.",
                             Tone::faint}}};
}

Page log_page(const Game& game, bool explained) {
    Page page = status_page(game, false);
    const std::vector<Block> strengths = std::exchange(page.blocks, {});
    add_rounds(page, game.log(), explained, game.scenario().parts.size());
    page.add(Paragraph{prompt_text(game), Tone::strong});
    if (game.prompt().kind == Prompt::Kind::over) {
        add_story(page, game.scenario(), game.now().state, game.verdict(), game.log());
    }
    page.add(strengths[0]);
    return page;
}

}  // namespace muster
