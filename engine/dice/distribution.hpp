// The exact chances of a pool's totals.
#pragma once

#include "dice/pool.hpp"

#include <memory>

namespace muster {

// Totals are compared with this much slack, since a bonus may be a binary fraction.
constexpr double total_slack = 1e-9;

struct Outcome {
    double value = 0;
    double chance = 0;
};

// Lowest first. Explosions are followed until less than 1e-15 is left.
class Distribution {
public:
    explicit Distribution(const Pool& pool);

    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    double at_least(double total) const;
    double mean() const;

private:
    std::vector<Outcome> outcomes_;
    std::vector<double> tail_;
};

// The chances of 0 to `tries` successes.
std::vector<double> binomial(int tries, double chance);

// A pool that works out its distribution when first asked. Not for sharing between threads.
class Dice {
public:
    explicit Dice(Pool pool) : pool_(std::move(pool)) {}

    const Pool& pool() const { return pool_; }
    const Distribution& distribution() const;
    double mean() const;

private:
    Pool pool_;
    mutable std::shared_ptr<const Distribution> distribution_;
};

}  // namespace muster
