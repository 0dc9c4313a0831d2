// Who dealt the casualties.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// Blows that land together can fell one man twice, and the wounded may get up again. So each
// unit's casualties in the end are shared out by the tolls that were taken of it.
class Tolls {
public:
    void add(int by_troop, int of_troop, double men) { men_[{of_troop, by_troop}] += men; }
    // By troop.
    std::vector<double> dealt(const Scenario& scenario, const State& end) const;

private:
    std::map<std::pair<int, int>, double> men_;
};

// The mean for each troop, over the first trials of a seed.
std::vector<double> mean_dealt(const Scenario& scenario, std::uint64_t seed, int trials,
                               const std::function<void()>& check_in);

}  // namespace muster
