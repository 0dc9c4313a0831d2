#include "inquiry/prices.hpp"

#include "analysis/even.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

constexpr double widest_search = 32;
constexpr double count_precision = 0.03;
constexpr double cost_of_the_cheapest = 10;
constexpr double least_fair_chance = 0.35;
// With no dice every fight is won or lost outright, so it is the counts that must be this near.
constexpr double fair_ratio = 1.1;

double whole_men(double men) {
    return std::clamp(std::round(men), 1.0, double{limits::men});
}

class Pricer {
public:
    Pricer(const Question& roster, const Variant& variant, std::vector<Troop> types,
           Scheduler& scheduler)
        : roster_(roster),
          variant_(variant),
          types_(std::move(types)),
          scheduler_(scheduler),
          pairs_(pairs_below(types_.size())),
          log_costs_(types_.size()),
          log_ratios_(pairs_.size()) {}

    PriceList run(std::optional<double> budget) {
        const ScenarioPtr scenario = roster_.scenario(variant_);
        PriceList list{{variant_, scenario->rules}};
        scheduler_.announce(variant_.label + ": rough prices");
        scheduler_.side_by_side(types_.size(), [&](std::size_t type) { guess(type); });
        rescale();
        budget_ = budget.value_or(usual_budget());
        scheduler_.announce(variant_.label + ": even counts");
        scheduler_.side_by_side(pairs_.size(), [&](std::size_t pair) { even_out(pair); });
        fit();
        rescale();
        list.budget = budget_ = budget.value_or(usual_budget());
        std::vector<std::optional<Misfit>> misfits(pairs_.size());
        scheduler_.announce(variant_.label + ": equal budgets");
        scheduler_.side_by_side(pairs_.size(),
                                [&](std::size_t pair) { misfits[pair] = misfit(pair); });
        for (std::size_t type = 0; type < types_.size(); ++type) {
            list.prices.push_back({types_[type].name, cost_with_interval(type), types_[type].cost});
        }
        for (const std::optional<Misfit>& each : misfits) {
            if (each) {
                list.misfits.push_back(*each);
            }
        }
        std::ranges::stable_sort(list.misfits, std::greater(),
                                 [](const Misfit& each) { return each.win.p + each.draw.p; });
        return list;
    }

private:
    double cost(std::size_t type) const { return std::exp(log_costs_[type]); }

    Contingent bought(std::size_t type, double budget) const {
        return {&types_[type], whole_men(budget / cost(type))};
    }

    // What buys 100 of the middle type, to two figures.
    double usual_budget() const {
        std::vector<double> sorted = log_costs_;
        std::ranges::sort(sorted);
        const double budget = men_in_a_matrix * std::exp(sorted[sorted.size() / 2]);
        const double unit = std::pow(10, std::floor(std::log10(budget)) - 1);
        return std::round(budget / unit) * unit;
    }

    void guess(std::size_t type) {
        const Contingent men{&types_[type], usual_count(types_[type])};
        const auto worth = worth_in_plain_men(roster_, variant_, men, scheduler_);
        const auto beats_its_number = [&] {
            return scheduler_.odds(duel_of(roster_, variant_, men, {nullptr, men.count}))
                       .favourite() == 0;
        };
        log_costs_[type] = std::log(worth                ? *worth
                                    : beats_its_number() ? widest_search
                                                         : 1 / widest_search);
    }

    // The cheaper type's count is the one to vary, since its steps are finer.
    void even_out(std::size_t pair) {
        const auto [first, second] = pairs_[pair];
        const bool first_is_dearer = log_costs_[first] >= log_costs_[second];
        const Contingent dear = bought(first_is_dearer ? first : second, budget_);
        const std::size_t cheap = first_is_dearer ? second : first;
        const double start =
            whole_men(dear.count * std::exp(std::abs(log_costs_[first] - log_costs_[second])));
        EvenSearch search(
            scheduler_,
            [&](double count) { return duel_of(roster_, variant_, dear, {&types_[cheap], count}); },
            1, whole_men(start / widest_search), whole_men(start * std::sqrt(widest_search)));
        if (const auto even = search.seek(start, count_precision)) {
            log_ratios_[pair] = (first_is_dearer ? 1 : -1) * std::log(*even / dear.count);
        }
    }

    // What each of a type's even fights makes its cost, given the others' costs.
    std::vector<double> readings(std::size_t type) const {
        std::vector<double> all;
        for (std::size_t pair = 0; pair < pairs_.size(); ++pair) {
            const auto [first, second] = pairs_[pair];
            if (const auto ratio = log_ratios_[pair]; ratio && (first == type || second == type)) {
                all.push_back(first == type ? log_costs_[second] + *ratio
                                            : log_costs_[first] - *ratio);
            }
        }
        return all;
    }

