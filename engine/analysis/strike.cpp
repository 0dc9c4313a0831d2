#include "analysis/strike.hpp"

#include "analysis/sampling.hpp"
#include "analysis/solver.hpp"

namespace muster {

Struck strike_odds(const ScenarioPtr& scenario, const StrikeOrder& strike, const Effort& effort) {
    const StrikeRows rows = find_strike(*scenario, strike);
    const int troop = scenario->rows[rows.target].troop;
    const Strength before = strength_of(*scenario, scenario->initial, troop);
    Struck struck{scenario->battle.troops[scenario->rows[rows.actor].troop].name,
                  scenario->battle.troops[troop].name,
                  scenario->rules.orders[rows.order].name,
                  scenario->at(scenario->initial, rows.actor, slot::standing),
                  scenario->at(scenario->initial, rows.target, slot::standing),
                  effort.exact
                      ? solve_strike(scenario, rows, effort)
                      : sample(scenario, compile_strike(*scenario, Style::quiet, rows), effort)};
    struck.odds.seed = effort.seed;
    const auto beyond = [](const Histogram& histogram, double start) {
        std::vector<Outcome> outcomes = histogram.outcomes();
        for (Outcome& outcome : outcomes) {
            outcome.value -= start;
        }
        return outcomes;
    };
    struck.casualties = beyond(struck.odds.tally.units[troop].casualties, before.casualties());
    struck.dead = beyond(struck.odds.tally.units[troop].dead, before.dead);
    return struck;
}

double mean_of(const std::vector<Outcome>& outcomes) {
    double mean = 0;
    for (const Outcome& outcome : outcomes) {
        mean += outcome.value * outcome.chance;
    }
    return mean;
}

}  // namespace muster
