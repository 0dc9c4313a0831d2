// What a side should do.
#pragma once

#include "analysis/scheduler.hpp"
#include "inquiry/plans.hpp"

namespace muster {

struct Advised {
    Variant variant;  // with the changes that every row has
    ScenarioPtr scenario;
    std::size_t tried = 0;
    BattlePlan plan;  // empty if nothing beats the file's own
    Probability before;
    Probability after;
    Probability gain;
    Probability margin;  // what that gains
};

struct Advice : Coverage {
    int side = 0;
    std::vector<Advised> rows;
};

Advice advise(const Question& question, const Node& side, const std::vector<Sweep>& sweeps,
              const Effort& effort);

}  // namespace muster
