// Every troop type of a roster against every other.
#pragma once

#include "analysis/pairings.hpp"
#include "analysis/scheduler.hpp"

namespace muster {

struct Matrix : Coverage {
    struct Meeting {
        Probability win;  // of the row's type
        Probability draw;
    };

    struct Grid {
        RowName name;
        std::vector<std::vector<std::optional<Meeting>>> cells;  // empty where not yet fought
    };

    std::string name;
    Names types;
    std::vector<double> counts;
    std::optional<double> budget;
    std::vector<Grid> grids;
};

// With a budget, each type has as many men as that buys.
Matrix matrix(const Question& roster, const Names& types, std::optional<double> budget,
              const Effort& effort);

}  // namespace muster
