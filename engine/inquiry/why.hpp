// What decides a battle, found by experiment.
#pragma once

#include "analysis/contrast.hpp"
#include "analysis/scheduler.hpp"
#include "inquiry/factors.hpp"

namespace muster {

// What changes when a factor is taken away.
struct Cause {
    Factor factor;
    std::array<Estimate, 2> win;
    Estimate margin;
    bool picks_the_winner = false;
};

struct Explanation {
    Variant variant;  // with the changes that every row has
    Odds odds;
    std::size_t tried = 0;
    std::vector<Cause> causes;                           // largest first
    std::vector<std::pair<const Troop*, double>> dealt;  // by a unit and its copies; most first
};

// Where one factor is worth most, and least, to the side that has it, or else to the first.
struct Disagreement {
    Factor factor;
    std::size_t most_in = 0;
    double most = 0;
    std::size_t least_in = 0;
    double least = 0;
};

struct Why : Coverage {
    std::vector<Explanation> rows;
    std::vector<Disagreement> disagreements;  // largest first
};

Why why(const Question& question, const std::vector<Sweep>& sweeps, const Effort& effort);

}  // namespace muster
