// The pages of `odds` and `compare`.
#include "analysis/sampling.hpp"
#include "report/odds_pages.hpp"
#include "report/phrases.hpp"
#include "report/svg.hpp"

#include <algorithm>

namespace muster {
namespace {

using Results = std::vector<Compared>;

std::string method_text(const Odds& odds) {
    return odds.method == Method::deterministic ? "no dice are rolled, so there is one result"
           : odds.method == Method::exact
               ? fmt::format("exact, but for {:.1e} not followed to an end", odds.unresolved)
               : fmt::format("{}, seed {}", counted(odds.tally.total, "trial"), odds.seed);
}

std::string spread_text(const Quantity& quantity, const std::function<std::string(double)>& text) {
    return text(quantity.mean) +
           (quantity.p10 == quantity.p90
                ? ""
                : fmt::format(" ({}–{})", text(quantity.p10), text(quantity.p90)));
}

// To the minute, once seconds no longer matter.
std::string rough_duration(double seconds) {
    return format_duration(seconds < 600 ? std::round(seconds) : std::round(seconds / 60) * 60);
}

std::string rough_men(double men) {
    return men_text(men < 100 ? men : std::round(men));
}

Cell chance_cell(const Odds& odds, const Probability& chance, const char* verdict) {
    return odds.method != Method::deterministic ? chance_text(chance)
           : chance.p > 0.5                     ? verdict
                                                : "";
}

Grid chances_grid(const Results& rows, bool with_trials = false) {
    const auto& sides = rows.front().odds.scenario->battle.sides;
    Grid grid{{"",
               {sides[0].name + " wins", Tone::first_side},
               "",
               {sides[1].name + " wins", Tone::second_side},
               "Draw"},
              "lrlrr"};
    for (const Compared& row : rows) {
        const Odds& odds = row.odds;
        const bool is_verdict = odds.method == Method::deterministic;
        grid.rows.push_back({row.variant.label, chance_cell(odds, odds.win(0), "the winner"),
                             is_verdict ? Cell("no dice: a verdict", Tone::faint)
                                        : Cell::bar(odds.win(0).p, odds.win(1).p),
                             chance_cell(odds, odds.win(1), "the winner"),
                             is_verdict
                                 ? chance_cell(odds, odds.draw(), "a draw")
                                 : percent(odds.draw().p, odds.method == Method::exact ? 4 : 1)});
        if (with_trials) {
            grid.rows.back().emplace_back(
                odds.method == Method::sampled ? format_count(odds.trials()) : "");
        }
    }
    if (with_trials) {
        grid.headings.emplace_back("Trials");
    }
    return grid;
}

Grid costs_grid(const Results& rows) {
    const auto& sides = rows.front().odds.scenario->battle.sides;
    Grid grid{{""}, "lr"};
    for (int side = 0; side < 2; ++side) {
        grid.headings.insert(grid.headings.end(),
                             {{sides[side].name + " loses", tone_of_side(side)}, "Dead", "Fled"});
    }
    grid.headings.insert(grid.headings.end(), {"Rounds", "Time"});
    for (const Compared& row : rows) {
        const Tally& tally = row.odds.tally;
        auto& cells = grid.rows.emplace_back(1, row.variant.label);
        for (const Tally::OfSide& side : tally.sides) {
            cells.insert(cells.end(), {spread_text(side.casualties.summary(), rough_men),
                                       rough_men(side.dead.summary().mean),
                                       rough_men(side.fled.summary().mean)});
        }
        cells.insert(cells.end(), {men_text(tally.rounds.summary().mean),
                                   rough_duration(tally.seconds.summary().mean)});
    }
    return grid;
}

void add_differences(Page& page, const Results& rows) {
    Grid grid{{"", "Against", "Change in points", "95% interval", ""}, "llrrl"};
    for (const Compared& row : rows) {
        if (row.baseline >= 0) {
            const auto& [change, low, high] = row.difference;
            grid.rows.push_back(
                {row.variant.label,
                 rows[row.baseline].variant.label,
                 fmt::format("{:+.1f}", 100 * change),
                 low == high ? "" : fmt::format("{:+.1f} to {:+.1f}", 100 * low, 100 * high),
                 {low < 0 && high > 0 ? "could be chance" : "", Tone::faint}});
        }
    }
    if (!grid.rows.empty()) {
        page.add(Heading{fmt::format("What each change does to the chance of {}",
                                     rows[0].odds.scenario->battle.sides[0].name)});
        page.add(std::move(grid));
        page.add(
            Paragraph{"From 40% to 45% is +5 points. The true change lies within the interval 19 "
                      "times in 20.",
                      Tone::faint});
    }
}

void add_replays(Page& page, const Results& rows) {
    const auto trial = [](std::optional<int> number) {
        return number ? std::to_string(*number) : "none";
    };
    Grid grid{{"", "Typical", "Upset", "With"}, "lrrl"};
    for (const Compared& row : rows) {
        Names flags = row.variant.flags();
        if (!row.variant.ruleset.empty()) {
            flags.insert(flags.begin(), {"--ruleset", row.variant.ruleset});
        }
        if (row.odds.method == Method::sampled) {
            grid.rows.push_back({row.variant.label,
                                 trial(row.typical),
                                 trial(row.upset),
                                 {as_typed(flags), Tone::faint}});
        }
    }
    if (!grid.rows.empty()) {
        page.add(Heading{fmt::format("Trials to replay, by muster run BATTLE --seed {} --trial N",
                                     rows[0].odds.seed)});
        page.add(std::move(grid));
    }
}

void add_all_notes(Page& page, const Results& rows) {
    Grid grid;
    std::set<std::string> kinds;
    std::multimap<std::string, const Compared*> tellers;
    std::string last;
    for (const Compared& row : rows) {
        // A house rule repeats none of its parent's notes.
        const auto speaks_for_it = [&](const auto& teller) {
            return teller.second->system == row.system ||
                   descends_from(row.odds.scenario->rules, teller.second->odds.scenario->rules);
        };
        for (const Note& note : row.odds.scenario->notes) {
            if (const auto [first, end] = tellers.equal_range(note.text);
                std::none_of(first, end, speaks_for_it)) {
                tellers.emplace(note.text, &row);
                kinds.insert(note.kind);
                grid.rows.push_back(
                    {std::exchange(last, row.system) == row.system ? "" : row.system,
                     {note.kind, Tone::faint},
                     note.text});
            }
        }
    }
    if (!grid.rows.empty()) {
        page.add(Heading{"What each system ignored or was given"});
        page.add(std::move(grid));
        page.add(key_to_notes(kinds));
    }
}

void add_figures(Page& page, const Results& rows) {
    constexpr std::size_t most_rows_drawn = 12;
    if (rows.size() > most_rows_drawn) {
        return;
    }
    double most_lost = 0;
    for (const Compared& row : rows) {
        for (const Tally::OfSide& side : row.odds.tally.sides) {
            most_lost = std::max(most_lost, side.casualties.outcomes().back().value);
        }
    }
    Figures losses;
    Figures courses;
    for (const Compared& row : rows) {
        const auto& sides = row.odds.scenario->battle.sides;
        losses.svgs.push_back(plot_svg(
            histogram_plot(row.variant.label, "Casualties",
                           {{sides[0].name, row.odds.tally.sides[0].casualties.outcomes()},
                            {sides[1].name, row.odds.tally.sides[1].casualties.outcomes()}},
                           most_lost)));
        const Course course = course_of(row.odds);
        Plot plot{
            row.variant.label, "Minutes", Plot::Marks::lines, {{sides[0].name}, {sides[1].name}}};
        for (std::size_t step = 0; step < course.shares.size(); ++step) {
            for (int side = 0; side < 2; ++side) {
                plot.series[side].points.push_back(
                    {step * course.step_seconds / 60, course.shares[step][side]});
            }
        }
        courses.svgs.push_back(plot_svg(plot));
    }
    page.add(Heading{"How often each side loses how many"});
    page.add(std::move(losses));
    page.add(Heading{"The mean share of each side still in the fight"});
    page.add(std::move(courses));
}

Plot sweep_plot(const Comparison& comparison) {
    const Sweep& sweep = comparison.sweeps.back();
    const bool is_numeric = std::ranges::all_of(
        sweep.values, [](const std::string& value) { return bool(parse_number(value)); });
    Plot plot{"Chance of winning for " + comparison.rows[0].odds.scenario->battle.sides[0].name,
              sweep.path};
    plot.x_names = is_numeric ? Names() : sweep.values;
    plot.wide = true;
    for (const Compared& row : comparison.rows) {
        Names name = row.variant.settings;
        if (name.empty()) {
            continue;
        }
        name.pop_back();
        name.insert(name.begin(), row.series);
        if (plot.series.empty() || plot.series.back().points.size() == sweep.values.size() ||
            plot.series.back().name != join(name, ", ")) {
            plot.series.push_back({join(name, ", ")});
        }
        Series& series = plot.series.back();
        const std::size_t index = series.points.size();
        series.points.push_back(
            {is_numeric ? *parse_number(sweep.values[index]) : index, row.odds.win(0).p});
        series.band.push_back({row.odds.win(0).low, row.odds.win(0).high});
    }
    return plot;
}

DataSheet data_of(const Results& rows) {
    DataSheet data{{"label", "ruleset", "method", "trials", "seed", "side", "win", "win_low",
                    "win_high", "draw", "casualties", "casualties_p10", "casualties_p90", "dead",
                    "fled", "rounds", "seconds"}};
    for (const Compared& row : rows) {
        const Odds& odds = row.odds;
        for (int side = 0; side < 2; ++side) {
            const Tally::OfSide& army = odds.tally.sides[side];
            const Quantity casualties = army.casualties.summary();
            data.push_back({row.variant.label, odds.scenario->rules.name,
                            method_names()[static_cast<int>(odds.method)], odds.trials(),
                            static_cast<double>(odds.seed), odds.scenario->battle.sides[side].name,
                            odds.win(side).p, odds.win(side).low, odds.win(side).high,
                            odds.draw().p, casualties.mean, casualties.p10, casualties.p90,
                            army.dead.summary().mean, army.fled.summary().mean,
                            odds.tally.rounds.summary().mean, odds.tally.seconds.summary().mean});
        }
    }
    return data;
}

Grid units_grid(const Odds& odds) {
    Grid grid{{"Unit", "Men", "Casualties", "Routed", "Destroyed"}, "lr"};
    for (const Troop& troop : odds.scenario->battle.troops) {
        const Tally::OfUnit& unit = odds.tally.units[grid.rows.size()];
        const auto often = [&](double weight) {
            return odds.method != Method::deterministic ? percent(odds.chance(weight).p)
                   : weight > 0                         ? "yes"
                                                        : "no";
        };
        grid.rows.push_back({{troop.name, tone_of_side(troop.side)},
                             men_text(troop.count),
                             spread_text(unit.casualties.summary(), rough_men),
                             often(unit.routed),
                             often(unit.destroyed)});
    }
    return grid;
}

void add_undecided(Page& page, const Results& rows) {
    for (const Compared& row : rows) {
        const auto share = [&](End end) {
            return row.odds.chance(row.odds.tally.ends[static_cast<int>(end)]).p;
        };
        if (share(End::stalemate) + share(End::limit) >= 0.005) {
            page.add(Paragraph{
                fmt::format(
                    "Under {}, {} end in stalemate and {} at the limit, and count as draws.",
                    row.variant.label, percent(share(End::stalemate)), percent(share(End::limit))),
                Tone::faint});
        }
    }
}

const char* const how_to_read =
    "Losses are mean casualties, wounded or dead; eight battles in ten fall within the brackets.";
const char* const how_to_read_costs =
    " The dead are among them, and those who fled are not. Rounds differ in length between "
    "systems, so compare the time, which is that of the game.";

}  // namespace

Page odds_page(const Compared& result, bool with_figures) {
    const Odds& odds = result.odds;
    const Results rows{result};
    Page page{odds.scenario->battle.name,
              fmt::format("{}: {}", odds.scenario->rules.title, method_text(odds)),
              {},
              data_of(rows)};
    if (odds.tally.total > 0) {
        page.add(chances_grid(rows));
        add_undecided(page, rows);
        page.add(costs_grid(rows));
        page.add(units_grid(odds));
        page.add(Paragraph{odds.method == Method::deterministic
                               ? "Losses are casualties, wounded or dead."
                               : how_to_read,
                           Tone::faint});
        if (with_figures) {
            page.add(Figures{{chances_svg(rows)}});
            add_figures(page, rows);
        }
    }
    add_notes(page, odds.scenario->notes);
    add_coverage(page, {.interrupted = odds.interrupted});
    return page;
}

Page comparison_page(const Comparison& comparison, bool with_figures) {
    const Results& rows = comparison.rows;
    Page page{"", "", {}, data_of(rows)};
    if (!rows.empty()) {
        const Odds& rolled = std::ranges::min_element(rows, {}, [](const Compared& row) {
                                 return row.odds.method;
                             })->odds;
        const bool is_uneven = std::ranges::any_of(rows, [&](const Compared& row) {
            return row.odds.method == Method::sampled && row.odds.tally.total != rolled.tally.total;
        });
        page.title = rolled.scenario->battle.name;
        page.subtitle =
            rolled.method != Method::sampled
                ? "Exact chances"
                : fmt::format(
                      "{}, seed {}; brackets are 95% intervals",
                      is_uneven ? "Sampled" : counted(rolled.tally.total, "trial") + " each",
                      rolled.seed);
        page.add(Heading{"Who wins"});
        if (with_figures) {
            page.add(Figures{{comparison.sweeps.empty() ? chances_svg(rows)
                                                        : plot_svg(sweep_plot(comparison))}});
        }
        page.add(chances_grid(rows, is_uneven));
        add_undecided(page, rows);
        add_differences(page, rows);
        page.add(Heading{"At what cost, and how fast"});
        page.add(costs_grid(rows));
        page.add(Paragraph{std::string(how_to_read) + how_to_read_costs, Tone::faint});
        // These fight many battles again, which whoever interrupted will not wait for.
        if (with_figures && !comparison.interrupted) {
            add_figures(page, rows);
        }
        add_replays(page, rows);
        add_all_notes(page, rows);
    }
    add_coverage(page, comparison);
    return page;
}

}  // namespace muster
