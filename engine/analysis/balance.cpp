#include "analysis/balance.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr double most_times_as_many = 64;
constexpr std::int64_t survey_trials = 200;
// A score this far from one half is not called even.
constexpr double far_from_even = 0.1;

class Balancer {
public:
    Balancer(const Question& question, Variant variant, const Troop& troop, const Effort& effort)
        : question_(question), variant_(std::move(variant)), troop_(troop), effort_(effort) {
        row_.unit = troop.group;
        row_.count_given = troop.count;
    }

    Balanced run() {
        row_.ruleset = question_.scenario(variant_)->rules.name;
        const std::vector<std::pair<double, double>> crossings = survey();
        if (!crossings.empty()) {
            const auto nearest = std::ranges::min_element(crossings, {}, [&](const auto& range) {
                return std::abs(std::log(range.first * range.second / troop_.count / troop_.count));
            });
            narrow(nearest->first, nearest->second);
        }
        for (const auto& [count, probe] : probes_) {
            row_.probes.push_back(probe.first);
        }
        if (row_.even) {
            row_.range = range_around(row_.even->count);
        }
        row_.remark = remark(crossings.size());
        return std::move(row_);
    }

    bool interrupted() const { return interrupted_; }

private:
    const Probe& probe(double count, bool roughly) {
        auto [known, fresh] = probes_.try_emplace(count);
        if (fresh || (known->second.second && !roughly)) {
            Effort effort = effort_;
            if (roughly) {
                effort.within = 0;
                effort.trials = std::min(effort.trials, survey_trials);
            }
            variant_.settings = {fmt::format("{}.count={}", troop_.group, format_number(count))};
            try {
                const Odds odds = find_odds(question_.scenario(variant_), effort);
                interrupted_ = odds.interrupted || !effort.may_go_on(row_.ruleset, -1);
                known->second = {
                    {count, odds.win(troop_.side), odds.win(troop_.side).p + odds.draw().p / 2},
                    roughly};
            } catch (const InputError&) {
                probes_.erase(known);
                throw;
            }
        }
        return known->second.first;
    }

    // Doubles and halves the count, since more men do not always win more. It stops on each side
    // once three in a row are one-sided the way that one would expect.
    std::vector<std::pair<double, double>> survey() {
        const double least = std::max(1.0, std::ceil(troop_.wounded + troop_.dead) + 1);
        const double most =
            std::min<double>(limits::men, std::max(1024.0, troop_.count * most_times_as_many));
        probe(troop_.count, true);
        for (const double factor : {0.5, 2.0}) {
            int one_sided = 0;
            for (double count = troop_.count; one_sided < 3 && !interrupted_;) {
                const double next = std::clamp(std::round(count * factor - 0.25), least, most);
                // Too many men for a system are the end of the search, and no error.
                if (std::exchange(count, next) == next ||
                    !Diagnostics().attempt([&] { probe(next, true); })) {
                    break;
                }
                one_sided = (probe(count, true).score - 0.5) * (factor - 1) > 0 &&
                                    std::abs(probe(count, true).score - 0.5) > 0.45
                                ? one_sided + 1
                                : 0;
            }
        }
        std::vector<std::pair<double, double>> crossings;
        const Probe* last = nullptr;
        for (const auto& [count, known] : probes_) {
            if (last != nullptr && wins(*last) != wins(known.first)) {
                crossings.emplace_back(last->count, count);
            }
            last = &known.first;
        }
        return crossings;
    }

    static bool wins(const Probe& probe) { return probe.score >= 0.5; }

    // A rough answer serves where it is clear which side of even it lies.
    const Probe& probe_enough(double count) {
        const Probe& rough = probe(count, true);
        return std::abs(rough.score - 0.5) > 0.12 || interrupted_ ? rough : probe(count, false);
    }

    void narrow(double low, double high) {
        const bool low_wins = wins(probe(low, true));
        // The survey's verdict on an end may have been noise.
        for (int widened = 0; widened < 2 && !interrupted_; ++widened) {
            if (wins(probe_enough(low)) != low_wins && probes_.begin()->first < low) {
                high = std::exchange(low, std::prev(probes_.find(low))->first);
            } else if (wins(probe_enough(high)) == low_wins && probes_.rbegin()->first > high) {
                low = std::exchange(high, std::next(probes_.find(high))->first);
            }
        }
        while (high - low > std::max(1.0, low / 200) && !interrupted_) {
            const double middle = std::floor((low + high) / 2);
            (wins(probe_enough(middle)) == low_wins ? low : high) = middle;
        }
        below_ = probe(low, interrupted_);
        above_ = probe(high, interrupted_);
        row_.even = std::abs(below_.score - 0.5) < std::abs(above_.score - 0.5) ? below_ : above_;
    }

    std::array<double, 2> range_around(double count) const {
        std::array range{row_.probes.front().count, row_.probes.back().count};
        for (const Probe& probe : row_.probes) {
            if (std::abs(probe.score - 0.5) > (probe.win.high - probe.win.low) / 2) {
                range[0] = probe.count < count ? probe.count + 1 : range[0];
                range[1] = probe.count > count ? std::min(range[1], probe.count - 1) : range[1];
            }
        }
        return range;
    }

    std::string remark(std::size_t crossings) const {
        const std::vector<Probe>& all = row_.probes;
        if (!row_.even) {
            return fmt::format(
                "No count from {} to {} makes it even: this side {} with all that were tried.",
                format_count(all.front().count), format_count(all.back().count),
                std::ranges::all_of(all, [](const Probe& each) { return each.score == 0.5; })
                    ? "draws"
                : wins(all.front()) ? "is the favourite"
                                    : "is the underdog");
        }
        Names remarks;
        if (std::abs(row_.even->score - 0.5) > far_from_even) {
            remarks.push_back(fmt::format(
                "No count is even: the chance leaps from {:.0f}% with {} to {:.0f}% with {}.",
                100 * below_.win.p, format_count(below_.count), 100 * above_.win.p,
                format_count(above_.count)));
        }
        if (crossings > 1 || wins(below_)) {
            remarks.emplace_back(
                "More men do not always win more often here, so other counts may be even too.");
        }
        return join(remarks, " ");
    }

    const Question& question_;
    Variant variant_;
    const Troop& troop_;
    const Effort& effort_;
    Balanced row_;
    std::map<double, std::pair<Probe, bool>> probes_;  // and whether it is rough
    Probe below_;
    Probe above_;
    bool interrupted_ = false;
};

}  // namespace

Balance balance(const Question& question, const Node& unit, const Effort& effort) {
    const Battle battle = question.battle();
    const Troop& troop = battle.troops[battle.troops_named(unit).front()];
    if (troop.hero) {
        fail(unit.where, "{} is a hero, and there is only one; name a unit", in_quotes(troop.name));
    }
    Balance result{battle.name, battle.sides[troop.side].name, effort.seed};
    result.failures =
        for_each_variant(question, rulesets_to_compare(question), [&](const Variant& variant) {
            if (!result.interrupted) {
                Balancer balancer(question, variant, troop, effort);
                Balanced row = balancer.run();
                result.interrupted = balancer.interrupted();
                if (!result.interrupted) {
                    result.rows.push_back(std::move(row));
                }
            }
        });
    return result;
}

}  // namespace muster
