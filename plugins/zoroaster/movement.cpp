#include "movement.hpp"

#include <utility>

#include "index.hpp"

namespace zoroaster {
namespace {

int squares_within(double allowance) {
    constexpr double longest_move = 1000;
    return static_cast<int>(std::ceil(std::clamp(allowance, 0.0, longest_move)));
}

Movement extended(const Survey& survey, Movement so_far, Pose next) {
    so_far.spent += survey.cost(so_far.end, next);
    ++(next.square == so_far.end.square ? so_far.wheels : so_far.squares);
    so_far.end = next;
    return so_far;
}

// A walker stops where it first meets the enemy, and wheels to face him: the goal if it can.
void halt_at_contact(const Survey& survey, const Goal& goal, Route& route) {
    const auto meeting = std::ranges::find_if(route, [&](Pose pose) {
        return pose.square != survey.start.square && survey.at(pose.square).beside_enemy;
    });
    if (survey.flies || meeting == route.end()) {
        return;
    }
    const Pose arrival = *meeting;
    route.erase(meeting + 1, route.end());
    const auto ways = all_round(arrival.heading);
    const Heading way = std::ranges::max(ways, {}, [&](Heading heading) {
        const Pose pose{arrival.square, heading};
        return survey.faces_enemy(pose) ? 1 + (pose.ahead() == goal.mark.square ? 1 : 0) : 0;
    });
    if (way == opposite(arrival.heading)) {
        route.push_back({arrival.square, left_of(arrival.heading)});
    }
    if (way != arrival.heading) {
        route.push_back({arrival.square, way});
    }
}

// However slow it is, a unit can make one step, or turn on the spot as far as it likes.
Movement follow(const Survey& survey, const Route& route, double allowance, bool may_wheel) {
    Movement best{survey.start};
    Movement so_far = best;
    for (const Pose& pose : route) {
        const Movement next = extended(survey, so_far, pose);
        const Cell& cell = survey.at(pose.square);
        const bool wheeling = next.wheels > so_far.wheels;
        const bool least_move = next.squares == 0 || next.squares + next.wheels == 1;
        if ((wheeling ? !may_wheel : cell.river) || (next.spent > allowance && !least_move)) {
            break;
        }
        so_far = next;
        if (!cell.occupied) {
            best = so_far;
        }
    }
    return best;
}

// A unit that finds the far bank held stops in the water.
std::optional<Movement> wade(const Survey& survey, const Route& route) {
    Movement so_far{survey.start};
    for (const Pose& pose : route) {
        const Cell& cell = survey.at(pose.square);
        const bool stepping = pose.square != so_far.end.square;
        if (stepping && (cell.occupied || (so_far.squares == 0 && !cell.river))) {
            break;
        }
        so_far = extended(survey, so_far, pose);
        if (stepping && !cell.river) {
            break;
        }
    }
    return so_far.squares > 0 ? std::optional(so_far) : std::nullopt;
}

bool on_a_bank(const Field& field, Unit unit) {
    const std::vector<Patch> patches = field.patches();
    const Square square = field.square_of(unit);
    return std::ranges::any_of(all_round(Heading::north), [&](Heading way) {
        return patch_at(patches, step(square, way)).river;
    });
}

Movement run_straight(const Survey& survey, Heading way, double allowance, bool in_flight) {
    Movement best{survey.start};
    double spent = 0;
    for (int squares = 1;; ++squares) {
        const Square square = step(survey.start.square, way, squares);
        if (!survey.area().contains(square)) {
            return best;
        }
        const Cell& cell = survey.at(square);
        const bool passable = !cell.occupied || survey.flies || (in_flight && cell.friendly);
        spent += cell.entry_cost;
        if (cell.river || !passable || (spent > allowance && squares > 1)) {
            return best;
        }
        if (!cell.occupied) {
            best = {{square, in_flight ? way : survey.start.heading}, squares, 0, spent};
        }
    }
}

}  // namespace

Movement advance(const Field& field, Unit unit, const Goal& goal, double allowance,
                 bool may_wheel) {
    if (allowance <= 0) {
        return {field.pose_of(unit)};
    }
    const auto walk = [&](const Survey& survey, Route route) {
        halt_at_contact(survey, goal, route);
        return follow(survey, route, allowance, may_wheel);
    };
    // A route that costs no more than the reach cannot be bettered outside it, and finding one
    // saves a survey of the whole of a large battle.
    constexpr int detour = 6;
    constexpr int squares_worth_a_row = 2;
    const int reach = steps_apart(field.square_of(unit), goal.mark.square) + detour;
    if (reach * squares_worth_a_row < field.call.row_count()) {
        const Survey near(field, unit, goal.mark.square, reach);
        Route route = find_route(near, goal, {static_cast<double>(reach)});
        if (!route.empty() && goal.met_by(route.back())) {
            return walk(near, std::move(route));
        }
    }
    const Survey whole(field, unit, goal.mark.square, std::nullopt);
    return walk(whole, find_route(whole, goal));
}

std::optional<Movement> charge(const Field& field, Unit unit, Unit target, double allowance,
                               bool may_wheel) {
    const Goal goal{Goal::Kind::contact, field.pose_of(field.host_of(target))};
    if (steps_apart(field.square_of(unit), goal.mark.square) - 1 > allowance) {
        return std::nullopt;
    }
    // The search's costs are a shade over the true ones, which `follow` holds it to.
    constexpr double slack = 0.25;
    const Survey survey(field, unit, goal.mark.square, squares_within(allowance));
    Route route = find_route(survey, goal, {allowance + slack, may_wheel});
    halt_at_contact(survey, goal, route);
    const Movement rush = follow(survey, route, allowance, may_wheel);
    const bool arrives = rush.squares > 0 && rush.spent <= allowance && goal.met_by(rush.end);
    return arrives ? std::optional(rush) : std::nullopt;
}

Unit nearest_to_charge(const Field& field, Unit unit, double allowance, bool may_wheel,
                       bool hidden_too) {
    const Square here = field.square_of(unit);
    const Unit side = field.side_of(unit);
    std::vector<Piece> marks =
        SquareIndex(field).pieces_in(Area{here, here}.widened(squares_within(allowance) + 1));
    std::erase_if(marks, [&](const Piece& mark) {
        return !mark.fighting || mark.side == side ||
               (!hidden_too && field.is(mark.unit, field.names.hidden));
    });
    std::ranges::sort(marks, {}, [&](const Piece& mark) {
        const double east = mark.square.column - here.column;
        const double north = mark.square.row - here.row;
        return std::pair(east * east + north * north, mark.unit);
    });
    const auto found = std::ranges::find_if(marks, [&](const Piece& mark) {
        return charge(field, unit, mark.unit, allowance, may_wheel).has_value();
    });
    return found == marks.end() ? Unit::nobody : found->unit;
}

std::optional<Movement> crossing(const Field& field, Unit unit, const Goal& goal) {
    if (!on_a_bank(field, unit)) {
        return std::nullopt;
    }
    const Survey survey(field, unit, goal.mark.square, std::nullopt);
    Route route = find_route(survey, goal);
    halt_at_contact(survey, goal, route);
    return wade(survey, route);
}

std::optional<Movement> crossing_ahead(const Field& field, Unit unit) {
    if (!on_a_bank(field, unit)) {
        return std::nullopt;
    }
    const Survey survey(field, unit, field.square_of(unit), std::nullopt);
    Route route;
    for (Pose pose = survey.start; survey.area().contains(pose.ahead());) {
        pose.square = pose.ahead();
        route.push_back(pose);
    }
    return wade(survey, route);
}

Movement fall_back(const Field& field, Unit unit, Unit threat, double allowance, bool in_flight) {
    if (allowance <= 0) {
        return {field.pose_of(unit)};
    }
    const Survey survey(field, unit, {}, squares_within(allowance));
    if (threat == Unit::nobody) {
        return run_straight(survey, opposite(survey.start.heading), allowance, in_flight);
    }
    const Heading away = opposite(survey.start.bearing(field.square_of(threat)));
    for (const Heading way : {away, left_of(away), right_of(away)}) {
        if (const Movement run = run_straight(survey, way, allowance, in_flight); run.squares > 0) {
            return run;
        }
    }
    return {survey.start};
}

}  // namespace zoroaster
