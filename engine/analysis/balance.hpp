// The number of men in one unit that makes a battle even.
#pragma once

#include "analysis/even.hpp"

namespace muster {

struct Balanced {
    RowName name;
    std::string unit;
    double count_given = 0;
    // The count nearest to even, if the odds cross one half.
    std::optional<Probe> even;
    // The least and the most that could be even, unless the odds leap past it.
    std::optional<std::array<double, 2>> range;
    std::vector<Probe> probes;  // by count
    std::string remark;
    Variant change;  // that gives the even count
};

struct Balance : Coverage {
    std::string battle;
    std::string side;
    std::vector<Balanced> rows;
};

Balance balance(const Question& question, const Node& unit, const Effort& effort);

}  // namespace muster
