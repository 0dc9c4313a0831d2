#include "dice/pool.hpp"

#include "input/diagnostics.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"

#include <array>
#include <cmath>

namespace muster {
namespace {

double extreme(const Pool& pool, int direction) {
    double total = pool.bonus;
    for (const DiceGroup& group : pool.groups) {
        total += 1.0 * group.sign * group.kept() * (group.sign == direction ? group.sides : 1);
    }
    return std::max(total, pool.least);
}

}  // namespace

void check_small_enough_to_add(const Pool& pool) {
    long dice = 0;
    for (const DiceGroup& group : pool.groups) {
        dice += group.count;
    }
    if (dice > limits::dice_in_a_pool) {
        throw Fault("a pool that is added up holds at most {} dice",
                    format_count(limits::dice_in_a_pool));
    }
}

void check_pool(const Pool& pool) {
    if (pool.groups.size() > limits::dice_in_a_pool) {
        check_small_enough_to_add(pool);
    }
    for (const DiceGroup& group : pool.groups) {
        if (group.count < 0 || group.count > limits::dice_in_a_group) {
            throw Fault("a pool holds 0 to {} dice", format_count(limits::dice_in_a_group));
        }
        if (group.sides < 1 || group.sides > limits::die_sides) {
            throw Fault("a die has 1 to {} sides", format_count(limits::die_sides));
        }
        if (group.explodes && group.sides == 1) {
            throw Fault("d1! would explode for ever");
        }
    }
    if (!std::isfinite(pool.bonus) || std::isnan(pool.least) || pool.least > limits::stat) {
        throw Fault("what is added to these dice is not a number");
    }
}

Pool shifted(Pool pool, double amount) {
    pool.bonus += amount;
    pool.least += amount;
    return pool;
}

Pool combined(Pool pool, const Pool& other, int sign) {
    if (other.groups.empty()) {
        return shifted(std::move(pool), sign * lowest(other));
    }
    if (pool.groups.empty() && sign > 0) {
        return shifted(other, lowest(pool));
    }
    // A floor under one part says nothing about the sum.
    pool.least = Pool().least;
    pool.bonus += sign * other.bonus;
    for (DiceGroup group : other.groups) {
        group.sign *= sign;
        pool.groups.push_back(group);
    }
    return pool;
}

std::optional<Pool> pool_with_range(int low, int high) {
    static constexpr std::array largest_first{100, 20, 12, 10, 8, 6, 4};
    const auto fitting = [&](int sides) {
        const int count = (high - low) / (sides - 1);
        return low < high && (high - low) % (sides - 1) == 0 && count <= std::max(1, low)
                   ? std::optional(Pool{{{count, sides}}, 1.0 * (low - count)})
                   : std::nullopt;
    };
    for (const bool may_add : {false, true}) {
        for (const int sides : largest_first) {
            if (const auto pool = fitting(sides); pool && (may_add || pool->bonus == 0)) {
                return pool;
            }
        }
    }
    // Halved dice are rolled alone, or with nothing added.
    for (const int sides : {3, 2}) {
        if (const auto pool = fitting(sides);
            pool && (pool->groups[0].count == 1 || pool->bonus == 0)) {
            return pool;
        }
    }
    return std::nullopt;
}

double lowest(const Pool& pool) {
    return extreme(pool, -1);
}

double highest(const Pool& pool) {
    return extreme(pool, 1);
}

std::string notation(const Pool& pool) {
    if (pool.groups.empty()) {
        return format_number(lowest(pool), 6);
    }
    std::string text;
    for (const DiceGroup& group : pool.groups) {
        text += group.sign < 0 ? "-" : text.empty() ? "" : "+";
        text += fmt::format("{}d{}{}", group.count == 1 ? "" : std::to_string(group.count),
                            group.sides, group.explodes ? "!" : "");
        if (group.keep != 0) {
            text += fmt::format("k{}{}", group.keep > 0 ? 'h' : 'l', std::abs(group.keep));
        }
    }
    if (pool.bonus != 0) {
        text += (pool.bonus > 0 ? "+" : "") + format_number(pool.bonus, 6);
    }
    return text;
}

}  // namespace muster
