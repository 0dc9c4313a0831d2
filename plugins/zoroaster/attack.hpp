// The attack roll, and how many hits it gives.
#pragma once

#include <muster/plugin.hpp>

namespace zoroaster {

// Both routines take the bonus, the armor class and the margin that earns another hit.
class AttackDie {
public:
    explicit AttackDie(const muster::Loader& load);

    void roll(const muster::Call& call) const;
    void mean_hits(const muster::Call& call) const;

private:
    double hits_on(double face, double face_needed, double margin_per_hit) const;

    int sides_;
    double always_misses_;
    double always_hits_;
    muster::Dice die_;
};

}  // namespace zoroaster
