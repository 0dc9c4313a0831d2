// Duels between the troop types of a roster.
#pragma once

#include "analysis/question.hpp"

namespace muster {

constexpr double men_in_a_matrix = 100;

// A battle of two plain men, with the roster's types. Its settings may name any type, or the field.
Question roster_question(const Path& roster, const Library& library, const Node& columns = {});
// The sides of such a battle.
Node two_plain_men();
// Without those that it borrows from a ruleset.
std::vector<Troop> listed_types(const Question& roster, const Variant& variant = {});
// Those named, or all if none is. There must be enough to pair, and not too many.
std::vector<Troop> types_to_pair(const Question& roster, const Variant& variant,
                                 const Names& named);
// Its own count, if it states one.
double usual_count(const Troop& type);

struct Contingent {
    const Troop* type = nullptr;  // null for plain men
    double count = 0;
};

ScenarioPtr duel_of(const Question& roster, const Variant& variant, Contingent first,
                    Contingent second);
// Each pair of indexes below this, the smaller first.
std::vector<std::pair<std::size_t, std::size_t>> pairs_below(std::size_t size);

}  // namespace muster
