#include "analysis/odds.hpp"

#include "analysis/sampling.hpp"
#include "analysis/solver.hpp"

#include <random>
#include <thread>

namespace muster {

int Effort::workers() const {
    return threads > 0 ? threads
                       : static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

std::uint64_t draw_seed() {
    return std::random_device()() % 1'000'000;
}

const Names& method_names() {
    static const Names names{"sampled", "exact", "deterministic"};
    return names;
}

Probability Odds::chance(double weight) const {
    return method == Method::sampled ? sampled_chance(weight, tally.total)
                                     : Probability{weight, weight, weight};
}

Odds find_odds(const ScenarioPtr& scenario, const Effort& effort) {
    Odds odds = effort.exact ? solve_battle(scenario, effort) : sample_battle(scenario, effort);
    odds.seed = effort.seed;
    return odds;
}

}  // namespace muster
