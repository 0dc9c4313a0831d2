#include "formula/values.hpp"

#include "input/diagnostics.hpp"
#include "input/limits.hpp"

#include <algorithm>
#include <cmath>

namespace muster {

const Names& type_names() {
    static const Names names{"number", "int", "bool", "word", "words", "map", "dice", "unit"};
    return names;
}

std::string a_type(Type type) {
    static const Names phrases{"a number", "a number", "true or false", "a word", "a set of words",
                               "a map",    "dice",     "a unit",        "nothing"};
    return phrases[static_cast<int>(type)];
}

Values::Values() {
    word("none");
    intern(Pool());
    intern(Collection());
}

int Values::word(std::string_view text) {
    const auto [found, fresh] = word_handles_.emplace(fold_key(text), words_.size());
    if (fresh) {
        words_.emplace_back(text);
    }
    return found->second;
}

int Values::intern(Pool pool) {
    check_pool(pool);
    std::erase_if(pool.groups, [](const DiceGroup& group) { return group.count == 0; });
    if (pool.groups.empty()) {
        pool = Pool{{}, lowest(pool)};
    }
    const auto [found, fresh] = dice_handles_.emplace(pool, dice_.size());
    if (fresh) {
        dice_.emplace_back(std::move(pool));
    }
    if (dice_.size() > limits::distinct_dice) {
        throw Fault("the rules have made more than {} different pools of dice",
                    format_count(limits::distinct_dice));
    }
    return found->second;
}

int Values::intern(Collection entries) {
    std::erase_if(entries, [](const auto& entry) { return entry.first == 0; });
    std::ranges::stable_sort(entries, {}, &Collection::value_type::first);
    const auto repeats = std::ranges::unique(entries, {}, &Collection::value_type::first);
    entries.erase(repeats.begin(), repeats.end());
    const auto [found, fresh] = collection_handles_.emplace(entries, collections_.size());
    if (fresh) {
        collections_.push_back(std::move(entries));
    }
    return found->second;
}

std::optional<double> Values::entry(double handle, double word) const {
    for (const auto& [key, number] : collection(handle)) {
        if (key == word) {
            return number;
        }
    }
    return std::nullopt;
}

std::string Values::text(Type type, double value) const {
    if (type == Type::words || type == Type::map) {
        Names parts;
        for (const auto& [key, number] : collection(value)) {
            parts.push_back(words_[key] + (type == Type::map ? " " + format_number(number) : ""));
        }
        return parts.empty() ? "none" : join(parts, ", ");
    }
    return type == Type::boolean ? (value != 0 ? "yes" : "no")
           : type == Type::word  ? spelling(value)
           : type == Type::dice  ? notation(dice(value).pool())
                                 : format_number(value);
}

}  // namespace muster
