#include "machine/search.hpp"

#include <limits>

namespace muster {

const Names& group_names() {
    static const Names names{"enemies",  "friends", "our_side",  "their_side",
                             "everyone", "places",  "objectives"};
    return names;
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

inline bool Search::is_member(Group group, int actor, int row) {
    const Scenario& scenario = board_.scenario();
    switch (group) {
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
        case Group::heroes:
            return board_.is(row, slot::hero);
        case Group::units:
            return board_.is(row, slot::troops) && board_.status(row) != Status::spare;
        default:
            return board_.status(row) != Status::spare;
    }
}

int Search::next(Group group, int actor, int after) {
    const Scenario& scenario = board_.scenario();
    Rows rows = scenario.unit_rows();
    if (group == Group::heroes) {
        rows.first = scenario.hero_rows[after + 1 < scenario.hero_rows[0].end ? 0 : 1].first;
    } else if (group <= Group::their_side) {
        const int side = board_.side_of(actor);
        const bool own = group == Group::friends || group == Group::our_side;
        rows = side < 0 ? Rows() : scenario.side_rows[own ? side : 1 - side];
    } else if (group == Group::places || group == Group::objectives) {
        rows = scenario.place_rows;
    } else if (group == Group::sides) {
        rows = {row::first_side, row::first_unit};
    }
    for (int row = std::max(rows.first, after + 1); row < rows.end; ++row) {
        if (is_member(group, actor, row)) {
            return row;
        }
    }
    return row::nobody;
}

int Search::find_nearest_enemy(int actor) {
    const int side = board_.side_of(actor);
    if (side < 0) {
        return row::nobody;
    }
    const Point here = board_.position(actor);
    int nearest = row::nobody;
    double least = std::numeric_limits<double>::infinity();
    double reach = least;
    board_.sweep(1 - side, here.x, reach, [&](int row) {
        if (!board_.is(row, slot::fighting)) {
            return;
        }
        const Point line = board_.position(row) - here;
        const double squared = line.dot(line);
        if ((squared < least || (squared == least && row < nearest)) &&
            is_member(Group::enemies, actor, row)) {
            nearest = row;
            least = squared;
            reach = std::sqrt(squared) + 1e-6;
        }
    });
    return nearest;
}

int Search::nearest_part(int actor, const std::vector<int>& troops, bool or_routed) const {
    int nearest = row::nobody;
    std::pair<bool, double> least;
    for (const int troop : troops) {
        const Rows parts = board_.scenario().parts[troop];
        for (int part = parts.first; part < parts.end; ++part) {
            const Point line = board_.position(part) - board_.position(actor);
            const std::pair rating(board_.is(part, slot::routed), line.dot(line));
            if ((board_.is(part, slot::fighting) || (or_routed && rating.first)) &&
                (nearest == row::nobody || rating < least)) {
                nearest = part;
                least = rating;
            }
        }
    }
    return nearest;
}

}  // namespace muster
