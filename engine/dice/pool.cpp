#include "dice/pool.hpp"

#include "input/diagnostics.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace muster {
namespace {

int extreme_face(const DiceGroup& group, bool is_top) {
    const int face = is_top ? group.top_face() : group.low_face;
    return group.reroll.once || !group.reroll.holds(face) ? face
           : is_top                                       ? group.reroll.low - 1
                                                          : group.reroll.high + 1;
}

double extreme(const Pool& pool, int direction) {
    double total = pool.bonus;
    for (const DiceGroup& group : pool.groups) {
        total += 1.0 * group.sign * group.times * group.kept() *
                 extreme_face(group, group.sign == direction);
    }
    return std::max(total, pool.least);
}

void check_rolls_end(const DiceGroup& group) {
    const Reroll& reroll = group.reroll;
    if (reroll.size() > 0 && (reroll.low < group.low_face || reroll.high > group.top_face())) {
        throw Fault("a d{} has no face {} to reroll", group.sides,
                    reroll.low < group.low_face ? reroll.low : reroll.high);
    }
    const int faces_left = group.sides - (reroll.once ? 0 : reroll.size());
    if (100L * faces_left < group.sides) {
        throw Fault("these dice would be rerolled for ever, or nearly; leave 1 face in 100");
    }
    if (group.explodes && group.most_explosions == 0 &&
        extreme_face(group, false) == group.top_face()) {
        throw Fault("{} would explode for ever", notation(Pool{{group.one_die()}}));
    }
    if (group.most_explosions > limits::explosions) {
        throw Fault("a cap on explosions is 1 to {}", limits::explosions);
    }
}

std::string notation(const DiceGroup& group) {
    std::string text = fmt::format("{}d{}", group.count == 1 ? "" : std::to_string(group.count),
                                   group.low_face == 1 ? std::to_string(group.sides) : "F");
    const Reroll& reroll = group.reroll;
    const char* mark = reroll.once ? "ro" : "r";
    if (reroll.size() > 2 && reroll.low == 1) {
        text += fmt::format("{}<={}", mark, reroll.high);
    } else if (reroll.size() > 2 && reroll.high == group.sides) {
        text += fmt::format("{}>={}", mark, reroll.low);
    } else {
        for (int face = reroll.low; face <= reroll.high; ++face) {
            text += fmt::format("{}{}", mark, face);
        }
    }
    text += group.explodes ? "!" : "";
    for (const auto& [suffix, number] :
         {std::pair("", group.most_explosions), std::pair("kh", group.keep),
          std::pair("kl", -group.keep), std::pair("dl", group.drop_lowest),
          std::pair("dh", group.drop_highest), std::pair("x", group.times > 1 ? group.times : 0)}) {
        text += number > 0 ? fmt::format("{}{}", suffix, number) : "";
    }
    return text;
}

}  // namespace

Kept DiceGroup::kept_of(std::int64_t rolled) const {
    const std::int64_t first = keep > 0 ? rolled - keep : drop_lowest;
    const std::int64_t end = keep < 0 ? -keep : rolled - drop_highest;
    const std::int64_t from = std::clamp<std::int64_t>(first, 0, rolled);
    return {from, std::clamp(end, from, rolled)};
}

DiceGroup DiceGroup::one_die() const {
    return {.sides = sides,
            .explodes = explodes,
            .most_explosions = most_explosions,
            .low_face = low_face,
            .reroll = reroll};
}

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
        if (group.times < 1 || group.times > limits::die_sides) {
            throw Fault("dice are multiplied by 1 to {}", format_count(limits::die_sides));
        }
        check_rolls_end(group);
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

Pool repeated(const Pool& pool, int times) {
    if (times < 0) {
        throw Fault("dice cannot be rolled fewer than 0 times");
    }
    Pool all{{}, pool.bonus * times};
    for (DiceGroup group : pool.groups) {
        const long dice = std::min(1L * group.count * times, limits::dice_in_a_group + 1L);
        group.count = group.keeps_all() ? static_cast<int>(dice) : group.count;
        all.groups.insert(all.groups.end(),
                          group.keeps_all() ? 1 : std::min(times, limits::dice_in_a_pool + 1),
                          group);
    }
    return all;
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

Pool pool_with_mean(double mean) {
    static constexpr std::array largest_first{12, 10, 8, 6, 4, 3, 2};
    const auto halves = static_cast<int>(std::clamp(2 * mean + 0.5, 0.0, 1e9));
    for (int bonus = 0; halves - 2 * bonus > 2; ++bonus) {
        for (const int sides : largest_first) {
            const auto [count, rest] = std::div(halves - 2 * bonus, sides + 1);
            // Halved dice are a nuisance in numbers.
            if (rest == 0 && (sides > 3 || count < sides)) {
                return {{{count, sides}}, 1.0 * bonus};
            }
        }
    }
    return {{}, std::floor(halves / 2.0)};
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
        text += notation(group);
    }
    if (pool.bonus != 0) {
        text += (pool.bonus > 0 ? "+" : "") + format_number(pool.bonus, 6);
    }
    return text;
}

}  // namespace muster
