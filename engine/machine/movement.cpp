#include "machine/movement.hpp"

#include "machine/geometry.hpp"

#include <algorithm>

namespace muster {
namespace {

// The move is spread over the first passes. The others close what gaps are left.
constexpr int spreading_passes = 4;
constexpr int yielding_passes = 6;
constexpr int all_passes = 8;
constexpr double least_step = 1.0 / 64;
constexpr double flank_berth = 2.5 * contact_distance;

// Symmetric about zero, so that mirrored armies stay mirrored.
Point on_the_grain(Point step) {
    const auto snap = [](double metres) {
        return static_cast<double>(
                   static_cast<long>(metres / least_step + (metres < 0 ? -0.5 : 0.5))) *
               least_step;
    };
    return {snap(step.x), snap(step.y)};
}

}  // namespace

thread_local std::vector<Mover::Marcher> Mover::marchers_;
thread_local std::vector<char> Mover::marching_;

std::pair<Point, double> Mover::heading(const Move& move) const {
    const Point here = board_.position(move.row);
    Point line = board_.position(move.goal) - here;
    if (move.away) {
        const double apart = line.length();
        const Point back = apart > 0 ? line * (-1 / apart)
                                     : board_.facing(board_.row_in(move.row, slot::side)) * -1;
        return {back, limits::metres};
    }
    double short_by = move.stop + (scenario_.unit_rows().holds(move.goal) ? contact_distance : 0);
    const Point their_front = board_.facing(move.goal);
    if (move.around && their_front != Point() && aspect(their_front, line * -1) == Aspect::front) {
        const double hand = their_front.right().dot(line) > 1e-6 ? -1 : 1;
        line = line + their_front.right() * (hand * flank_berth);
        short_by = 0;
    }
    const double apart = line.length();
    return {apart > 0 ? line * (1 / apart) : board_.facing(move.row), apart - short_by};
}

// When both are on the move, each takes half of the ground between them.
double Mover::room_ahead(const Move& move, Point direction, double wanted, double allowance,
                         bool yield) const {
    const Point here = board_.position(move.row);
    double room = yield && !move.away && is_marching(move.goal) ? wanted / 2 : wanted;
    room = std::min(room, allowance);
    if (move.flying) {
        return room;
    }
    const double reach = (yield ? 2 : 1) * room + contact_distance;
    board_.sweep(1 - board_.side_of(move.row), here.x, reach, [&](int enemy) {
        const Point line = board_.position(enemy) - here;
        const double ahead = line.dot(direction);
        const double slack = contact_distance * contact_distance - (line.dot(line) - ahead * ahead);
        // One test, which seldom passes, is quicker than two that go either way.
        if (std::min(ahead, slack) > 0 && board_.holds_ground(enemy)) [[unlikely]] {
            const double free = std::max(0.0, ahead - std::sqrt(slack));
            room = std::min(room, yield && is_marching(enemy) ? free / 2 : free);
        }
    });
    return room;
}

void Mover::plan(Marcher& marcher, double allowance, bool yield) {
    const Move& move = marcher.move;
    const Point here = board_.position(move.row);
    const auto [direction, wanted] = heading(move);
    double metres = wanted > 0 ? room_ahead(move, direction, wanted, allowance, yield) : 0;
    double effort = metres;
    if (!move.flying && !scenario_.patches.empty() && metres > 0) {
        const Point there = here + direction * metres;
        effort = std::min(allowance, way_between(scenario_, here, there));
        metres = reach_along(scenario_, here, there, effort);
    }
    marcher.left -= effort;
    marcher.step = on_the_grain(direction * metres);
    const auto keep_on_field = [](double& step, double at, double size) {
        step = std::clamp(step, std::min(0.0, -at), std::max(0.0, size - at));
    };
    keep_on_field(marcher.step.x, here.x, scenario_.field.x);
    keep_on_field(marcher.step.y, here.y, scenario_.field.y);
    marcher.facing = direction;
}

void Mover::move_together(const std::vector<Move>& moves) {
    marchers_.clear();
    marching_.resize(std::max(marching_.size(), scenario_.rows.size()));
    bool flanking = false;
    for (const Move& move : moves) {
        if (move.distance > 0 && move.goal != move.row) {
            marchers_.push_back({move, move.distance, {}, board_.facing(move.row)});
            flanking = flanking || move.around;
        }
    }
    // Alone and on a straight line, one pass is enough.
    const bool simple = marchers_.size() == 1 && !flanking;
    for (int pass = simple ? all_passes - 1 : 0; pass < all_passes; ++pass) {
        for (const Marcher& marcher : marchers_) {
            marching_[marcher.move.row] = static_cast<char>(marcher.left >= least_step);
        }
        const double kept_back = std::max(0, spreading_passes - 1 - pass) * 1.0 / spreading_passes;
        for (Marcher& marcher : marchers_) {
            marcher.step = {};
            if (marcher.left >= least_step) {
                plan(marcher, marcher.left - kept_back * marcher.move.distance,
                     pass < yielding_passes);
            }
        }
        bool any = false;
        for (const Marcher& marcher : marchers_) {
            if (const int row = marcher.move.row; marcher.step != Point()) {
                board_.relocate(row, board_.position(row) + marcher.step);
                board_.poke(row, slot::moved, board_.get(row, slot::moved) + marcher.step.length());
                board_.anyone_moved_ = any = true;
            }
        }
        if (!any && pass >= spreading_passes - 1) {
            break;
        }
    }
    for (const Marcher& marcher : marchers_) {
        marching_[marcher.move.row] = 0;
        board_.poke(marcher.move.row, slot::facing_x, marcher.facing.x + 0.0);
        board_.poke(marcher.move.row, slot::facing_y, marcher.facing.y + 0.0);
    }
}

}  // namespace muster