    // Least squares, by Gauss and Seidel's iteration.
    void fit() {
        constexpr int most_passes = 1000;
        double moved = 1;
        for (int pass = 0; pass < most_passes && moved > 1e-10; ++pass) {
            moved = 0;
            for (std::size_t type = 0; type < types_.size(); ++type) {
                if (const std::vector<double> all = readings(type); !all.empty()) {
                    const double mean =
                        std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
                    moved += std::abs(mean - std::exchange(log_costs_[type], mean));
                }
            }
        }
    }

    void rescale() {
        const bool is_fitted =
            std::ranges::any_of(log_ratios_, [](auto ratio) { return ratio.has_value(); });
        double shift = 0;
        double stated = 0;
        double least = std::numeric_limits<double>::max();
        for (std::size_t type = 0; type < types_.size(); ++type) {
            if (is_fitted && readings(type).empty()) {
                continue;
            }
            least = std::min(least, log_costs_[type]);
            if (const double given = types_[type].cost.value_or(0); given > 0) {
                shift += std::log(given) - log_costs_[type];
                ++stated;
            }
        }
        for (double& log_cost : log_costs_) {
            log_cost += stated > 0 ? shift / stated : std::log(cost_of_the_cheapest) - least;
        }
    }

    // From how well its readings agree, and no closer than the search went.
    std::optional<Bounded> cost_with_interval(std::size_t type) const {
        const std::vector<double> all = readings(type);
        if (all.empty()) {
            return std::nullopt;
        }
        double squares = 0;
        for (const double reading : all) {
            squares += std::pow(reading - log_costs_[type], 2);
        }
        const auto count = static_cast<double>(all.size());
        const double reach = std::exp(z_95 * std::sqrt((squares / std::max(1.0, count - 1) +
                                                        std::pow(count_precision / 2, 2)) /
                                                       count));
        return Bounded{cost(type), cost(type) / reach, cost(type) * reach};
    }

    // Prices must hold at half the budget and at twice it too.
    std::optional<Misfit> misfit(std::size_t pair) {
        const auto [first, second] = pairs_[pair];
        for (const double scale : {1.0, 0.5, 2.0}) {
            const std::array men{bought(first, scale * budget_), bought(second, scale * budget_)};
            const Odds odds =
                scheduler_.odds(duel_of(roster_, variant_, men[0], men[1]), scheduler_.batch(1, 1));
            const auto ratio = log_ratios_[pair];
            if (odds.method == Method::deterministic && ratio &&
                std::abs(*ratio - log_costs_[first] + log_costs_[second]) <= std::log(fair_ratio)) {
                break;
            }
            const int favourite = odds.favourite();
            if (odds.win(1 - favourite).p < least_fair_chance) {
                return Misfit{{men[favourite].type->name, men[1 - favourite].type->name},
                              {men[favourite].count, men[1 - favourite].count},
                              odds.win(favourite),
                              odds.draw()};
            }
        }
        return std::nullopt;
    }

    const Question& roster_;
    const Variant& variant_;
    std::vector<Troop> types_;
    Scheduler& scheduler_;
    std::vector<std::pair<std::size_t, std::size_t>> pairs_;
    std::vector<double> log_costs_;
    std::vector<std::optional<double>> log_ratios_;  // of the first's cost to the second's
    double budget_ = 0;
};

}  // namespace

std::optional<double> worth_in_plain_men(const Question& roster, const Variant& variant,
                                         Contingent men, Scheduler& scheduler) {
    EvenSearch search(
        scheduler, [&](double count) { return duel_of(roster, variant, men, {nullptr, count}); }, 1,
        1, whole_men(widest_search * std::max(men.count, men_in_a_matrix)));
    const auto even = search.seek(men.count, count_precision);
    return even ? std::optional(*even / men.count) : even;
}

Prices price(const Question& roster, const Names& types, std::optional<double> budget,
             const std::vector<Sweep>& sweeps, const Effort& effort) {
    const Battle battle = roster.battle();
    const bool hides_range =
        battle.gap == 0 &&
        std::ranges::any_of(types_to_pair(roster, {}, types), [&](const Troop& type) {
            return battle.shoots(type) || battle.rides(type);
        });
    Scheduler scheduler(effort);
    std::vector<PriceList> rows;
    Coverage coverage =
        scheduler.each_variant(roster, variants_of(roster, sweeps), [&](const Variant& variant) {
            rows.push_back(Pricer(roster, variant, types_to_pair(roster, variant, types), scheduler)
                               .run(budget));
        });
    return {std::move(coverage), battle.name, hides_range, std::move(rows)};
}

}  // namespace muster
