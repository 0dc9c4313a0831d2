// The groups that formulas search.
#pragma once

#include "machine/board.hpp"

namespace muster {

// Those from `units` on are for scenes, and have no name in formulas.
enum class Group {
    enemies,
    friends,
    our_side,
    their_side,
    everyone,
    places,
    objectives,
    units,
    heroes,
    sides
};
const Names& group_names();

class Search {
public:
    explicit Search(Board& board) : board_(board), nearest_(board.scenario().rows.size()) {}

    // The first member after the row `after`, or nobody.
    int next(Group group, int actor, int after);

    int nearest_enemy(int actor) {
        Remembered& known = nearest_[actor];
        if (known.version != board_.field_version()) {
            known = {board_.field_version(), find_nearest_enemy(actor)};
        }
        return known.row;
    }

    // The nearest fighting part of these troops, or failing that a routed one if allowed.
    int nearest_part(int actor, const std::vector<int>& troops, bool or_routed) const;

private:
    struct Remembered {
        std::uint64_t version = 0;
        int row = 0;
    };

    bool is_member(Group group, int actor, int row);
    bool any_in_sight(int side);
    int find_nearest_enemy(int actor);

    Board& board_;
    std::vector<Remembered> nearest_;
    std::array<Remembered, 2> in_sight_;
};

}  // namespace muster
