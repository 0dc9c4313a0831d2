// Every troop type of a roster against every other.
#pragma once

#include "analysis/comparison.hpp"

namespace muster {

struct Matrix {
    struct Meeting {
        Probability win;  // of the row's type
        Probability draw;
    };

    struct Grid {
        std::string ruleset;
        std::vector<std::vector<std::optional<Meeting>>> cells;  // empty where not yet fought
    };

    std::string name;
    Names types;
    std::vector<double> counts;
    std::uint64_t seed = 0;
    std::vector<Grid> grids;
    std::vector<Failure> failures;
    bool interrupted = false;
};

constexpr double men_in_a_matrix = 100;

// A battle of two plain men, with the roster's types. Its settings may name any type, or the field.
Question roster_question(const Path& roster, const Library& library);
// Without those that it borrows from a ruleset.
std::vector<Troop> listed_types(const Question& roster);
Matrix matrix(const Question& roster, const Effort& effort);

}  // namespace muster
