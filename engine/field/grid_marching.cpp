// The `move` and `face` stages on a grid. Those who move together take one step each in turn.
#include "field/grid_field.hpp"

namespace muster::grid {

Heading GridField::bearing(int a, int b) const {
    return Pose{{}, pieces_.heading_of(a)}.bearing(
        pieces_.area_of(a).offset_to(pieces_.area_of(b)));
}

// The row of squares that it makes for, if it is moving away.
Area GridField::edge_for(const Move& move) const {
    const bool from_a_side = move.goal >= row::first_side && move.goal < row::first_unit;
    const Heading way =
        opposite(from_a_side ? pieces_.heading_of(cells_.whole(move.row, slot::side))
                             : bearing(move.row, move.goal));
    const Area outside = grid_.board().beyond(way);
    return {step(outside.low, way, -1), step(outside.high, way, -1)};
}

void GridField::plan(Walker& walker) {
    const Move& move = walker.move;
    muster_errand errand = errand_of(move.row, move.goal);
    errand.flying = move.flying;
    if (move.kind == Move::Kind::away) {
        errand.goal = MUSTER_ONTO;
    } else if (move.around && errand.goal == MUSTER_CONTACT) {
        errand.goal = MUSTER_FLANK;
    }
    const Way& way = pathfinder_.find(
        errand, move.kind == Move::Kind::away ? edge_for(move) : pieces_.area_of(move.goal));
    walker.route.assign(way.poses.rbegin(), way.poses.rend());
}

// Goes on to the next square of its route on which it can stand, and returns whether it did.
// However slow it is, a unit can go one square.
bool GridField::walk(Walker& walker, std::vector<int>& leavers) {
    // The end of a route is found afresh at each step, since the goal may be moving too.
    constexpr std::size_t last_steps = 8;
    const Move& move = walker.move;
    const Square here = pieces_.area_of(move.row).low;
    const bool goes_away = move.kind == Move::Kind::away;
    if (goes_away && edge_for(move).contains(here)) {
        if (move.leaves && cells_.is(move.row, slot::fighting) &&
            (!walker.has_moved || walker.left >= grid_.metres())) {
            leavers.push_back(move.row);
        }
        return false;
    }
    if (!goes_away && ((move.stop > 0 && distance(move.row, move.goal) <= move.stop) ||
                       (walker.has_moved && !move.flying && engaged(move.row, {})))) {
        return false;
    }
    const auto is_taken = [&](Pose pose) {
        return pieces_.look(move.row, pose.square).occupant != row::nobody;
    };
    if (walker.route.size() <= last_steps ||
        std::any_of(walker.route.end() - 3, walker.route.end(), is_taken)) {
        plan(walker);
    }
    muster_errand errand = errand_of(move.row, move.goal);
    errand.flying = move.flying;
    double metres = 0;
    for (Square last = here; !walker.route.empty();) {
        const Pose pose = walker.route.back();
        walker.route.pop_back();
        if (std::exchange(last, pose.square) == pose.square) {
            continue;
        }
        walker.left -= pathfinder_.entry_cost(errand, pose.square) * grid_.metres();
        metres += grid_.metres();
        if (walker.left < -graze && walker.has_moved) {
            return false;
        }
        if (!is_taken(pose) && pieces_.look(move.row, pose.square).closed == 0) {
            pieces_.put(move.row, pose);
            cells_.set(move.row, slot::moved, cells_.get(move.row, slot::moved) + metres);
            return walker.has_moved = true;
        }
    }
    return false;
}

bool GridField::march(std::span<const Move> moves, std::vector<int>& leavers) {
    settle();
    std::vector<Walker> walkers;
    for (const Move& move : moves) {
        const bool turns = move.kind == Move::Kind::turn;
        if (pieces_.host_of(move.row) == move.row && move.goal != move.row &&
            !scenario_.footprint(move.row).is_fixed && (turns || move.distance > 0)) {
            walkers.push_back({move, move.distance, false, turns});
        }
    }
    // Those in front clear the way for the rest.
    std::ranges::stable_sort(walkers, {}, [&](const Walker& walker) {
        const Move& move = walker.move;
        const bool goes_away = move.kind == Move::Kind::away;
        return std::tuple(!goes_away,
                          steps_apart(pieces_.area_of(move.row),
                                      goes_away ? edge_for(move) : pieces_.area_of(move.goal)),
                          cells_.get(move.row, slot::seniority));
    });
    for (bool goes_on = true; std::exchange(goes_on, false);) {
        for (Walker& walker : walkers) {
            walker.is_done = walker.is_done || !walk(walker, leavers);
            goes_on = goes_on || !walker.is_done;
        }
    }
    for (const Walker& walker : walkers) {
        const Move& move = walker.move;
        const bool meets = move.kind == Move::Kind::toward && engaged(move.row, {});
        if (meets || move.kind == Move::Kind::turn) {
            const int faced =
                meets ? opponent(move.row,
                                 scenario_.unit_rows().holds(move.goal) ? move.goal : row::nobody)
                      : move.goal;
            pieces_.put(move.row, {pieces_.area_of(move.row).low, bearing(move.row, faced)});
        }
    }
    pieces_.carry_guests();
    return std::ranges::any_of(walkers, &Walker::has_moved);
}

}  // namespace muster::grid
