// A formula rolled once, or all its outcomes.
#pragma once

#include "analysis/account.hpp"

namespace muster {

struct Rolled {
    std::string dice;  // their notation, or the formula if it is more than dice
    Shown total;
    std::vector<Roll> rolls;
};

struct Spread {
    std::string dice;
    double mean = 0;
    std::vector<Outcome> outcomes;
};

// What its writer may have meant instead, if it is one that other programs read otherwise.
std::string hint_about(const Formula& formula);
// The scenario gives the formula its functions, tables and options.
Rolled roll_formula(const Scenario& scenario, const Formula& formula, const Luck& luck);
Spread spread_of(const Scenario& scenario, const Formula& formula);

}  // namespace muster
