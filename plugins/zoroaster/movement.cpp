#include "movement.hpp"

namespace zoroaster {
namespace {

// One unit's move, from where it stands.
class Mover {
public:
    Mover(const Field& field, Unit unit)
        : field_(field),
          unit_(unit),
          start_(field.pose_of(unit)),
          flies_(field.is(unit, field.names.flies)) {}

    // A walker stops where it first meets the enemy, and wheels to face him: the goal if it can.
    Route halted(Route route, Unit goal) const {
        const auto meeting = std::ranges::find_if(route, [&](Pose pose) {
            return pose.square != start_.square &&
                   std::ranges::any_of(all_round(pose.heading, 1), [&](Heading way) {
                       return faces_enemy({pose.square, way});
                   });
        });
        if (flies_ || meeting == route.end()) {
            return route;
        }
        const Pose arrival = *meeting;
        route.erase(meeting + 1, route.end());
        const Area mark = field_.area_of(goal);
        const auto ways = field_.all_round(unit_, arrival.heading);
        const Heading way = std::ranges::max(ways, {}, [&](Heading heading) {
            const Pose pose{arrival.square, heading};
            return faces_enemy(pose) ? 1 + (mark.contains(pose.ahead()) ? 1 : 0) : 0;
        });
        if (way == opposite(arrival.heading)) {
            route.push_back({arrival.square, ways[1]});
        }
        if (way != arrival.heading) {
            route.push_back({arrival.square, way});
        }
        return route;
    }

    // However slow it is, a unit can make one step, or turn on the spot as far as it likes.
    Movement follow(const Route& route, double allowance, bool may_wheel) const {
        Movement best{start_};
        Movement so_far = best;
        for (const Pose& pose : route) {
            const Cell cell = field_.cell(unit_, pose.square);
            const Movement next = extended(so_far, pose, cell);
            const bool wheeling = next.wheels > so_far.wheels;
            const bool least_move = next.squares == 0 || best.squares + best.wheels == 0;
            if ((wheeling ? !may_wheel : cell.river) || (next.spent > allowance && !least_move)) {
                break;
            }
            so_far = next;
            if (cell.open) {
                best = so_far;
            }
        }
        return best;
    }

    // A unit that finds the far bank held stops in the water.
    std::optional<Movement> wade(const Route& route) const {
        Movement so_far{start_};
        for (const Pose& pose : route) {
            const Cell cell = field_.cell(unit_, pose.square);
            const bool stepping = pose.square != so_far.end.square;
            if (stepping && (!cell.open || (so_far.squares == 0 && !cell.river))) {
                break;
            }
            so_far = extended(so_far, pose, cell);
            if (stepping && !cell.river) {
                break;
            }
        }
        return so_far.squares > 0 ? std::optional(so_far) : std::nullopt;
    }

    Movement run_straight(Heading way, double allowance, bool in_flight) const {
        Movement best{start_};
        double spent = 0;
        for (int squares = 1;; ++squares) {
            const Square square = step(start_.square, way, squares);
            const Cell cell = field_.cell(unit_, square);
            const bool passable = cell.occupant == Unit::nobody || flies_ || cell.gate ||
                                  (in_flight && !field_.is_enemy(unit_, cell.occupant));
            spent += cell.entry_cost;
            if (cell.barred || cell.river || !passable || (spent > allowance && squares > 1)) {
                return best;
            }
            if (cell.open) {
                best = {{square, in_flight ? way : start_.heading}, squares, 0, spent};
            }
        }
    }

private:
    bool faces_enemy(Pose pose) const {
        return field_.is_enemy(unit_, field_.occupant(pose.ahead()));
    }

    Movement extended(Movement so_far, Pose next, const Cell& cell) const {
        const bool wheeling = next.square == so_far.end.square;
        so_far.spent += wheeling ? field_.names.wheel
                        : so_far.end.ahead() == next.square
                            ? cell.entry_cost
                            : cell.entry_cost * field_.names.backwards;
        ++(wheeling ? so_far.wheels : so_far.squares);
        so_far.end = next;
        return so_far;
    }

    const Field& field_;
    Unit unit_;
    Pose start_;
    bool flies_;
};

}  // namespace

Movement advance(const Field& field, Unit unit, const Goal& goal, double allowance,
                 bool may_wheel) {
    if (allowance <= 0) {
        return {field.pose_of(unit)};
    }
    const Mover mover(field, unit);
    return mover.follow(mover.halted(field.route(unit, goal), goal.mark), allowance, may_wheel);
}

std::optional<Movement> charge(const Field& field, Unit unit, Unit target, double allowance,
                               bool may_wheel) {
    const Area mark = field.area_of(target);
    if (steps_apart(field.area_of(unit), mark) - 1 > allowance) {
        return std::nullopt;
    }
    // The search's costs are a shade over the true ones, which `follow` holds it to.
    constexpr double slack = 0.25;
    const Mover mover(field, unit);
    const Route route = field.route(unit, {MUSTER_CONTACT, target}, allowance + slack, may_wheel);
    const Movement rush = mover.follow(mover.halted(route, target), allowance, may_wheel);
    const bool arrives =
        rush.squares > 0 && rush.spent <= allowance && mark.contains(rush.end.ahead());
    return arrives ? std::optional(rush) : std::nullopt;
}

Unit nearest_to_charge(const Field& field, Unit unit, double allowance, bool may_wheel,
                       bool hidden_too) {
    constexpr double longest_move = 1000;
    const int reach = static_cast<int>(std::clamp(allowance, 0.0, longest_move)) + 1;
    for (const Unit mark : field.enemies_near(unit, reach, hidden_too)) {
        if (charge(field, unit, mark, allowance, may_wheel)) {
            return mark;
        }
    }
    return Unit::nobody;
}

Unit river_beside(const Field& field, Unit unit) {
    const Pose pose = field.pose_of(unit);
    for (const Heading way : field.all_round(unit, pose.heading)) {
        if (const Unit terrain = field.terrain(step(pose.square, way));
            field.is(terrain, field.names.river)) {
            return terrain;
        }
    }
    return Unit::nobody;
}

std::optional<Movement> crossing(const Field& field, Unit unit, const Goal& goal) {
    if (river_beside(field, unit) == Unit::nobody) {
        return std::nullopt;
    }
    const Mover mover(field, unit);
    return mover.wade(mover.halted(field.route(unit, goal), goal.mark));
}

std::optional<Movement> crossing_ahead(const Field& field, Unit unit) {
    Route route(field.call);
    Pose pose = field.pose_of(unit);
    do {
        pose.square = pose.ahead();
        route.push_back(pose);
    } while (field.cell(unit, pose.square).river);
    return Mover(field, unit).wade(route);
}

Movement fall_back(const Field& field, Unit unit, Unit threat, double allowance, bool in_flight) {
    const Pose start = field.pose_of(unit);
    if (allowance <= 0) {
        return {start};
    }
    const Mover mover(field, unit);
    if (threat == Unit::nobody) {
        return mover.run_straight(opposite(start.heading), allowance, in_flight);
    }
    const Heading danger = field.bearing(unit, threat);
    for (const Heading way : field.all_round(unit, opposite(danger))) {
        if (const Movement run = mover.run_straight(way, allowance, in_flight);
            way != danger && run.squares > 0) {
            return run;
        }
    }
    return {start};
}

}  // namespace zoroaster
