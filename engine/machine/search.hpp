// The groups that formulas search.
#pragma once

#include "machine/board.hpp"

namespace muster {

// Those from `all` on are for scenes, which go by the rows, and have no name in formulas. The
// others are searched from the most senior.
enum class Group {
    opponents,
    enemies,
    enemy_units,
    their_side,
    friends,
    friendly_units,
    our_side,
    everyone,
    places,
    objectives,
    all,
    units,
    heroes,
    sides
};
const Names& group_names();

// In a scene of this group, unless it is a spare row.
bool has_turns_in(Group group, int row, const Scenario& scenario);

class Search {
public:
    explicit Search(Board& board);

    // The member after the row `after`, or nobody.
    int next(Group group, int actor, int after) {
        return group >= Group::all ? next_in_a_scene(group, after)
                                   : next_in_a_search(group, actor, after);
    }
    int nearest_enemy(int actor);
    // The nearest fighting part of these troops, or failing that a routed one if allowed.
    int nearest_part(int actor, const std::vector<int>& troops, bool or_routed) const;

private:
    struct Remembered {
        std::uint64_t version = 0;
        int row = 0;
    };

    bool is_member(Group group, int actor, int row);
    bool any_in_sight(int side);
    int next_in_a_search(Group group, int actor, int after);
    int next_in_a_scene(Group group, int after) const {
        const std::vector<int>& next =
            scenes_[static_cast<int>(group) - static_cast<int>(Group::all)];
        int row = next[after];
        while (board_.status(row) == Status::spare) {
            row = next[row];
        }
        return row;
    }

    Board& board_;
    std::array<Remembered, 2> in_sight_;
    std::array<std::vector<int>, 4> scenes_;  // the next row of each kind, after any row
};

}  // namespace muster
