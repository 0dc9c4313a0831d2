#include "machine/search.hpp"

#include <tuple>

namespace muster {

const Names& group_names() {
    static const Names names{"opponents", "enemies",        "enemy_units", "their_side",
                             "friends",   "friendly_units", "our_side",    "everyone",
                             "places",    "objectives"};
    return names;
}

bool has_turns_in(Group group, int row, const Scenario& scenario) {
    return group == Group::sides ? row >= row::first_side && row < row::first_unit
           : group == Group::all
               ? scenario.unit_rows().holds(row)
               : scenario.at(scenario.initial, row,
                             group == Group::heroes ? slot::hero : slot::troops) != 0;
}

Search::Search(Board& board) : board_(board) {
    const Scenario& scenario = board.scenario();
    std::ranges::fill(scenes_, std::vector<int>(scenario.unit_rows().end));
    for (int row = scenario.unit_rows().end - 1; row > row::nobody; --row) {
        for (int kind = 0; kind < std::ssize(scenes_); ++kind) {
            const auto group = static_cast<Group>(static_cast<int>(Group::all) + kind);
            scenes_[kind][row - 1] = has_turns_in(group, row, scenario) ? row : scenes_[kind][row];
        }
    }
}

bool Search::any_in_sight(int side) {
    Remembered& known = in_sight_[side];
    if (known.version != board_.field_version()) {
        known = {board_.field_version(), row::nobody};
        const Rows rows = board_.scenario().side_rows[side];
        for (int row = rows.first; row < rows.end && known.row == row::nobody; ++row) {
            known.row =
                board_.holds_ground(row) && !board_.is(row, slot::hidden) ? row : row::nobody;
        }
    }
    return known.row != row::nobody;
}

bool Search::is_member(Group group, int actor, int row) {
    const Scenario& scenario = board_.scenario();
    switch (group) {
        case Group::enemy_units:
            return board_.row_in(row, slot::ensign) == row && is_member(Group::enemies, actor, row);
        case Group::friendly_units:
            return board_.row_in(row, slot::ensign) == row &&
                   is_member(Group::friends, board_.row_in(actor, slot::ensign), row);
        case Group::enemies:
            return board_.holds_ground(row) &&
                   (!board_.is(row, slot::hidden) || !any_in_sight(board_.side_of(row)));
        case Group::friends:
            return board_.holds_ground(row) && row != actor;
        case Group::places:
            return scenario.battle.places[row - scenario.place_rows.first].kind !=
                   Place::Kind::waypoint;
        case Group::objectives:
            return board_.is(row, slot::objective);
        default:
            return board_.status(row) != Status::spare;
    }
}

int Search::next_in_a_search(Group group, int actor, int after) {
    if (group == Group::opponents) {
        return board_.scenario().unit_rows().holds(actor)
                   ? board_.field().next_opponent(actor, after)
                   : row::nobody;
    }
    const int side = board_.side_of(actor);
    if (side < 0 && group < Group::everyone) {
        return row::nobody;
    }
    const std::vector<int>& next = board_.scenario().next_in_seniority;
    // Everyone is one's own side, and then the other.
    const int first_side = group <= Group::their_side ? 1 - side : std::max(0, side);
    int row = after != row::nobody || group >= Group::places ? after : row::first_side + first_side;
    while (true) {
        const bool may_cross = group == Group::everyone && board_.side_of(row) == first_side;
        row = next[row] == row::nobody && may_cross ? next[row::first_side + 1 - first_side]
                                                    : next[row];
        if (row == row::nobody || is_member(group, actor, row)) {
            return row;
        }
    }
}

int Search::nearest_enemy(int actor) {
    if (!board_.scenario().unit_rows().holds(actor)) {
        return next(Group::enemies, actor, row::nobody);
    }
    return board_.field().nearest_enemy(actor, !any_in_sight(1 - board_.side_of(actor)));
}

int Search::nearest_part(int actor, const std::vector<int>& troops, bool or_routed) const {
    int nearest = row::nobody;
    std::tuple<bool, double, double> least;
    for (const int troop : troops) {
        const Rows parts = board_.scenario().parts[troop];
        for (int part = parts.first; part < parts.end; ++part) {
            const bool is_routed = board_.is(part, slot::routed);
            if (board_.row_in(part, slot::ensign) != part ||
                !(board_.is(part, slot::fighting) || (or_routed && is_routed))) {
                continue;
            }
            const std::tuple rating(is_routed, board_.field().remoteness(actor, part),
                                    board_.get(part, slot::seniority));
            if (nearest == row::nobody || rating < least) {
                nearest = part;
                least = rating;
            }
        }
    }
    return nearest != row::nobody ? board_.field().part_facing(actor, nearest) : nearest;
}

}  // namespace muster
