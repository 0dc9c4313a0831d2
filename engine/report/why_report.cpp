#include "report/inquiry_reports.hpp"
#include "report/interval_chart.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

const std::string& side_named(const Explanation& row, int side) {
    return row.odds.scenario->battle.sides[side].name;
}

const std::string& kind_of(const Cause& cause) {
    return factor_kinds()[static_cast<int>(cause.factor.kind)];
}

Names flags_of(const Explanation& row, const Cause& cause) {
    return row.variant.with(cause.factor.change).flags();
}

std::string chance_under(const Explanation& row) {
    const double chance = row.odds.win(0).p;
    return (row.odds.method != Method::deterministic ? percent(chance, 0)
            : chance > 0                             ? "a certain win"
                                                     : "no chance") +
           " under " + row.variant.label;
}

std::string disagreement_text(const Why& why, const Disagreement& dispute) {
    const Factor& factor = dispute.factor;
    const std::size_t colon = factor.what.rfind(": ");
    const auto points = [](double worth) { return format_number(100 * worth, 0); };
    return fmt::format("To {}, {} is worth {} points under {} and {} under {}.",
                       side_named(why.rows[0], std::max(0, factor.side)),
                       factor.kind == Factor::Kind::word
                           ? fmt::format("the {} of {}", factor.what.substr(colon + 2),
                                         factor.what.substr(0, colon))
                           : "having " + factor.what,
                       points(dispute.most), why.rows[dispute.most_in].variant.label,
                       points(dispute.least), why.rows[dispute.least_in].variant.label);
}

Names summary_of(const Why& why) {
    Names sentences;
    if (why.rows.size() > 1) {
        const auto [worst, best] =
            std::ranges::minmax_element(why.rows, {}, [](const Explanation& row) {
                // A verdict is no more extreme than long odds.
                return row.odds.method == Method::deterministic
                           ? std::clamp(row.odds.win(0).p, 0.2, 0.8)
                           : row.odds.win(0).p;
            });
        sentences.push_back(best->odds.win(0).low <= worst->odds.win(0).high
                                ? fmt::format("They agree on the odds: {} has {}.",
                                              side_named(*best, 0), chance_under(*best))
                                : fmt::format("{} has {}, and {}.", side_named(*best, 0),
                                              chance_under(*best), chance_under(*worst)));
    }
    for (const Disagreement& dispute : why.disagreements) {
        sentences.push_back(disagreement_text(why, dispute));
    }
    for (const Explanation& row : why.rows) {
        const auto ruling = std::ranges::find_if(row.causes, [](const Cause& cause) {
            return cause.factor.is_supplied && cause.picks_the_winner;
        });
        if (ruling != row.causes.end()) {
            const int other = 1 - row.odds.favourite();
            sentences.push_back(fmt::format(
                "Under {}, a ruling of ours picks the winner, and not the printed rules: with {}, "
                "the "
                "chance of {} goes from {} to {}.",
                row.variant.label, as_typed(ruling->factor.change.flags()), side_named(row, other),
                percent(row.odds.win(other).p, 0),
                percent(std::clamp(row.odds.win(other).p + ruling->win[other].value, 0.0, 1.0),
                        0)));
        }
    }
    return sentences;
}

Bounded in_points(const Estimate& change) {
    const auto [value, low, high] = change.interval();
    return {100 * value, 100 * low, 100 * high};
}

void add_causes(Page& page, const Explanation& row) {
    IntervalChart chart{"What changes for " + side_named(row, 0) + " without it, in points",
                        IntervalChart::Marks::bars,
                        {"Chance", "Margin"}};
    Grid grid{{"Without", "", "Chance", "Margin", "Flags for odds"}, "llrrl"};
    for (const Cause& cause : row.causes) {
        const Factor& factor = cause.factor;
        const Probability win = cause.win[0].interval();
        const Probability margin = cause.margin.interval();
        chart.rows.push_back({factor.what, {in_points(cause.win[0]), in_points(cause.margin)}});
        grid.rows.push_back({{factor.what, tone_of_side(factor.side)},
                             {factor.is_supplied ? "our ruling" : kind_of(cause), Tone::faint},
                             points_text(win.p),
                             points_text(margin.p),
                             {as_typed(factor.change.flags()), Tone::faint}});
        page.data.push_back({row.variant.label, row.odds.scenario->rules.name, kind_of(cause),
                             factor.what, win.p, win.low, win.high, margin.p, margin.low,
                             margin.high, as_typed(flags_of(row, cause))});
    }
    if (row.causes.empty()) {
        page.add(Paragraph{fmt::format("None of the {} things tried clearly matters.", row.tried)});
        return;
    }
    page.add(Figures{{interval_svg(chart)}});
    page.add(std::move(grid));
}

