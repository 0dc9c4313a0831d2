#include "analysis/balance.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr double most_times_as_many = 64;
constexpr double precision = 0.005;
// A score this far from one half is not called even.
constexpr double far_from_even = 0.1;

std::string why_none(const std::vector<Probe>& all) {
    const bool all_draw =
        std::ranges::all_of(all, [](const Probe& each) { return each.score == 0.5; });
    return fmt::format(
        "No count from {} to {} makes it even: this side {} with all that were tried.",
        format_count(all.front().count), format_count(all.back().count),
        all_draw                 ? "draws"
        : all.front().is_ahead() ? "is the favourite"
                                 : "is the underdog");
}

void settle_on(Balanced& row, EvenSearch& search, const std::vector<Crossing>& crossings) {
    const auto [low, high] =
        search.narrow(std::ranges::min(crossings, {},
                                       [&](const Crossing& each) {
                                           return std::abs(std::log(each.low * each.high /
                                                                    std::pow(row.count_given, 2)));
                                       }),
                      precision);
    const Probe below = search.thorough(low);
    const Probe above = search.thorough(high);
    const Probe even = std::abs(below.score - 0.5) < std::abs(above.score - 0.5) ? below : above;
    row.even = even;
    Names remarks;
    const bool leaps = std::abs(even.score - 0.5) > far_from_even;
    if (leaps) {
        remarks.push_back(fmt::format(
            "No count is even: the chance leaps from {:.0f}% with {} to {:.0f}% with {}.",
            100 * below.win.p, format_count(low), 100 * above.win.p, format_count(high)));
    }
    if (!leaps || even.doubt == 0) {
        row.range = {search.edge(even.count, -1, 2 * precision).first,
                     search.edge(even.count, 1, 2 * precision).first};
    }
    if (crossings.size() > 1 || below.is_ahead()) {
        remarks.emplace_back(
            "More men do not always win more often here, so other counts may be even too.");
    }
    row.remark = join(remarks, " ");
}

Balanced balanced(const Question& question, const Variant& variant, const Troop& troop,
                  Scheduler& scheduler) {
    Balanced row{{variant, question.scenario(variant)->rules}, troop.group, troop.count};
    const auto with_count = [&](double count) {
        return Variant{.settings = {fmt::format("{}.count={}", troop.group, format_number(count))}};
    };
    EvenSearch search(
        scheduler, [&](double count) { return question.prepared(variant.with(with_count(count))); },
        troop.side, std::max(1.0, std::ceil(troop.wounded + troop.dead) + 1),
        std::min<double>(limits::men, std::max(1024.0, troop.count * most_times_as_many)));
    if (const std::vector<Crossing> crossings = search.survey(troop.count); !crossings.empty()) {
        settle_on(row, search, crossings);
    }
    for (const auto& [count, probe] : search.probes()) {
        row.probes.push_back(probe);
    }
    if (row.even) {
        row.change = question.changes.with(with_count(row.even->count));
    } else {
        row.remark = why_none(row.probes);
    }
    return row;
}

}  // namespace

Balance balance(const Question& question, const Node& unit, const Effort& effort) {
    const Battle battle = question.battle();
    const Troop& troop = battle.troops[battle.troops_named(unit).front()];
    if (troop.hero) {
        fail(unit.where, "{} is a hero, and there is only one; name a unit", in_quotes(troop.name));
    }
    Scheduler scheduler(effort);
    std::vector<Balanced> rows;
    Coverage coverage = scheduler.each_variant(
        question, rulesets_to_compare(question), [&](const Variant& variant) {
            rows.push_back(balanced(question, variant, troop, scheduler));
        });
    return {std::move(coverage), battle.name, battle.sides[troop.side].name, std::move(rows)};
}

}  // namespace muster
