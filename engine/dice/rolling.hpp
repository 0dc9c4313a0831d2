// Rolling a pool face by face.
#pragma once

#include "dice/chance.hpp"
#include "input/limits.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace muster {

inline int roll_face(const DiceGroup& group, Generator& generator) {
    return generator.face(group.sides) + group.low_face - 1;
}

template <class NextFace>
long roll_die(const DiceGroup& group, NextFace& next_face) {
    long sum = 0;
    for (int rolls = 1;; ++rolls) {
        int face = next_face(group);
        for (bool may = true; group.reroll.holds(face) && may; may = !group.reroll.once) {
            face = next_face(group);
        }
        sum += face;
        if (!group.explodes || face != group.top_face() ||
            (group.most_explosions != 0 && rolls > group.most_explosions)) {
            return sum;
        }
    }
}

template <class NextFace>
[[gnu::noinline]] long roll_and_keep(const DiceGroup& group, NextFace& next_face) {
    std::vector<long> dice(group.count);
    std::ranges::generate(dice, [&] { return roll_die(group, next_face); });
    std::ranges::sort(dice);
    const Kept kept = group.kept_of(group.count);
    return std::accumulate(dice.begin() + kept.first, dice.begin() + kept.end, 0L);
}

// Asks for faces in the order written, each die's extra rolls straight after it.
template <class NextFace>
double roll_pool(const Pool& pool, NextFace next_face) {
    long faces = 0;
    long dice = 0;
    for (const DiceGroup& group : pool.groups) {
        if (dice += group.count; dice > limits::dice_in_a_pool) [[unlikely]] {
            check_small_enough_to_add(pool);
        }
        long sum = 0;
        if (!group.keeps_all()) [[unlikely]] {
            sum = roll_and_keep(group, next_face);
        } else {
            for (int die = 0; die < group.count; ++die) {
                sum += roll_die(group, next_face);
            }
        }
        faces += sum * group.sign * group.times;
    }
    return std::max(pool.least, static_cast<double>(faces) + pool.bonus);
}

// Rolls without keeping the faces, for sampling.
class SeededChance final : public Chance {
public:
    void start(std::uint64_t seed, std::uint64_t trial) { generator_ = Generator(seed, trial); }
    bool was_asked() const { return asked_; }

    double total(Throw roll) override {
        asked_ = true;
        const auto next_face = [this](const DiceGroup& die) { return roll_face(die, generator_); };
        return roll_pool(roll.dice->pool(), next_face) + roll.bonus;
    }

private:
    Generator* generator_for_many() override {
        asked_ = true;
        return &generator_;
    }

    int plain_die(int sides) override {
        asked_ = true;
        return generator_.face(sides);
    }

    Generator generator_{0, 0};
    bool asked_ = false;
};

}  // namespace muster
