// The seeded source of faces.
#pragma once

#include <cstdint>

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

    // How many of `tries` succeed, in a time that hardly grows with their number.
    std::int64_t binomial(std::int64_t tries, double chance);

private:
    double fraction();
    double few_successes(double tries, double chance);
    double many_successes(double tries, double chance);

    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15) >> 32; }

    std::uint64_t state_;
};

}  // namespace muster
