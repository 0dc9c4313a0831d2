// The engine's values and handles as C++ types. Plugins include <muster/plugin.hpp>.
#pragma once

#include <muster/plugin.h>

#include <cstdint>
#include <type_traits>
#include <vector>

namespace muster {

enum class Unit : std::int32_t { nobody = MUSTER_NOBODY, battle = MUSTER_BATTLE };
enum class Word : std::int32_t { none };
enum class Dice : std::int32_t { none };
enum class Collection : std::int32_t { empty };  // a set of words, or a map
enum class Words : std::int32_t { empty };       // a set, in a struct of inputs or outputs
enum class Slot : std::int32_t {};
enum class Table : std::int32_t {};
enum class Column : std::int32_t { first };

using DiceGroup = muster_dice_group;

struct DiceParts {
    std::vector<DiceGroup> groups;
    double bonus = 0;
};

struct DiceOutcome {
    double total = 0;
    double chance = 0;
};

struct Entry {
    Word word = Word::none;
    double number = 0;
};

// Unwinds a routine whose question got no answer. It never leaves the plugin.
struct Unanswered {
    muster_status status;
};

template <class T>
constexpr muster_value to_value(T value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<std::int32_t>(value);
    } else {
        return static_cast<muster_value>(value);
    }
}

template <class T>
constexpr T from_value(muster_value value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(static_cast<std::int32_t>(value));
    } else {
        return static_cast<T>(value);
    }
}

}  // namespace muster
