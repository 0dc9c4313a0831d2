#include "averages.hpp"

#include <cmath>
#include <cstdint>
#include <map>
#include <stdexcept>

namespace adnd {
namespace {

// Points are counted in millionths, so that stated fractions such as 4.5 add up exactly.
constexpr double grains_per_point = 1e6;
constexpr double most_points = 1e6;
constexpr std::int64_t most_sums = 20'000'000;

std::int64_t grains(double points) {
    if (points > most_points) {
        throw std::range_error("damage and hit points cannot be more than 1,000,000");
    }
    return std::llround(points * grains_per_point);
}

}  // namespace

Outcomes points_of(const muster::Call& call, muster::Dice dice, double multiplier) {
    Outcomes outcomes = call.outcomes(dice);
    if (outcomes.empty()) {
        outcomes.push_back({0, 1});
    }
    for (auto& outcome : outcomes) {
        outcome.total = at_least_one(multiplier * at_least_one(outcome.total));
    }
    return outcomes;
}

// A man takes one more hit for every running total of damage, 0 included, that leaves him alive.
// So the answer is the sum, over totals, of the chance of passing through it and of surviving it.
double expected_hits(const Outcomes& damage, const Outcomes& hit_points) {
    std::map<std::int64_t, double> passes_through{{0, 1.0}};
    auto weakest_alive = hit_points.begin();
    double survives = 1;
    double hits = 0;
    for (std::int64_t sums = 0; sums < most_sums; sums += std::ssize(damage)) {
        const auto [total, chance] = *passes_through.begin();
        passes_through.erase(passes_through.begin());
        while (grains(weakest_alive->total) <= total) {
            survives -= weakest_alive->chance;
            if (++weakest_alive == hit_points.end()) {
                return hits;
            }
        }
        hits += chance * survives;
        for (const auto& blow : damage) {
            passes_through[total + grains(blow.total)] += chance * blow.chance;
        }
    }
    throw std::range_error(
        "the hit points are too many to count hit by hit; try overkill: carried");
}

}  // namespace adnd
