// The number of men in one unit that makes a battle even.
#pragma once

#include "analysis/comparison.hpp"

namespace muster {

struct Probe {
    double count = 0;
    Probability win;   // of the unit's side
    double score = 0;  // with a draw as half a win
};

struct Balanced {
    std::string ruleset;
    std::string unit;
    double count_given = 0;
    // The count nearest to even, if the odds cross one half.
    std::optional<Probe> even;
    // The counts between those tried that are clearly not even.
    std::array<double, 2> range{};
    std::vector<Probe> probes;  // by count
    std::string remark;
};

struct Balance {
    std::string battle;
    std::string side;
    std::uint64_t seed = 0;
    std::vector<Balanced> rows;
    std::vector<Failure> failures;
    bool interrupted = false;
};

Balance balance(const Question& question, const Node& unit, const Effort& effort);

}  // namespace muster
