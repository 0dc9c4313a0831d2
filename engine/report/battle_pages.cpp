#include "report/battle_pages.hpp"

#include "analysis/sheets.hpp"
#include "analysis/story.hpp"
#include "report/carried_report.hpp"
#include "report/map.hpp"
#include "report/phrases.hpp"
#include "report/svg.hpp"

#include <algorithm>

namespace muster {
namespace {

std::string luck_text(const Luck& luck) {
    return luck.typed ? "dice as typed"
                      : fmt::format("seed {}{}", luck.seed,
                                    luck.trial > 0 ? fmt::format(", trial {}", luck.trial) : "");
}

// With the tallies of harm, for a hero or a structure, whose men alone would say little.
std::string status_text(const Scenario& scenario, const State& state, int troop) {
    const Strength left = strength_of(scenario, state, troop);
    const int row = scenario.parts[troop].first;
    if (left.count == 1 && left.standing == 0) {
        return left.dead > 0.5 ? "dead" : "wounded";
    }
    Names parts{left.status == Status::waiting ? "yet to arrive" : name_of(left.status)};
    if (left.withdrawn > 0 && left.status != Status::withdrawn) {
        parts.push_back(men_text(left.withdrawn) + " withdrawn");
    }
    for (int slot = scenario.first_attribute;
         slot < scenario.stride() && scenario.rows[row].singular; ++slot) {
        const Slot& about = scenario.slots[slot];
        const double value = scenario.at(state, row, slot);
        if (about.harm && value != 0 && about.type <= Type::integer) {
            parts.push_back(about.name + " " + format_number(value, 1));
        }
    }
    return join(parts, ", ");
}

std::string origin_of(const SheetLine& line) {
    const Formula& formula = topmost(line.attribute->value);
    if (line.stated || !formula) {
        return line.stated ? "stated in the file" : "";
    }
    return one_line(formula.text) + (line.inputs.empty() ? "" : "  ← " + values_text(line.inputs));
}

void add_costs(Page& page, const Battle& battle) {
    Lines costs;
    for (int side = 0; side < 2; ++side) {
        Names unpriced;
        for (const Troop& troop : battle.troops) {
            if (troop.side == side && !troop.cost) {
                unpriced.push_back(troop.name);
            }
        }
        if (const auto cost = battle.cost_of_side(side)) {
            costs.lines.push_back({fmt::format(
                "{}: {}{}", battle.sides[side].name, counted(*cost, "point"),
                unpriced.empty() ? "" : ", with no cost for " + list_in_words(unpriced))});
        }
    }
    if (!costs.lines.empty()) {
        page.add(Heading{"What each army costs"});
        page.add(std::move(costs));
    }
}

Card card_of(const Scenario& scenario, int index, const Sheet& sheet, bool explained) {
    const Battle& battle = scenario.battle;
    const Troop& troop = battle.troops[index];
    const int first = scenario.parts[index].first;
    const double parts = scenario.at(scenario.initial, first, slot::parts);
    Names about{description_of(battle, troop)};
    if (parts > 1) {
        about.push_back(fmt::format("fights as {} parts, and this is the first, of {}", parts,
                                    men_text(scenario.at(scenario.initial, first, slot::count))));
    }
    if (troop.with >= 0) {
        about.push_back((troop.leads.empty() ? "with " : "leads ") +
                        battle.troops[troop.with].name);
    }
    if (troop.general) {
        about.emplace_back("general");
    }
    Card card{{fmt::format("{} ({}{})", troop.name, battle.sides[troop.side].name,
                           troop.hero ? "" : ", " + men_text(troop.count)),
               tone_of_side(troop.side)},
              join(about, "; "),
              {},
              !explained};
    for (const SheetLine& line : sheet) {
        if (line.listed) {
            auto& row = card.grid.rows.emplace_back(
                std::vector<Cell>{{line.value.name, Tone::faint},
                                  line.value.text + (line.stated && !explained ? " *" : "")});
            if (explained) {
                row.emplace_back(origin_of(line), Tone::faint);
            }
        }
    }
    return card;
}

}  // namespace

Grid strength_grid(const Scenario& scenario, const State& state) {
    Grid grid{{"Unit", "Side", "Men", "Standing", "Wounded", "Dead", "Fled", "Status"}, "llrrrrrl"};
    for (const Troop& troop : scenario.battle.troops) {
        const Strength left = strength_of(scenario, state, static_cast<int>(grid.rows.size()));
        grid.rows.push_back({{troop.name, tone_of_side(troop.side)},
                             scenario.battle.sides[troop.side].name,
                             men_text(left.count),
                             men_text(left.standing),
                             men_text(left.wounded),
                             men_text(left.dead),
                             men_text(left.fled),
                             status_text(scenario, state, static_cast<int>(grid.rows.size()))});
    }
    return grid;
}

DataSheet strength_data(const Scenario& scenario, const State& state) {
    DataSheet data{{"unit", "side", "count", "standing", "wounded", "dead", "fled", "status"}};
    for (const Troop& troop : scenario.battle.troops) {
        const Strength left = strength_of(scenario, state, static_cast<int>(data.size()) - 1);
        data.push_back({troop.name, scenario.battle.sides[troop.side].name, left.count,
                        left.standing, left.wounded, left.dead, left.fled, name_of(left.status)});
    }
    return data;
}

void add_story(Page& page, const Scenario& scenario, const State& state, const Verdict& verdict,
               std::span<const Event> events) {
    if (const Names story = story_of(scenario, state, verdict, events); !story.empty()) {
        page.add(Paragraph{join(story, " ")});
    }
}

Page account_page(const Account& account, Telling telling) {
    const bool explained = telling == Telling::explained;
    const Scenario& scenario = *account.scenario;
    Page page{scenario.battle.name,
              fmt::format("{}, {}", scenario.rules.title, luck_text(account.luck))};
    page.data = strength_data(scenario, account.state);
    if (account.verdict.end == End::none) {
        page.add(narration_of(account.events, explained));
    } else if (telling != Telling::brief && account.frames.empty()) {
        add_rounds(page, account.events, explained, scenario.battle.troops.size());
    } else if (telling != Telling::brief) {
        const Map map(scenario);
        Drawing last = map.draw(account.frames.front());
        page.add(last);
        page.add(map.key());
        add_rounds(page, account.events, explained, 0, [&](Page& told, int round) {
            Drawing next =
                map.draw(account.frames[std::min<std::size_t>(round, account.frames.size() - 1)]);
            const auto same = [](const auto& a, const auto& b) {
                return std::ranges::equal(a, b, {}, &Cell::text, &Cell::text);
            };
            if (!std::ranges::equal(next.lines, last.lines, same)) {
                told.add(last = std::move(next));
            }
        });
    }
    if (account.verdict.end != End::none) {
        page.add(Paragraph{verdict_text(scenario, account.state, account.verdict), Tone::strong});
        add_story(page, scenario, account.state, account.verdict, account.events);
    }
    page.add(strength_grid(scenario, account.state));
    if (telling != Telling::brief) {
        add_notes(page, scenario.notes);
    }
    return page;
}

Page sheets_page(const Scenario& scenario, bool explained) {
    const Battle& battle = scenario.battle;
    Page page{battle.name, scenario.rules.title, {}, {{"unit", "side", "count"}}};
    for (const Attribute& attribute : scenario.rules.attributes) {
        if (attribute.owner <= Owner::hero && !attribute.state) {
            page.data[0].emplace_back(attribute.name);
        }
    }
    bool any_stated = false;
    int index = 0;
    for (const Sheet& sheet : sheets_of(scenario, explained)) {
        const Troop& troop = battle.troops[index];
        page.add(card_of(scenario, index++, sheet, explained));
        auto& row = page.data.emplace_back(
            std::vector<Datum>{troop.name, battle.sides[troop.side].name, troop.count});
        row.resize(page.data[0].size());
        for (const SheetLine& line : sheet) {
            any_stated = any_stated || line.stated;
            const auto column =
                std::find(page.data[0].begin() + 3, page.data[0].end(), Datum(line.value.name));
            const bool is_number =
                line.value.type == Type::number || line.value.type == Type::integer;
            if (column != page.data[0].end()) {
                row[column - page.data[0].begin()] =
                    is_number ? Datum(line.value.number) : Datum(line.value.text);
            }
        }
    }
    if (any_stated && !explained) {
        page.add(Paragraph{"* is stated in the file. The rest is derived, and --explain shows how.",
                           Tone::faint});
    }
    add_inferences(page, scenario);
    add_costs(page, battle);
    const Map map(scenario);
    page.add(Heading{"The field"});
    page.add(map.draw(frame_of(scenario, scenario.initial)));
    page.add(map.key());
    add_notes(page, scenario.notes);
    return page;
}

Page roll_page(const Rolled& rolled, const Luck& luck) {
    Page page{rolled.dice + " = " + rolled.total.text,
              "",
              {},
              {{"dice", "total"}, {rolled.dice, rolled.total.number}}};
    Names rolls;
    std::ranges::transform(rolled.rolls, std::back_inserter(rolls), roll_text);
    page.subtitle = join(rolls, "; ") + (rolls.empty() || luck.typed ? "" : "; " + luck_text(luck));
    return page;
}

Page spread_page(const Spread& spread) {
    constexpr double too_rare_to_list = 5e-5;
    Page page{
        spread.dice, "mean " + format_number(spread.mean, 4), {}, {{"value", "p", "at_least"}}};
    const double most = std::ranges::max(spread.outcomes, {}, &Outcome::chance).chance;
    const bool is_long = spread.outcomes.size() > 40;
    Grid grid{{"Total", "Chance", "At least", ""}, "rrrl"};
    double at_least = 1;
    for (const auto& [value, chance] : spread.outcomes) {
        page.data.push_back({value, chance, at_least});
        if (!is_long ||
            (at_least >= too_rare_to_list && 1 - at_least + chance >= too_rare_to_list)) {
            grid.rows.push_back({format_number(value), percent(chance, 2), percent(at_least, 2),
                                 Cell::bar(chance / most)});
        }
        at_least = std::max(0.0, at_least - chance);
    }
    page.add(Figures{{plot_svg(
        histogram_plot("Chance of each total", "Total", {{spread.dice, spread.outcomes}}))}});
    const bool is_cut = grid.rows.size() < spread.outcomes.size();
    page.add(std::move(grid));
    if (is_cut) {
        page.add(Paragraph{"The rarest totals are left out here, and --format csv has them.",
                           Tone::faint});
    }
    return page;
}

}  // namespace muster
