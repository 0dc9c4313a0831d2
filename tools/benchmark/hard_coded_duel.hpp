// The baseline: examples/earthdawn-duel.yaml written straight into C++, with the engine's
// generator.
#pragma once

#include "dice/rolling.hpp"

#include <array>

namespace muster::benchmarks {

// Only these two units' steps are reached, since each breaks before its fourth Loss.
inline int roll_step(int step, Generator& dice) {
    constexpr int first_step = 11;
    static constexpr std::array<std::array<int, 3>, 14> sides_of_step{{{10, 8},
                                                                       {10, 10},
                                                                       {12, 10},
                                                                       {20, 4},
                                                                       {20, 6},
                                                                       {20, 8},
                                                                       {20, 10},
                                                                       {20, 12},
                                                                       {20, 6, 6},
                                                                       {20, 8, 6},
                                                                       {20, 10, 6},
                                                                       {20, 10, 8},
                                                                       {20, 10, 10},
                                                                       {20, 12, 10}}};
    int total = 0;
    for (const int sides : sides_of_step[step - first_step]) {
        for (int face = sides; face == sides && sides > 0; total += face) {
            face = dice.face(sides);
        }
    }
    return total;
}

// True if the Swordmasters win.
inline bool hard_coded_duel(std::uint64_t seed, std::uint64_t trial) {
    struct Unit {
        int maneuverability = 0;
        int excellent_on = 0;
        int loss_threshold = 0;
        int retreat = 0;
        int damage = 0;
        int losses = 0;
    };
    constexpr int attack_step = 24;
    constexpr int damage_step = 20;
    constexpr int armor = 10;
    constexpr int commander_die = 20;
    std::array units{Unit{15, 27, 14, 45}, Unit{11, 21, 16, 50}};
    Generator dice(seed, trial);
    while (true) {
        const int elves = roll_step(units[0].maneuverability, dice);
        const int orks = roll_step(units[1].maneuverability, dice);
        const int first = elves == orks ? dice.face(2) - 1 : elves > orks ? 0 : 1;
        for (const int actor : {first, 1 - first}) {
            Unit& target = units[1 - actor];
            const int attack = roll_step(attack_step - units[actor].losses, dice);
            if (attack < target.maneuverability) {
                continue;
            }
            const int blow = roll_step(damage_step - units[actor].losses, dice);
            const int points = std::max(0, blow - (attack >= target.excellent_on ? 0 : armor));
            if (points >= target.loss_threshold) {
                target.losses += points / target.loss_threshold;
                dice.face(commander_die);
            }
            target.damage += points;
            if (target.damage >= target.retreat) {
                return actor == 0;
            }
        }
    }
}

}  // namespace muster::benchmarks
