#include "inquiry/advice.hpp"

#include "inquiry/heat.hpp"
#include "machine/machine.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr std::size_t shortlist = 16;
constexpr std::size_t finalists = 4;
constexpr int most_changes = 4;
constexpr double least_gain = 0.01;
// Of two plans that do about as well, the shorter is the better advice.
constexpr double cost_of_a_line = 0.004;

// A win, with the margin to tell near misses apart. A draw counts as a bad loss, so that running
// away is no plan.
Yardstick merit_for(int side) {
    return side == 0 ? Yardstick{1.25, 0.25, 0.25} : Yardstick{0.25, 1.25, -0.25};
}

class Adviser {
public:
    Adviser(const Question& question, Scheduler& scheduler, int side)
        : question_(question), scheduler_(scheduler), side_(side) {}

    Advised advise(const Variant& variant) {
        const ScenarioPtr scenario = question_.scenario(variant);
        Advised row{question_.changes.with(variant), scenario};
        row.variant.label = variant.label;
        const Quantity rounds = scheduler_.odds(scenario, fresh(0.1)).tally.rounds.summary();
        plans_ = plans_for(*scenario, side_, rounds.p50);
        row.tried = plans_.size();
        Variant brief = variant;
        // A plan that drags on is no better for it, and would cost the most to try.
        if (!scenario->battle.limit) {
            brief.rounds = static_cast<int>(std::min(default_limit.amount, 4 * rounds.p90 + 20));
        }
        const BattlePlan plan = search(brief);

        scheduler_.announce(row.variant.label + ": confirming");
        const Odds before = scheduler_.odds(scenario, scheduler_.batch(1));
        row.before = row.after = before.win(side_);
        if (plan.empty()) {
            return row;
        }
        const Odds after = scheduler_.odds(question_.prepared(variant.with(variant_for(plan))),
                                           scheduler_.batch(1));
        const Estimate gain = difference(after, before, Yardstick::win(side_));
        const Estimate margin = difference(after, before, Yardstick::margin(side_));
        // Where the side wins anyway, a cheaper win is the better plan.
        if (is_a_gain(gain, z_95) ||
            (gain.value >= 0 && row.before.p > 0.9 && is_a_gain(margin, 3))) {
            row.plan = plan;
            row.after = after.win(side_);
            row.gain = gain.interval();
            row.margin = margin.interval();
        }
        return row;
    }

private:
    static bool is_a_gain(const Estimate& gain, double errors) {
        return gain.value >= least_gain && gain.stands_out(errors);
    }

    Batch fresh(double share) { return scheduler_.batch(share, ++stream_); }

    void keep_best(std::vector<Entrant>& entrants, std::size_t places) const {
        std::ranges::stable_sort(entrants, std::greater(), [&](const Entrant& entrant) {
            double merit = entrant.lead.value;
            for (const auto& [unit, lines] : plans_[entrant.id]) {
                merit -= cost_of_a_line * static_cast<double>(lines.items.size());
            }
            return merit;
        });
        entrants.resize(std::min(entrants.size(), places));
    }

    // Takes the best change, and then the best on top of that, for as long as one gains.
    BattlePlan search(const Variant& variant) {
        std::vector<Entrant> hopefuls;
        for (const BattlePlan& plan : plans_) {
            hopefuls.push_back({hopefuls.size(), variant_for(plan)});
        }
        scheduler_.announce(variant.label + ": screening");
        run_heat({scheduler_, question_, variant, merit_for(side_)}, hopefuls, fresh(0.06));
        std::erase_if(hopefuls, [](const Entrant& each) { return each.lead.value == 0; });
        BattlePlan chosen;
        for (int change = 1; change <= most_changes && !hopefuls.empty(); ++change) {
            scheduler_.announce(fmt::format("{}: change {}", variant.label, change));
            const Track track{scheduler_, question_, variant.with(variant_for(chosen)),
                              merit_for(side_)};
            keep_best(hopefuls, hopefuls.size());
            std::vector<Entrant> running;
            for (std::size_t place = 0; place < std::min(shortlist, hopefuls.size()); ++place) {
                running.push_back({hopefuls[place].id, hopefuls[place].change});
            }
            run_heat(track, running, fresh(0.12));
            keep_best(running, finalists);
            run_heat(track, running, fresh(0.4));
            keep_best(running, 1);
            if (running.empty() || !is_a_gain(running[0].lead, 2.5)) {
                break;
            }
            chosen.merge(BattlePlan(plans_[running[0].id]));
            std::erase_if(hopefuls, [&](const Entrant& each) {
                return std::ranges::any_of(
                    plans_[each.id], [&](const auto& unit) { return chosen.contains(unit.first); });
            });
        }
        return chosen;
    }

    const Question& question_;
    Scheduler& scheduler_;
    int side_;
    int stream_ = 0;
    std::vector<BattlePlan> plans_;
};

}  // namespace

Advice advise(const Question& question, const Node& side, const std::vector<Sweep>& sweeps,
              const Effort& effort) {
    const auto sides = question.battle().sides;
    const int advised = side.as_choice({sides[0].name, sides[1].name}, "side");
    Scheduler scheduler(effort);
    std::vector<Advised> rows;
    Coverage coverage = scheduler.each_variant(
        question, variants_of(question, sweeps), [&](const Variant& variant) {
            rows.push_back(Adviser(question, scheduler, advised).advise(variant));
        });
    return {std::move(coverage), advised, std::move(rows)};
}

}  // namespace muster
