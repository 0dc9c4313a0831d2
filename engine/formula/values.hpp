// Every value in a battle is a double. Words, dice, sets and maps are handles into this store.
#pragma once

#include "dice/distribution.hpp"
#include "input/text.hpp"

#include <cmath>
#include <map>
#include <unordered_map>

namespace muster {

enum class Type {
    number,
    integer,
    boolean,
    word,
    words,
    map,
    dice,
    unit,
    zero,  // the output of a step that never runs, which suits any type
};

// As files spell them, in the order of `Type`.
const Names& type_names();
// "a number"
std::string a_type(Type type);
inline bool is_numeric(Type type) {
    return type <= Type::boolean || type == Type::zero;
}

// Rounding allows for binary error, and never gives -0, so that equal states have equal bits.
inline double floor_leniently(double value) {
    constexpr double all_whole_from = 4e15;
    const double nudged = value + 1e-9;
    if (!(nudged > -all_whole_from && nudged < all_whole_from)) {
        return value;
    }
    const auto whole = static_cast<double>(static_cast<long>(nudged));
    return whole > nudged ? whole - 1 : whole;
}

inline double round_half_up(double value) {
    return floor_leniently(value + 0.5);
}

inline double ceil_leniently(double value) {
    return 0 - floor_leniently(-value);
}

// Words and their numbers, ordered by word. In a set every number is 1.
using Collection = std::vector<std::pair<int, double>>;

// Equal values get equal handles, and 0 is always the empty one. Each thread works on a copy.
class Values {
public:
    Values();

    int word(std::string_view text);
    const std::string& spelling(double word) const { return words_[index(word)]; }
    std::size_t word_count() const { return words_.size(); }

    int intern(Pool pool);
    const Dice& dice(double handle) const { return *dice_[index(handle)]; }

    int intern(Collection entries);
    const Collection& collection(double handle) const { return collections_[index(handle)]; }
    std::optional<double> entry(double handle, double word) const;

    // Whether a number from a plugin or a save can be a value of this type. Not for units.
    bool holds(Type type, double value) const {
        if (is_numeric(type)) {
            return std::isfinite(value);
        }
        const std::size_t size = type == Type::word   ? words_.size()
                                 : type == Type::dice ? dice_.size()
                                                      : collections_.size();
        return value >= 0 && value < static_cast<double>(size) && value == static_cast<int>(value);
    }

    // Not for units, whose names the store does not know.
    std::string text(Type type, double value) const;

private:
    // Copies its dice, since each works out its distribution on demand.
    struct Owned : std::unique_ptr<Dice> {
        explicit Owned(Pool pool) : unique_ptr(std::make_unique<Dice>(std::move(pool))) {}
        Owned(const Owned& other) : unique_ptr(std::make_unique<Dice>(*other)) {}
        Owned(Owned&&) = default;
        Owned& operator=(Owned&&) = default;
        Owned& operator=(const Owned& other) { return *this = Owned(other); }
        ~Owned() = default;
    };

    static std::size_t index(double handle) { return static_cast<int>(handle); }

    Names words_;
    std::unordered_map<std::string, int> word_handles_;
    std::vector<Owned> dice_;
    std::map<Pool, int> dice_handles_;
    std::vector<Collection> collections_;
    std::map<Collection, int> collection_handles_;
};

}  // namespace muster
