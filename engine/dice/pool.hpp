// A handful of dice and what is added to them.
#pragma once

#include <compare>
#include <limits>
#include <string>
#include <vector>

namespace muster {

struct DiceGroup {
    int count = 1;
    int sides = 6;
    bool explodes = false;
    int keep = 0;  // the highest so many; negative for the lowest; 0 for all
    int sign = 1;

    int kept() const { return keep == 0 ? count : std::min(count, keep < 0 ? -keep : keep); }
    auto operator<=>(const DiceGroup&) const = default;
};

struct Pool {
    std::vector<DiceGroup> groups;
    double bonus = 0;
    double least = -std::numeric_limits<double>::infinity();

    auto operator<=>(const Pool&) const = default;
};

// Throws a Fault for dice that cannot be rolled, or are past a limit.
void check_pool(const Pool& pool);
Pool shifted(Pool pool, double amount);
Pool combined(Pool pool, const Pool& other, int sign);

double lowest(const Pool& pool);
double highest(const Pool& pool);  // ignores explosions
std::string notation(const Pool& pool);

}  // namespace muster
