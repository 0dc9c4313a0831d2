// A handful of dice and what is added to them.
#pragma once

#include <compare>
#include <limits>
#include <optional>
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
// Throws a Fault for a pool so large that only its successes can be counted.
void check_small_enough_to_add(const Pool& pool);
Pool shifted(Pool pool, double amount);
Pool combined(Pool pool, const Pool& other, int sign);
// What a book means by 2-8: dice with nothing added if any fit, or else the fewest that do.
std::optional<Pool> pool_with_range(int low, int high);

double lowest(const Pool& pool);
double highest(const Pool& pool);  // ignores explosions
std::string notation(const Pool& pool);

}  // namespace muster
