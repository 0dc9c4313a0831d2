// The attack roll, and how many hits it gives.
#pragma once

#include <muster/plugin.hpp>

namespace zoroaster {

struct Attack {
    double bonus, armor_class, margin_per_hit = 0;
};

struct Hits {
    std::int64_t hits;
};

class AttackDie {
public:
    explicit AttackDie(const muster::Loader& load);

    Hits attack_roll(const muster::Call& call, Attack attack) const;
    double mean_hits(Attack attack) const;

private:
    double hits_on(double face, const Attack& attack) const;

    int sides_;
    double always_misses_;
    double always_hits_;
    muster::Dice die_;
};

}  // namespace zoroaster
