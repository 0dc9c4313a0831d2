#include "field/grid_router.hpp"

namespace muster::grid {
namespace {

// A wheel costs this much more for each square still to go. Of two equal routes a unit then takes
// the one that goes straight ahead first, and so keeps its place in the line. One that makes for a
// flank does the opposite, and so swings out before it comes under the enemy's front.
constexpr double early_wheel = 1.0 / 8192;

// How many squares out of its way a unit will go to get round troops. The bound keeps the cost of
// a search that fails from growing with the armies.
constexpr int verge = 8;

}  // namespace

Pathfinder::Pathfinder(const Pieces& pieces)
    : pieces_(pieces), visit_of_(pieces.grid().size(), none) {}

double Pathfinder::entry_cost(const muster_errand& errand, Square square) const {
    const Patch* patch = pieces_.grid().patch(square);
    if (patch == nullptr || errand.flying != 0) {
        return 1;
    }
    return std::max(1.0, errand.entry_cost != 0
                             ? pieces_.cells().get(patch->row, errand.entry_cost - 1)
                         : patch->pace > 0 ? 1 / patch->pace
                                           : 1);
}

int Pathfinder::visit(Square square) {
    int& index = visit_of_[pieces_.grid().index(square)];
    if (index != none) {
        return index;
    }
    const Cells& cells = pieces_.cells();
    const muster_sight sight = pieces_.look(errand_.of, square);
    const bool is_free =
        sight.occupant == row::nobody ||
        (overlooks_troops_ && !cells.scenario().footprint(sight.occupant).is_fixed);
    const bool flies = errand_.flying != 0;
    index = static_cast<int>(visits_.size());
    visits_.push_back({square, entry_cost(errand_, square),
                       !flies && errand_.obstacle != 0 && sight.terrain != 0 &&
                           cells.is(sight.terrain, errand_.obstacle - 1),
                       flies || sight.gate != 0 || (is_free && sight.closed == 0),
                       is_free && sight.closed == 0});
    return index;
}

Pose Pathfinder::pose_of(int id) const {
    return {visits_[id / heading_count].square, static_cast<Heading>(id % heading_count)};
}

bool Pathfinder::is_met(Pose pose) const {
    if (errand_.goal == MUSTER_ONTO) {
        return goal_.contains(pose.square);
    }
    if (errand_.goal == MUSTER_RANGE) {
        const int range = squares_apart({pose.square}, goal_);
        return range >= errand_.nearest && range <= errand_.farthest &&
               !pieces_.is_beside_enemy(errand_.of, pose.square, false);
    }
    return goal_.contains(pose.ahead()) &&
           (errand_.goal != MUSTER_FLANK ||
            pose.heading != opposite(pieces_.heading_of(errand_.toward)));
}

int Pathfinder::steps_left(Square from) const {
    const Square offset = Area{from}.offset_to(goal_);
    const int east = std::abs(offset.column);
    const int north = std::abs(offset.row);
    if (errand_.goal == MUSTER_RANGE) {
        return std::max(0, east - errand_.farthest) + std::max(0, north - errand_.farthest);
    }
    return std::max(0, east + north - (errand_.goal == MUSTER_ONTO ? 0 : 1));
}

// How poor a substitute for the goal this is.
int Pathfinder::shortfall(Pose pose) const {
    const int steps = steps_apart({pose.square}, goal_);
    if (errand_.goal == MUSTER_RANGE) {
        return pieces_.is_beside_enemy(errand_.of, pose.square, false) ? 1 << 30 : steps;
    }
    return errand_.goal != MUSTER_ONTO && pieces_.is_enemy_on(errand_.of, pose.ahead()) ? 0 : steps;
}

void Pathfinder::offer(Pose pose, double cost, int parent) {
    const int aside =
        std::abs(along(turned(pose.heading, 1), pose.square, goal_.nearest_to(pose.square)));
    const bool must_wheel = aside > (errand_.goal == MUSTER_RANGE ? errand_.farthest : 0);
    const double estimate = cost + steps_left(pose.square) + (must_wheel ? errand_.wheel : 0);
    if (!(estimate <= errand_.most)) {
        return;
    }
    const int id = visit(pose.square) * heading_count + static_cast<int>(pose.heading);
    if (Node& known = node(id); !known.is_closed && cost < known.cost) {
        known = {cost, parent};
        open_.push_back({estimate, serial_++, id});
        std::push_heap(open_.begin(), open_.end());
    }
}

void Pathfinder::try_step(int from, Heading way) {
    const Pose here = pose_of(from);
    const Pose next{step(here.square, way), here.heading};
    if (!room_.contains(next.square)) {
        return;
    }
    const Visit& entered = visits_[visit(next.square)];
    if (!entered.may_pass || (entered.is_obstacle && way != here.heading)) {
        return;
    }
    const bool takes_the_plunge = entered.is_obstacle && !visits_[from / heading_count].is_obstacle;
    const bool brushes_past = errand_.flying == 0 && errand_.contact_detour > 0 &&
                              pieces_.is_beside_enemy(errand_.of, here.square, false);
    offer(next,
          node(from).cost + entered.entry_cost * (way == here.heading ? 1 : errand_.backwards) +
              (takes_the_plunge ? errand_.obstacle_detour : 0) +
              (brushes_past ? errand_.contact_detour : 0),
          from);
}

void Pathfinder::expand(int from) {
    const Pose here = pose_of(from);
    try_step(from, here.heading);
    if (errand_.may_wheel != 0) {
        const double left = steps_left(here.square);
        const double cost = node(from).cost + errand_.wheel +
                            early_wheel * (errand_.goal == MUSTER_FLANK ? 1 / (1 + left) : left);
        const int hand = pieces_.hand_of(errand_.of);
        offer({here.square, turned(here.heading, -hand)}, cost, from);
        offer({here.square, turned(here.heading, hand)}, cost, from);
    }
    try_step(from, opposite(here.heading));
}

// Returns the node at which the route ends.
int Pathfinder::search(Pose start) {
    offer(start, 0, none);
    int best = none;
    std::pair least(0, 0.0);
    while (!open_.empty()) {
        std::pop_heap(open_.begin(), open_.end());
        const int id = open_.back().id;
        open_.pop_back();
        if (std::exchange(node(id).is_closed, true)) {
            continue;
        }
        if (const Pose pose = pose_of(id); visits_[id / heading_count].may_stand) {
            way_.arrives = is_met(pose);
            if (way_.arrives) {
                return id;
            }
            if (const std::pair rating(shortfall(pose), node(id).cost);
                best == none || rating < least) {
                best = id;
                least = rating;
            }
        }
        expand(id);
    }
    return best;
}

const Way& Pathfinder::find(const muster_errand& errand, const Area& goal, bool overlooks_troops) {
    for (const Visit& known : visits_) {
        visit_of_[pieces_.grid().index(known.square)] = none;
    }
    visits_.clear();
    open_.clear();
    way_.poses.clear();
    way_.arrives = false;
    serial_ = 0;
    errand_ = errand;
    goal_ = goal;
    overlooks_troops_ = overlooks_troops;
    const Pose start{pieces_.area_of(errand.of).low, pieces_.heading_of(errand.of)};
    const Scenario& scenario = pieces_.cells().scenario();
    room_ = pieces_.grid().board();
    if (scenario.ground.patches().empty() && !scenario.has_structures) {
        room_ = Area{start.square}
                    .including(goal.nearest_to(start.square))
                    .widened(verge)
                    .within(room_);
    }
    const int last = search(start);
    way_.cost = last != none ? node(last).cost : 0;
    for (int id = last; id != none && node(id).parent != none; id = node(id).parent) {
        way_.poses.push_back(pose_of(id));
    }
    std::ranges::reverse(way_.poses);
    return way_;
}

}  // namespace muster::grid
