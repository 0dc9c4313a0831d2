// A handful of dice and what is added to them.
#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace muster {

// Those of some dice that count, as places from the lowest.
struct Kept {
    std::int64_t first = 0;
    std::int64_t end = 0;

    std::int64_t size() const { return end - first; }
};

// Faces that are rolled again.
struct Reroll {
    int low = 0;
    int high = -1;
    bool once = false;

    bool holds(int face) const { return face >= low && face <= high; }
    int size() const { return high - low + 1; }
    auto operator<=>(const Reroll&) const = default;
};

struct DiceGroup {
    int count = 1;
    int sides = 6;
    bool explodes = false;
    int keep = 0;  // the highest so many; negative for the lowest; 0 for all
    int sign = 1;
    int drop_lowest = 0;
    int drop_highest = 0;
    int most_explosions = 0;  // 0 for no limit
    int low_face = 1;         // -1 on a Fudge die
    int times = 1;
    Reroll reroll;

    int top_face() const { return low_face + sides - 1; }
    bool keeps_all() const { return (keep | drop_lowest | drop_highest) == 0; }
    Kept kept_of(std::int64_t rolled) const;
    int kept() const { return static_cast<int>(kept_of(count).size()); }
    DiceGroup one_die() const;
    // Whether its count, sides, sign and `explodes` say all that there is to say.
    bool is_plain() const { return *this == DiceGroup{count, sides, explodes, 0, sign}; }
    auto operator<=>(const DiceGroup&) const = default;
};

constexpr DiceGroup fudge_die{.sides = 3, .low_face = -1};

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
// The sum of so many rolls of it.
Pool repeated(const Pool& pool, int times);
// What a book means by 2-8: dice with nothing added if any fit, or else the fewest that do.
std::optional<Pool> pool_with_range(int low, int high);
// Dice that people own, with this mean to the nearest half and as little added as may be.
Pool pool_with_mean(double mean);

double lowest(const Pool& pool);
double highest(const Pool& pool);  // ignores explosions
std::string notation(const Pool& pool);

}  // namespace muster
