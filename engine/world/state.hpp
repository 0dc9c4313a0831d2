// All that changes in a battle: rows of equal length, one double to a slot.
#pragma once

#include "formula/values.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// Units, heroes and places follow these.
namespace row {
enum : int { nobody, battle, first_side, first_unit = first_side + 2 };
}  // namespace row

// The engine's own slots. The description and the ruleset's attributes follow them.
namespace slot {
enum : int {
    count,
    standing,
    wounded,
    dead,
    status,
    fighting,
    routed,
    troops,
    hero,
    parts,
    whole,
    side,
    leader,
    commander,  // the leader, in the fight or not
    with,
    inside,
    order,
    aim,
    destination,
    x,
    y,
    facing_x,
    facing_y,
    moved,
    hidden,
    placed,
    terrain,
    enemy,
    general,
    goal,
    holds_goal,
    width,
    depth,
    grade,
    objective,
    holder,
    round,
    seconds,
    gap,
    day,
    idle,  // rounds in which nobody was hurt and nobody moved
    lost,
    hand,       // 1 or -1: a side's tie between right and left is settled this way
    seniority,  // any other tie goes to the least
    withdrawn,
    aloft,
    front,
    ensign,   // the part that moves and takes orders for all who stand in its ranks
    place,    // in those ranks, line by line
    columns,  // of places
    lines,
    apart,  // a part that has orders of its own, and does not rejoin the ranks
    builtin_count
};
}  // namespace slot

// Setting one of these changes no other cell, and nothing on the field.
constexpr bool stands_alone(int which) {
    return which >= slot::builtin_count || (which >= slot::order && which <= slot::destination);
}

// Words that are made first, in this order, so that their handles are known.
enum class Status { fighting = 1, routed, destroyed, waiting, spare, withdrawn };
enum class Aspect { front = 7, left, right, rear };
const Names& status_names();
const Names& aspect_names();

struct Slot {
    enum class Change {
        never,
        by_engine,
        by_rules,  // a step may set it, and the engine may too
        attribute,
    };

    std::string name;
    Type type = Type::number;
    Owner owner = Owner::unit;
    Change change = Change::never;
    bool harm = false;
    Names domain;  // the words that it can be, if they are known
    bool bookkeeping = false;
};

Named<Slot> builtin_slots();

struct Effect {
    int row = 0;
    int group = 0;
    int name = 0;
    double amount = 0;
    double seconds_left = 0;  // 0 for the whole battle
};

struct State {
    std::vector<double> cells;    // the rows, and then the cards left in each deck
    std::vector<Effect> effects;  // in order of row, group and name
};

struct Rows {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    bool holds(int row) const { return row >= first && row < end; }
};

}  // namespace muster
