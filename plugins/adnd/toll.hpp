// Rolled hits fall on one man until he drops, so a unit never has more than one who is partly hurt.
#pragma once

#include <muster/plugin.hpp>

namespace adnd {

struct Blows {
    std::int64_t hits;
    muster::Dice damage;
    double multiplier = 1;
    int men;  // on whom they fall
    bool carry_over = false;
    muster::Unit of = muster::the_target;
};

struct Victim {
    double hit_points = 0;  // not yet rolled if 0
    double hurt = 0;
};

struct Toll {
    int kills = 0;
    double points = 0;
    Victim survivor;
};

Toll take_toll(const muster::Call& call, const Blows& blows, muster::Dice hit_dice, Victim first);

}  // namespace adnd
