// One unit's or hero's entry in a battle file.
#pragma once

#include "battle/likeness.hpp"

namespace muster {

Point read_point(const Node& node);
// "12", "round 12" or "20 min"
Moment read_moment(const Node& node);
// Words in a list, or in one text with commas between them.
std::vector<Node> read_words(const Node& node);

const Names& facing_names();
// The `orders` of a unit or a side.
std::vector<OrderLine> read_orders(Fields& fields, Diagnostics& problems);

enum class EntryKind { unit, hero, type };

// One troop for each copy. The names of other troops and places are left for the caller to find.
std::vector<Troop> read_troops(const Resolved& resolved, EntryKind kind,
                               const Vocabulary& vocabulary, Diagnostics& problems);

}  // namespace muster