void add_dealt(Page& page, const Explanation& row) {
    constexpr std::size_t most_named = 8;
    Names dealers;
    for (const auto& [troop, men] : row.dealt) {
        if (men >= 0.05 && dealers.size() < most_named) {
            dealers.push_back(troop->group + " " + men_text(men < 10 ? men : std::round(men)));
        }
    }
    if (!dealers.empty()) {
        page.add(Paragraph{"Casualties dealt in a battle: " + join(dealers, ", ") + "."});
    }
}

}  // namespace

Json why_json(const Why& why) {
    Json results = Json::array();
    for (const Explanation& row : why.rows) {
        Json factors = Json::array();
        for (const Cause& cause : row.causes) {
            factors.push_back({{"kind", kind_of(cause)},
                               {"what", cause.factor.what},
                               {"flags", flags_of(row, cause)},
                               {"win", json_of(cause.win[0].interval())},
                               {"margin", json_of(cause.margin.interval())},
                               {"about", cause.factor.about},
                               {"supplied", cause.factor.is_supplied},
                               {"picks_the_winner", cause.picks_the_winner}});
        }
        Json dealt = Json::array();
        for (const auto& [troop, men] : row.dealt) {
            dealt.push_back({{"name", troop->group},
                             {"side", side_named(row, troop->side)},
                             {"casualties", men}});
        }
        results.emplace_back(json_of(RowName(row.variant, row.odds.scenario->rules)))
            .update({{"method", method_names()[static_cast<int>(row.odds.method)]},
                     {"trials", json_number(row.odds.trials())},
                     {"side", side_named(row, 0)},
                     {"win", json_of(row.odds.win(0))},
                     {"margin", row.odds.tally.margin()},
                     {"tried", row.tried},
                     {"factors", std::move(factors)},
                     {"dealt", std::move(dealt)}});
    }
    Json json = results_json(std::move(results), why);
    json["summary"] = summary_of(why);
    return json;
}

Page causes_page(const Why& why) {
    Page page{"",
              "",
              {},
              {{"label", "ruleset", "kind", "what", "win", "win_low", "win_high", "margin",
                "margin_low", "margin_high", "flags"}}};
    if (const Names sentences = summary_of(why); !sentences.empty()) {
        Lines lines;
        std::ranges::transform(sentences, std::back_inserter(lines.lines),
                               [](const std::string& text) { return Line{text}; });
        page.add(std::move(lines));
    }
    double trials = 1;
    for (const Explanation& row : why.rows) {
        const Odds& odds = row.odds;
        trials = std::max(trials, odds.trials());
        page.add(Heading{fmt::format(
            "{}: {}", row.variant.label,
            odds.method != Method::deterministic
                ? fmt::format("{} wins {}", side_named(row, 0), chance_text(odds.win(0)))
            : odds.draw().p == 1 ? "a draw, with no dice"
                                 : side_named(row, odds.favourite()) + " wins, with no dice")});
        add_causes(page, row);
        add_dealt(page, row);
    }
    if (!why.rows.empty()) {
        page.title = why.rows[0].odds.scenario->battle.name;
        page.subtitle = fmt::format("What decides it; {} for each cause, seed {}",
                                    counted(trials, "trial"), why.seed);
        page.add(Paragraph{
            fmt::format(
                "Each figure is the points that {} gains or loses when that "
                "thing is taken away, made "
                "plain or changed. The margin is the share of its men still in "
                "the fight at the end, "
                "less the enemy's. A unit or place is left out, a word of a description is made "
                "plain, a modifier is lifted, and a ruling of ours, which fills a gap in the "
                "printed rules, is changed. Only what noise cannot explain is listed.",
                side_named(why.rows[0], 0)),
            Tone::faint});
    }
    add_coverage(page, why);
    return page;
}

}  // namespace muster
