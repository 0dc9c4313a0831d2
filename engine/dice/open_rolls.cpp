#include "dice/open_rolls.hpp"

#include "input/diagnostics.hpp"
#include "input/limits.hpp"
#include "input/text.hpp"

#include <cmath>
#include <sstream>

namespace muster {
namespace {

bool can_total(const Pool& pool, double total) {
    const Distribution distribution(pool);
    const auto& outcomes = distribution.outcomes();
    const bool listed = std::ranges::any_of(
        outcomes, [&](const Outcome& outcome) { return std::abs(outcome.value - total) < 1e-6; });
    const double faces = total - pool.bonus;
    const bool beyond_the_table = total > outcomes.back().value && faces == std::floor(faces) &&
                                  std::ranges::any_of(pool.groups, [](const DiceGroup& group) {
                                      return group.explodes && group.most_explosions == 0;
                                  });
    return listed || beyond_the_table;
}

}  // namespace

Roll roll_openly(const Pool& pool, Generator& generator) {
    Roll roll{notation(pool)};
    roll.total = roll_pool(pool, [&](const DiceGroup& die) {
        return roll.faces.emplace_back(roll_face(die, generator));
    });
    return roll;
}

double OpenChance::total(Throw roll) {
    faces_ += rolls_.emplace_back(answer(roll.pool())).faces.size();
    if (faces_ > limits::faces) {
        throw Fault("the account has more than {} dice in it; use --rounds, or odds",
                    format_count(limits::faces));
    }
    return rolls_.back().total;
}

void OpenChance::note_many(Throw roll, std::int64_t tries, std::optional<double> at_least,
                           double result) {
    const std::string dice =
        fmt::format("{} × {}", format_count(static_cast<double>(tries)), notation(roll.pool()));
    rolls_.push_back(
        {at_least ? fmt::format("{}, counting {} or more", dice, format_number(*at_least)) : dice,
         {},
         result});
}

TypedDice::TypedDice(std::string_view text) {
    std::string spaced;
    for (const char c : text) {
        spaced += c == ',' || c == ';' ? " " : c == '=' ? " = " : std::string(1, c);
    }
    std::istringstream words(spaced);
    for (std::string word; words >> word;) {
        const bool is_total = word == "=" && words >> word;
        // The faces of a Fudge die may be typed as they look.
        const auto number = parse_number(word == "+" || word == "-" ? word + "1" : word);
        if (!number) {
            throw BadDice("{} is not a face such as 6, or a total such as =16", in_quotes(word));
        }
        entries_.push_back({*number, is_total});
    }
}

Roll TypedDice::take(const Pool& pool) {
    Roll roll{notation(pool), {}, 0, true};
    if (next_ < entries_.size() && entries_[next_].is_total) {
        roll.total = entries_[next_++].number;
        if (!can_total(pool, roll.total)) {
            throw BadDice("{} cannot total {}", roll.dice, format_number(roll.total));
        }
        return roll;
    }
    roll.total = roll_pool(pool, [&](const DiceGroup& die) {
        const std::string sides = die.low_face == 1 ? std::to_string(die.sides) : "F";
        if (next_ == entries_.size() || entries_[next_].is_total) {
            throw BadDice("too few dice: {} needs a face for a d{} after the {} given", roll.dice,
                          sides, next_);
        }
        const double face = entries_[next_++].number;
        if (face < die.low_face || face > die.top_face() || face != std::floor(face)) {
            const bool may_be_a_total = roll.faces.empty() && can_total(pool, face);
            throw BadDice("a d{} cannot show {} (number {} of those given, for {}){}", sides,
                          format_number(face), next_, roll.dice,
                          may_be_a_total ? "; for a total, type =" + format_number(face) : "");
        }
        return roll.faces.emplace_back(static_cast<int>(face));
    });
    return roll;
}

void TypedDice::expect_all_used() const {
    if (next_ < entries_.size()) {
        throw BadDice("too many dice: the rules called for {} of the {} given, and {} is left over",
                      next_, entries_.size(), format_number(entries_[next_].number));
    }
}

}  // namespace muster
