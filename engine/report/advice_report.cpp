#include "input/yaml.hpp"
#include "report/inquiry_reports.hpp"
#include "report/interval_chart.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

Names flags_of(const Advised& row) {
    return row.plan.empty() ? Names() : row.variant.with(variant_for(row.plan)).flags();
}

std::string chance_or_verdict(const Probability& chance) {
    return chance.low != chance.high || (chance.p > 0 && chance.p < 1) ? percent(chance.p)
           : chance.p == 1                                             ? "a win"
                                                                       : "no win";
}

// Unwrapped, so that they can be copied.
Drawing lines_of(const BattlePlan& plan) {
    Drawing lines;
    for (const auto& [unit, orders] : plan) {
        lines.lines.push_back({{"  # " + unit + ": " + plan_in_words(orders), Tone::faint}});
        lines.lines.push_back({"  orders: " + to_yaml_line(orders)});
    }
    return lines;
}

std::string verdict_on(const Advised& row, int side) {
    const Battle& battle = row.scenario->battle;
    if (row.plan.empty()) {
        const bool has_orders = !battle.sides[side].orders.empty() ||
                                std::ranges::any_of(battle.troops, [&](const Troop& troop) {
                                    return troop.side == side && !troop.orders.empty();
                                });
        return fmt::format("Nothing beats {}, which gives {}. {} were tried.",
                           has_orders ? "the file's own plan" : "the doctrine",
                           chance_or_verdict(row.before),
                           counted(static_cast<double>(row.tried), "change"));
    }
    const auto gain = [](const Probability& change) {
        return points_text(change.p) + (change.low == change.high
                                            ? ""
                                            : fmt::format(" ({} to {})", points_text(change.low),
                                                          points_text(change.high)));
    };
    return fmt::format("From {} to {}: the chance gains {} points, and the margin {}.",
                       chance_or_verdict(row.before), chance_or_verdict(row.after), gain(row.gain),
                       gain(row.margin));
}

void add_advice(Page& page, const Advised& row, int side) {
    page.add(Heading{row.variant.label});
    page.add(Paragraph{verdict_on(row, side), row.plan.empty() ? Tone::plain : Tone::good});
    if (!row.plan.empty()) {
        page.add(lines_of(row.plan));
    }
}

}  // namespace

Json advice_json(const Advice& advice) {
    Json results = Json::array();
    for (const Advised& row : advice.rows) {
        Json orders = Json::object();
        Json in_words = Json::object();
        for (const auto& [unit, lines] : row.plan) {
            orders[unit] = json_of(lines);
            in_words[unit] = plan_in_words(lines);
        }
        results.emplace_back(json_of(RowName(row.variant, row.scenario->rules)))
            .update({{"side", row.scenario->battle.sides[advice.side].name},
                     {"orders", std::move(orders)},
                     {"in_words", std::move(in_words)},
                     {"verdict", verdict_on(row, advice.side)},
                     {"flags", flags_of(row)},
                     {"before", json_of(row.before)},
                     {"after", json_of(row.after)},
                     {"gain", json_of(row.gain)},
                     {"margin", json_of(row.margin)},
                     {"tried", row.tried}});
    }
    return results_json(std::move(results), advice);
}

Page advice_page(const Advice& advice) {
    Page page{"",
              "",
              {},
              {{"label", "ruleset", "side", "unit", "orders", "before", "after", "gain_low",
                "gain_high"}}};
    IntervalChart chart{"Chance of winning, in percent",
                        IntervalChart::Marks::bars,
                        {"As it stands", "As advised"}};
    const auto in_percent = [](const Probability& chance) {
        return Bounded{100 * chance.p, 100 * chance.low, 100 * chance.high};
    };
    for (const Advised& row : advice.rows) {
        const std::string& side = row.scenario->battle.sides[advice.side].name;
        page.title = row.scenario->battle.name;
        page.subtitle = fmt::format("What {} should do; seed {}", side, advice.seed);
        chart.rows.push_back({row.variant.label, {in_percent(row.before), in_percent(row.after)}});
        add_advice(page, row, advice.side);
        for (const auto& [unit, lines] :
             row.plan.empty() ? BattlePlan{{"", Node::list()}} : row.plan) {
            page.data.push_back({row.variant.label, row.scenario->rules.name, side, unit,
                                 unit.empty() ? "" : to_yaml_line(lines), row.before.p, row.after.p,
                                 row.gain.low, row.gain.high});
        }
    }
    if (!advice.rows.empty()) {
        page.blocks.insert(page.blocks.begin(), Figures{{interval_svg(chart)}});
        page.add(Paragraph{
            "Each gain is measured on dice that the search never saw. The margin is the share of "
            "the side's men still in the fight at the end, less the enemy's. The doctrine is what "
            "a unit does when it has no order to follow. The enemy keeps to "
            "its own orders and doctrine.",
            Tone::faint});
    }
    add_coverage(page, advice);
    return page;
}

}  // namespace muster
