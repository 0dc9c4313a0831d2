// What is left of a unit, with its parts summed back into one.
#pragma once

#include "world/scenario.hpp"

namespace muster {

struct Strength {
    double count = 0;
    double standing = 0;
    double wounded = 0;
    double dead = 0;
    double fled = 0;       // of those standing
    double withdrawn = 0;  // likewise
    Status status = Status::destroyed;

    double casualties() const { return wounded + dead; }
    double in_the_fight() const { return standing - fled - withdrawn; }
};

Strength strength_of(const Scenario& scenario, const State& state, int troop);
// The men of a whole side.
Strength strength_of_side(const Scenario& scenario, const State& state, int side);
// The share of the first side that is still in the fight, less that of the second.
double margin_of(const std::array<Strength, 2>& sides);
double margin_of(const Scenario& scenario, const State& state);
const std::string& name_of(Status status);

}  // namespace muster
