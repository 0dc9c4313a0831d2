// Choosing a goal and a route.
#include "field/planner.hpp"

#include <tuple>

namespace muster {
namespace {

// A body comes up to this far from its berth, and then steps in squarely.
constexpr double last_step = 0.5;
constexpr std::size_t berths_tried = 4;
constexpr std::size_t memos = 8192;

}  // namespace

void Planner::take_up(const Move& move) {
    move_ = move;
    start_ = bodies_[move.row].box;
    size_ = room_.extent_of(move.row);
    flies_ = move.flying || cells_.is(move.row, slot::aloft);
}

// Battles begin alike, and a field at blows changes slowly, so most questions have been asked
// before.
template <class Work>
std::optional<Plan> Planner::remembered(const Work& work) {
    const Box goal = bodies_.box_of(move_.goal);
    const int target =
        scenario_.unit_rows().holds(move_.goal) ? bodies_.body_of(move_.goal) : move_.goal;
    const double flags = (move_.around ? 1 : 0) + (flies_ ? 2 : 0) + (move_.leaves ? 4 : 0) +
                         8 * static_cast<int>(move_.kind);
    const std::uint64_t key =
        bodies_.layout() + fingerprint(start_, move_.row) * 3 + fingerprint(goal, target) * 5 +
        fingerprint({{move_.distance, move_.stop}, {flags, 0}, size_.front, size_.depth}, 0) * 7;
    memos_.resize(memos);
    Memo& memo = memos_[key % memos];
    if (memo.key != key) {
        memo = {key, work()};
    }
    return memo.plan;
}

std::optional<Plan> Planner::plan(const Move& move) {
    take_up(move);
    return move.kind == Move::Kind::turn ? turn()
           : bodies_[move.row].listed    ? remembered([&] { return work_out(); })
                                         : work_out();
}

std::optional<Plan> Planner::work_out() {
    const Move move = move_;
    if (move.kind == Move::Kind::away) {
        return retire();
    }
    if (!scenario_.unit_rows().holds(move.goal)) {
        const Point goal = scenario_.ground.onto(on_the_grain(cells_.position(move.goal)));
        move_.distance = std::min(move.distance,
                                  move.stop > 0 ? gap_between(start_, {goal}) - move.stop : no_way);
        return go_to(goal);
    }
    const int target = bodies_[bodies_.body_of(move.goal)].host;
    if (target == move.row) {
        return std::nullopt;
    }
    if (move.stop <= 0) {
        return close_with(target, 2);
    }
    const Box& box = bodies_[target].box;
    const Point goal = on_the_grain(box.nearest(start_.at));
    const Point line = goal - start_.at;
    const double apart = gap_between(start_, box);
    const Point spot =
        on_the_grain(start_.at + direction_of(line, start_.facing) * (apart - move.stop));
    return apart > move.stop ? go_to(scenario_.ground.onto(spot)) : std::nullopt;
}

std::optional<Plan> Planner::turn() {
    const Box target = bodies_.box_of(move_.goal);
    const Point nearest = target.nearest(start_.centre());
    const auto contact = touch(start_, target);
    const Aspect face = contact ? contact->face : start_.face_toward(nearest);
    if (face == Aspect::front) {
        return std::nullopt;
    }
    // Turning where it stands always fits, and the ranks are dressed afterwards.
    Box turned = start_.turned_to(face);
    if (!contact && face != Aspect::rear) {
        const Point facing = direction_of(nearest - start_.centre(), turned.facing);
        const Box wheeled{on_the_grain(start_.centre() + facing * (size_.depth / 2)), facing,
                          size_.front, size_.depth};
        turned = room_.is_clear(move_.row, wheeled) ? wheeled : turned;
    }
    turned.at = on_the_grain(turned.at);
    return scenario_.ground.holds(turned.at) ? std::optional(Plan{turned}) : std::nullopt;
}

bool Planner::find_way(Point to, Avoid avoid, int ignored, double longest) {
    if (flies_) {
        route_.points.assign(1, to);
        route_.skirted.clear();
        route_.effort = (to - start_.at).length();
        return true;
    }
    // From just within its own ranks, since its front may be against something.
    const Point from = start_.at - start_.facing * std::min(last_step, start_.depth / 2);
    return router_.find(
        {move_.row, from, to, bodies_[move_.row].solid ? avoid : Avoid::ground_and_walls, ignored,
         longest},
        route_);
}

// The gate, or else the wall, that would open the shortest way; or else the wall straight ahead.
int Planner::wall_to_break(Point goal, int ignored) {
    const auto is_the_enemys = [&](int body) {
        return body != row::nobody && bodies_[body].side != bodies_[move_.row].side;
    };
    std::tuple best(true, no_way, 0.0, int{row::nobody});
    for (const int wall : bodies_.has_walls() ? bodies_.listed() : std::span<const int>()) {
        const Footprint& footprint = scenario_.footprint(wall);
        if (footprint.is_fixed && is_the_enemys(wall) &&
            find_way(goal, Avoid::ground_and_walls, wall)) {
            best = std::min(best, {!footprint.opens, levelled(route_.effort),
                                   cells_.get(wall, slot::seniority), wall});
        }
    }
    if (std::get<3>(best) != row::nobody) {
        return std::get<3>(best);
    }
    const int wall =
        router_.first_obstacle({move_.row, start_.centre(), goal, Avoid::ground_and_walls, ignored})
            .second;
    return is_the_enemys(wall) ? wall : row::nobody;
}

// As far as the ground allows.
void Planner::go_straight_at(Point to, int ignored) {
    const double share = router_
                             .first_obstacle({move_.row, start_.at - start_.facing * touching, to,
                                              Avoid::ground_and_walls, ignored})
                             .first;
    route_.points.assign(1, on_the_grain(start_.at + (to - start_.at) * share));
    route_.skirted.clear();
}

std::optional<Plan> Planner::retire() {
    const Ground& ground = scenario_.ground;
    const Point home = Point() - cells_.facing(cells_.whole(move_.row, slot::side));
    const bool is_from_a_side = move_.goal < row::first_unit;
    const Point threat = bodies_.box_of(move_.goal).nearest(start_.centre());
    const Point away = is_from_a_side ? home : direction_of(start_.centre() - threat, home);
    const Point aside = away.right() * cells_.hand_of(move_.row);
    const Box before = start_;
    for (const Point direction : {away, home, aside, Point() - aside}) {
        start_ = before;
        const Point edge = ground.edge_along(start_.centre(), direction);
        const Point goal = move_.leaves
                               ? edge
                               : ground.onto(on_the_grain(
                                     start_.centre() +
                                     direction * (move_.distance + start_.depth + start_.front)));
        if (direction.dot(start_.facing) < -0.5) {
            start_ = start_.turned_to(Aspect::rear);
            start_.at = ground.onto(on_the_grain(start_.at));
        }
        if (!find_way(goal, Avoid::enemies_and_melees, row::nobody,
                      4 * (goal - start_.at).length() + 4 * start_.front + 100)) {
            continue;
        }
        if (move_.leaves && route_.effort <= move_.distance + last_step) {
            return Plan{
                {edge, direction, size_.front, size_.depth}, route_.effort, route_.effort, true};
        }
        if (auto plan = follow(move_.distance, std::nullopt)) {
            return plan;
        }
    }
    return std::nullopt;
}

std::optional<Plan> Planner::go_to(Point goal) {
    if (move_.distance <= 0) {
        return std::nullopt;
    }
    if (!find_way(goal, Avoid::ground_and_walls, row::nobody)) {
        if (const int wall = wall_to_break(goal, row::nobody)) {
            return close_with(wall, 0);
        }
        go_straight_at(goal, row::nobody);
    }
    set_off();
    if (const int enemy = first_enemy_met(row::nobody).first) {
        return close_with(enemy, 0);
    }
    if (const auto plan = follow(move_.distance, std::nullopt)) {
        return plan;
    }
    // Friends are in the way, and too deep to pass through in one move.
    const double longest = 2 * (goal - start_.at).length() + 4 * start_.front + 100;
    return find_way(goal, Avoid::everybody, row::nobody, longest) &&
                   first_enemy_met(row::nobody).first == row::nobody
               ? follow(move_.distance, std::nullopt)
               : std::nullopt;
}

// Leaves the way to it in `route_`.
std::optional<Box> Planner::find_berth(int target, Avoid avoid) {
    const Box& box = bodies_[target].box;
    const Aspect nearest = box.face_toward(start_.nearest(box.centre()));
    const auto rating = [&](const Box& berth) {
        const Point line = berth.at - start_.at;
        const bool is_frontal = berth.facing.dot(box.facing) < -0.5;
        const double met =
            Span{-berth.front / 2, berth.front / 2}
                .within(*span_in_strip(box, berth.at, berth.facing, {-no_way, no_way}))
                .length();
        const double wanted = std::min(size_.front, box.front);
        return std::tuple(move_.around && is_frontal,
                          levelled(line.length() + std::max(0.0, wanted - met)),
                          levelled(cells_.hand_of(move_.row) * line.dot(box.facing.right())),
                          levelled(line.dot(box.facing)));
    };
    const auto try_berths = [&]() -> std::optional<Box> {
        if (berths_.size() > 1) {
            std::ranges::sort(berths_, {}, rating);
            berths_.resize(std::min(berths_.size(), berths_tried));
        }
        for (const Box& berth : berths_) {
            const Point threshold = berth.at - berth.facing * last_step;
            const double direct = (berth.at - start_.at).length();
            const bool is_open_ground = scenario_.ground.patches().empty() && !bodies_.has_walls();
            // Nobody marches far out of his way to get round troops, though he will round a lake.
            double longest = direct;
            if (!is_open_ground) {
                if (!find_way(threshold, Avoid::ground_and_walls, row::nobody)) {
                    continue;
                }
                longest = route_.effort;
            }
            if (find_way(threshold, avoid, row::nobody,
                         longest + (avoid == Avoid::everybody ? 50 : 200) +
                             2 * (box.front + box.depth + size_.front))) {
                route_.points.back() = berth.at;
                return berth;
            }
        }
        return std::nullopt;
    };
    // The face that is turned this way usually serves, and then the others need not be measured.
    berths_.clear();
    if (!move_.around || nearest != Aspect::front) {
        room_.add_berths(move_.row, box, nearest, berths_);
        if (const auto berth = try_berths()) {
            return berth;
        }
    }
    const bool has_tried_nearest = !move_.around || nearest != Aspect::front;
    berths_.clear();
    for (const Aspect face : {Aspect::front, Aspect::left, Aspect::right, Aspect::rear}) {
        if (face != nearest || !has_tried_nearest) {
            room_.add_berths(move_.row, box, face, berths_);
        }
    }
    return try_berths();
}

bool Planner::can_reach(int body, int target) {
    take_up({body, target, Move::Kind::toward, -1});
    return remembered([&] {
               const bool can = touch(start_, bodies_[target].box) ||
                                find_berth(target, Avoid::enemies_and_melees);
               return can ? std::optional(Plan()) : std::nullopt;
           })
        .has_value();
}

std::optional<Plan> Planner::close_with(int target, int detours_left) {
    start_ = bodies_[move_.row].box;
    const Box start = start_;
    const Box& box = bodies_[target].box;
    const auto contact = touch(start_, box);
    const bool is_solid = bodies_[move_.row].solid && bodies_[target].solid;
    if (is_solid ? contact && contact->face == Aspect::front && are_square(start_, box)
                 : gap_between(start_, box) == 0) {
        return std::nullopt;
    }
    auto berth = find_berth(target, Avoid::enemies_and_melees);
    if (contact && (!berth || route_.points.size() > 1)) {
        return std::nullopt;
    }
    if (!berth) {
        // It goes as near as it can, and fights whoever bars the way or waits behind its friends.
        const Point goal = scenario_.ground.onto(on_the_grain(box.nearest(start_.at)));
        if (!find_way(goal, Avoid::ground_and_walls, target)) {
            if (const int wall = detours_left > 0 ? wall_to_break(goal, target) : row::nobody) {
                return close_with(wall, detours_left - 1);
            }
            go_straight_at(goal, target);
        }
    }
    set_off();
    const auto [enemy, metres] = first_enemy_met(berth ? target : row::nobody);
    if (enemy != row::nobody && enemy != target && detours_left > 0) {
        return close_with(enemy, detours_left - 1);
    }
    if (enemy != row::nobody && (!berth || metres + size_.front / 2 < route_.effort)) {
        return follow(std::min(move_.distance, metres), std::nullopt);
    }
    auto plan = follow(move_.distance, berth);
    if (!berth || (plan && (plan->box == *berth || plan->effort >= move_.distance / 2))) {
        return plan;
    }
    start_ = start;
    return find_other_way(target, *berth, plan);
}

// For a body that has a berth, and has made little or no progress toward it.
std::optional<Plan> Planner::find_other_way(int target, const Box& berth,
                                            const std::optional<Plan>& best) {
    const Box start = start_;
    const Route straight = route_;
    // Friends may be in the way, and too deep to pass through in one move.
    if (const auto other = find_berth(target, Avoid::everybody)) {
        set_off();
        if (const auto plan = first_enemy_met(target).first == row::nobody
                                  ? follow(move_.distance, other)
                                  : std::nullopt) {
            return plan;
        }
    }
    if (best) {
        return best;
    }
    // A wing that is already there lets the rest square up.
    if (straight.points.size() == 1 && gap_between(start, berth) <= move_.distance &&
        (berth.at - start.at).length() <= move_.distance + size_.front / 2) {
        return Plan{berth, move_.distance, (berth.at - start.at).length()};
    }
    // Or there may be room for it in column.
    start_ = start;
    route_ = straight;
    size_ = {on_the_grain(size_.front / 8) * 2, 4 * size_.depth};
    set_off();
    return size_.front > size_.depth / 4 ? follow(move_.distance, berth) : std::nullopt;
}

// For one that is at blows by a corner, with no more than its own front to shift.
std::optional<Box> Planner::square_up(int body, int enemy) {
    const Box& own = bodies_[body].box;
    const Box& other = bodies_[enemy].box;
    berths_.clear();
    room_.add_berths(body, other, other.face_toward(own.centre()), berths_);
    const auto shift = [&](const Box& berth) {
        const Point line = berth.at - own.at;
        return std::pair(levelled(line.length()),
                         levelled(cells_.hand_of(body) * line.dot(own.facing.right())));
    };
    const auto nearest = std::ranges::min_element(berths_, {}, shift);
    const bool is_near = nearest != berths_.end() &&
                         shift(*nearest).first <= own.front + own.depth &&
                         router_.first_obstacle({body, own.centre(), nearest->centre(),
                                                 Avoid::enemies_and_melees, enemy})
                                 .first >= 1;
    return is_near ? std::optional(*nearest) : std::nullopt;
}

}  // namespace muster
