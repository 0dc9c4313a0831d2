// Following a route as far as a move allows, to a place where the body fits.
#include "field/planner.hpp"

#include <tuple>

namespace muster {
namespace {

constexpr double least_progress = 0.25;
// The cosine of the angle within which a body edges over without wheeling.
constexpr double oblique = 0.8;

}  // namespace

// A body whose way lies behind it faces about where it stands.
void Planner::set_off() {
    const Point line = route_.points.front() - start_.centre();
    if (start_.face_toward(route_.points.front()) == Aspect::rear &&
        line.dot(start_.facing) < -0.5 * line.length()) {
        start_ = start_.turned_to(Aspect::rear);
        start_.at = on_the_grain(start_.at);
    }
}

// The point so far along the route, and the route's direction there.
std::pair<Point, Point> Planner::along(double metres) const {
    Point from = start_.at;
    Point direction = start_.facing;
    for (const Point to : route_.points) {
        const double length = (to - from).length();
        direction = direction_of(to - from, direction);
        if (metres < length) {
            return {on_the_grain(from + direction * metres), direction};
        }
        metres -= length;
        from = to;
    }
    return {from, direction};
}

double Planner::metres_for(double effort) const {
    const Ground& ground = scenario_.ground;
    const bool is_level = flies_ || ground.patches().empty();
    double metres = 0;
    Point from = start_.at;
    for (const Point to : route_.points) {
        const double needed = is_level ? (to - from).length() : ground.effort(from, to);
        if (needed > effort + touching) {
            return metres + (is_level ? effort : ground.reach(from, to, effort));
        }
        effort = std::max(0.0, effort - needed);
        metres += (to - from).length();
        from = to;
    }
    return metres;
}

Point Planner::facing_for(Point direction, const std::optional<Box>& berth) const {
    const Point wanted = berth && berth->facing.dot(direction) >= oblique ? berth->facing
                         : start_.facing.dot(direction) >= oblique        ? start_.facing
                                                                          : direction;
    // In a wheel, the outer wing can go no farther than the body could.
    const double swing = (wanted - start_.facing).length() * size_.front / 2;
    return swing <= move_.distance
               ? wanted
               : direction_of(start_.facing + (wanted - start_.facing) * (move_.distance / swing),
                              wanted);
}

// The first enemy that the body would run into within its move, and after how many metres.
std::pair<int, double> Planner::first_enemy_met(int target) {
    const Body& own = bodies_[move_.row];
    std::tuple first(no_way, 0.0, int{row::nobody});
    double left = own.solid && !flies_ ? metres_for(move_.distance) : 0;
    double done = 0;
    Point from = start_.at;
    for (const Point to : route_.points) {
        const double length = std::min(left, (to - from).length());
        if (length <= touching || std::get<2>(first) != row::nobody) {
            break;
        }
        const Point direction = direction_of(to - from, start_.facing);
        const Box front{from, start_.facing.dot(direction) >= oblique ? start_.facing : direction,
                        start_.front, touching * 4};
        const Point step = direction * length;
        bodies_.near(Bounds::between(from, from + step).grown(front.front / 2 + 1), [&](int row) {
            const Body& other = bodies_[row];
            if (!other.solid || other.side == own.side || row == target ||
                scenario_.footprint(row).is_fixed || std::ranges::count(route_.skirted, row) > 0) {
                return;
            }
            const auto share = impact(front, step, other.box);
            // One that it only overlaps by wheeling is left to the fitting.
            if (!share || (overlap(front, other.box) &&
                           !other.box.holds(from + direction, start_.front / 4))) {
                return;
            }
            // A wing that would brush an enemy beyond a cliff or a wall is drawn in instead.
            const Point there = from + step * *share - direction * touching;
            if (router_.first_obstacle({move_.row, there, other.box.nearest(there)}).first >=
                0.99) {
                first = std::min(first, {levelled(done + *share * length),
                                         cells_.get(row, slot::seniority), row});
            }
        });
        left -= length;
        done += length;
        from = to;
    }
    return {std::get<2>(first), std::get<0>(first)};
}

std::optional<Plan> Planner::stand_at(double metres, const std::optional<Box>& berth) {
    const auto [at, direction] = along(metres);
    const Point wheeled = facing_for(direction, berth);
    for (const Point facing : {wheeled, start_.facing, direction}) {
        const Box box{scenario_.ground.onto(at), facing, size_.front, size_.depth};
        if (const auto fitted = flies_ ? box : room_.fit(move_.row, box)) {
            return Plan{*fitted, 0, metres};
        }
        if (wheeled == start_.facing && wheeled == direction) {
            break;
        }
    }
    // Where friends converge on one enemy, those who find no room keep to their lanes for now.
    const double ahead = (at - start_.at).dot(start_.facing);
    const Box straight{on_the_grain(start_.at + start_.facing * ahead), start_.facing, size_.front,
                       size_.depth};
    const bool is_far = metres_for(no_way) - metres > 2 * (at - straight.at).length();
    if (route_.points.size() == 1 && is_far && ahead >= oblique * metres &&
        scenario_.ground.holds(straight.at) && room_.is_clear(move_.row, straight) &&
        router_.first_obstacle({move_.row, start_.centre(), straight.at, Avoid::enemies_and_melees})
                .first >= 1) {
        return Plan{straight, 0, ahead};
    }
    return std::nullopt;
}

bool Planner::is_in_own_gate(double metres) const {
    const Point at = along(metres).first;
    bool found = false;
    bodies_.near(Bounds{at, at}.grown(size_.depth), [&](int row) {
        found =
            found || (bodies_[row].side == bodies_[move_.row].side &&
                      scenario_.footprint(row).opens && bodies_[row].box.holds(at, size_.depth));
    });
    return found;
}

std::optional<Plan> Planner::follow(double allowance, const std::optional<Box>& berth) {
    const double whole = metres_for(no_way);
    const double metres = metres_for(allowance);
    const auto costed = [&](Plan plan) {
        plan.effort = metres > 0
                          ? std::min(allowance, route_.effort) * std::min(1.0, plan.metres / metres)
                          : 0;
        return plan;
    };
    if (berth && metres >= whole) {
        return costed({*berth, 0, whole});
    }
    if (metres < least_progress && metres < whole) {
        return stand_at(metres, berth);
    }
    // Nobody can halt in a gateway, so those who enter it are carried through.
    const bool may_use_a_gate = bodies_.has_walls() && !flies_;
    for (double on = metres; may_use_a_gate && on <= whole && is_in_own_gate(on); ++on) {
        if (const auto plan = stand_at(on + 1, berth)) {
            return costed(*plan);
        }
    }
    constexpr int tries = 8;
    const double back = std::max(1.0, metres / tries);
    for (double on = metres; on >= least_progress; on -= back) {
        if (const auto plan = stand_at(on, berth)) {
            return costed(*plan);
        }
    }
    return std::nullopt;
}

}  // namespace muster
