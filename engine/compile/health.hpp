// How hurt one creature is, as a share that means the same under every ruleset. It has lost the
// part of it that is not standing, and whatever the ruleset's term `health_lost` adds.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// Empty if the ruleset has no such term.
Formula health_formula(const Ruleset& rules);

struct Health {
    double lost = 0;
    int tally = -1;    // the lasting attribute that counts it, if one does
    double point = 0;  // the share that one of that stands for
};

// By troop. It is blank for a troop of several.
std::vector<Health> health_of(const Scenario& scenario, const State& state);
// The ruleset that an attribute is stated under, and its name there. What was borrowed is filed
// under its lender, so that it outlasts the house rule.
std::pair<std::string, std::string> filed_as(const Ruleset& rules, int attribute);

}  // namespace muster
