// Rolled hits fall on one man until he drops, so a unit never has more than one who is partly hurt.
#pragma once

#include <muster/plugin.hpp>

namespace adnd {

struct Blows {
    double hits = 0;
    muster::Dice damage{};
    double multiplier = 1;
    bool carry_over = false;
    int men = 0;  // on whom they fall
    muster::Dice hit_points{};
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

Toll take_toll(const muster::Call& call, const Blows& blows, Victim first);

}  // namespace adnd
