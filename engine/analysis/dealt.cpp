#include "analysis/dealt.hpp"

#include "compile/programs.hpp"
#include "machine/machine.hpp"
#include "world/strength.hpp"

namespace muster {

std::vector<double> Tolls::dealt(const Scenario& scenario, const State& end) const {
    std::vector<double> taken(scenario.parts.size());
    for (const auto& [pair, men] : men_) {
        taken[pair.first] += men;
    }
    std::vector<double> dealt(scenario.parts.size());
    for (const auto& [pair, men] : men_) {
        const auto [of, by] = pair;
        const double lost = strength_of(scenario, end, of).casualties() -
                            strength_of(scenario, scenario.initial, of).casualties();
        if (by >= 0 && men > 0 && lost > 0) {
            dealt[by] += lost * men / taken[of];
        }
    }
    return dealt;
}

std::vector<double> mean_dealt(const Scenario& scenario, std::uint64_t seed, int trials,
                               const std::function<void()>& check_in) {
    const Program program = compile_battle(scenario, Style::quiet);
    SeededChance chance;
    Machine machine(scenario, program, chance);
    std::vector<double> mean(scenario.parts.size());
    for (int trial = 0; trial < trials; ++trial) {
        check_in();
        Tolls tolls;
        machine.watch_harm([&](int by, int row, double men) {
            tolls.add(scenario.rows[by].troop, scenario.rows[row].troop, men);
        });
        chance.start(seed, trial);
        machine.reset();
        machine.finish();
        std::ranges::transform(mean, tolls.dealt(scenario, machine.board().state()), mean.begin(),
                               [&](double sum, double men) { return sum + men / trials; });
    }
    return mean;
}

}  // namespace muster
