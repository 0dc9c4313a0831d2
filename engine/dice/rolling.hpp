// Rolling a pool face by face, and the seeded generator that usually supplies the faces.
#pragma once

#include "dice/chance.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace muster {

// SplitMix64, with Lemire's unbiased bounded integers: the same faces on every machine.
class Generator {
public:
    Generator(std::uint64_t seed, std::uint64_t trial) : state_(mix(mix(seed) + trial)) {}

    // Its place in the stream, for a save.
    std::uint64_t place() const { return state_; }
    void go_to(std::uint64_t place) { state_ = place; }

    int face(int sides) {
        const auto bound = static_cast<std::uint32_t>(sides);
        std::uint64_t product = next() * bound;
        if (static_cast<std::uint32_t>(product) < bound) [[unlikely]] {
            while (static_cast<std::uint32_t>(product) < -bound % bound) {
                product = next() * bound;
            }
        }
        return static_cast<int>(product >> 32) + 1;
    }

private:
    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15) >> 32; }

    std::uint64_t state_;
};

template <class NextFace>
long roll_die(const DiceGroup& group, NextFace& next_face) {
    int face = next_face(group.sides);
    long sum = face;
    while (group.explodes && face == group.sides) {
        sum += face = next_face(group.sides);
    }
    return sum;
}

template <class NextFace>
[[gnu::noinline]] long roll_and_keep(const DiceGroup& group, NextFace& next_face) {
    std::vector<long> dice(group.count);
    std::ranges::generate(dice, [&] { return roll_die(group, next_face); });
    std::ranges::sort(dice);
    const auto first = group.keep > 0 ? dice.end() - group.kept() : dice.begin();
    return std::accumulate(first, first + group.kept(), 0L);
}

// Asks for faces in the order written, each die's extra rolls straight after it.
template <class NextFace>
double roll_pool(const Pool& pool, NextFace next_face) {
    long faces = 0;
    for (const DiceGroup& group : pool.groups) {
        long sum = 0;
        if (group.keep != 0) [[unlikely]] {
            sum = roll_and_keep(group, next_face);
        } else {
            for (int die = 0; die < group.count; ++die) {
                sum += roll_die(group, next_face);
            }
        }
        faces += group.sign * sum;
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
        const auto next_face = [this](int sides) { return generator_.face(sides); };
        return roll_pool(roll.dice->pool(), next_face) + roll.bonus;
    }

private:
    int plain_die(int sides) override {
        asked_ = true;
        return generator_.face(sides);
    }

    Generator generator_{0, 0};
    bool asked_ = false;
};

}  // namespace muster
