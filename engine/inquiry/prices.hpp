// What each troop type should cost, for equal budgets to give even fights.
#pragma once

#include "analysis/pairings.hpp"
#include "analysis/scheduler.hpp"

namespace muster {

struct Price {
    std::string type;
    std::optional<Bounded> cost;  // none if no count is even against any other type
    std::optional<double> stated;
};

// A pair whose armies of equal cost are not even. The first is the favourite.
struct Misfit {
    std::array<std::string, 2> types;
    std::array<double, 2> counts{};
    Probability win;
    Probability draw;
};

struct PriceList {
    RowName name;
    double budget = 0;
    std::vector<Price> prices;
    std::vector<Misfit> misfits;  // the worst first
};

struct Prices : Coverage {
    std::string name;
    bool hides_range = false;  // some shoot or ride, and the duels start in contact
    std::vector<PriceList> rows;
};

Prices price(const Question& roster, const Names& types, std::optional<double> budget,
             const std::vector<Sweep>& sweeps, const Effort& effort);
// How many plain men make an even fight against one of this type, in a unit of so many.
std::optional<double> worth_in_plain_men(const Question& roster, const Variant& variant,
                                         Contingent men, Scheduler& scheduler);

}  // namespace muster
