#include "route.hpp"

#include <queue>
#include <tuple>

#include "index.hpp"

namespace zoroaster {
namespace {

// A wheel costs this much more for each square still to go. Of two equal routes a unit then takes
// the one that goes straight ahead first, and so keeps its place in the line.
constexpr double early_wheel = 1e-4;

// Room to pass outside everything on the field without touching it.
constexpr int verge = 2;

Area ground_in_use(const std::vector<Piece>& pieces, const std::vector<Patch>& patches, Area area) {
    for (const Piece& piece : pieces) {
        area = area.including(piece.square);
    }
    for (const Patch& patch : patches) {
        area = area.including(patch.area.low).including(patch.area.high);
    }
    return area.widened(verge);
}

int steps_left(const Goal& goal, Square from) {
    const int east = std::abs(goal.mark.square.column - from.column);
    const int north = std::abs(goal.mark.square.row - from.row);
    if (goal.kind == Goal::Kind::range) {
        return std::max(0, east - goal.farthest) + std::max(0, north - goal.farthest);
    }
    return std::max(0, east + north - (goal.kind == Goal::Kind::square ? 0 : 1));
}

// A* over squares and headings.
class Search {
public:
    Search(const Survey& survey, const Goal& goal, Limits limits)
        : survey_(survey), goal_(goal), limits_(limits), nodes_(survey.size() * heading_count) {}

    Route run() {
        offer(survey_.start, 0, none);
        int fallback = id(survey_.start);
        while (!open_.empty()) {
            const Entry next = open_.top();
            open_.pop();
            Node& current = node(next.id);
            if (current.closed) {
                continue;
            }
            current.closed = true;
            if (!survey_.at(current.pose.square).occupied) {
                if (goal_.met_by(current.pose)) {
                    return route_to(next.id);
                }
                if (shortfall(current) < shortfall(node(fallback))) {
                    fallback = next.id;
                }
            }
            expand(next.id);
        }
        return route_to(fallback);
    }

private:
    static constexpr int none = -1;

    struct Node {
        Pose pose;
        double cost = std::numeric_limits<double>::infinity();
        int parent = none;
        bool closed = false;
    };

    struct Entry {
        double estimate;
        int serial;
        int id;

        bool operator<(const Entry& other) const {
            return std::tie(estimate, serial) > std::tie(other.estimate, other.serial);
        }
    };

    int id(Pose pose) const {
        return static_cast<int>(survey_.index(pose.square)) * heading_count +
               static_cast<int>(pose.heading);
    }

    Node& node(int id) { return nodes_[static_cast<std::size_t>(id)]; }

    // How poor a substitute for the goal this is.
    std::tuple<int, double> shortfall(const Node& reached) const {
        const bool finds_a_fight =
            goal_.kind != Goal::Kind::square && survey_.faces_enemy(reached.pose);
        return {finds_a_fight ? 0 : steps_apart(reached.pose.square, goal_.mark.square),
                reached.cost};
    }

    double least_cost_left(Pose pose) const {
        const int aside = std::abs(along(right_of(pose.heading), pose.square, goal_.mark.square));
        const bool must_wheel = aside > (goal_.kind == Goal::Kind::range ? goal_.farthest : 0);
        return steps_left(goal_, pose.square) + (must_wheel ? survey_.costs.wheel : 0);
    }

    void offer(Pose pose, double cost, int parent) {
        Node& known = node(id(pose));
        const double estimate = cost + least_cost_left(pose);
        if (!known.closed && cost < known.cost && estimate <= limits_.cost) {
            known = {pose, cost, parent};
            open_.push({estimate, serial_++, id(pose)});
        }
    }

    void expand(int from) {
        const Node here = node(from);
        try_step(from, here.pose.heading);
        if (limits_.may_wheel) {
            const double cost =
                here.cost + survey_.costs.wheel + early_wheel * steps_left(goal_, here.pose.square);
            offer({here.pose.square, left_of(here.pose.heading)}, cost, from);
            offer({here.pose.square, right_of(here.pose.heading)}, cost, from);
        }
        try_step(from, opposite(here.pose.heading));
    }

    void try_step(int from, Heading way) {
        const Node here = node(from);
        const Pose next{step(here.pose.square, way), here.pose.heading};
        if (!survey_.area().contains(next.square)) {
            return;
        }
        const Cell& left = survey_.at(here.pose.square);
        const Cell& entered = survey_.at(next.square);
        if ((entered.occupied && !survey_.flies) || (entered.river && way != next.heading)) {
            return;
        }
        const double detour =
            (entered.river && !left.river ? survey_.costs.river_detour : 0) +
            (left.beside_seen_enemy && !survey_.flies ? survey_.costs.contact_detour : 0);
        offer(next, here.cost + survey_.cost(here.pose, next) + detour, from);
    }

    Route route_to(int last) {
        Route route;
        for (int at = last; node(at).parent != none; at = node(at).parent) {
            route.push_back(node(at).pose);
        }
        std::ranges::reverse(route);
        return route;
    }

    const Survey& survey_;
    Goal goal_;
    Limits limits_;
    std::vector<Node> nodes_;
    std::priority_queue<Entry> open_;
    int serial_ = 0;
};

}  // namespace

bool Goal::met_by(Pose pose) const {
    switch (kind) {
        case Kind::square:
            return pose.square == mark.square;
        case Kind::contact:
            return pose.ahead() == mark.square;
        case Kind::flank:
            return pose.ahead() == mark.square && pose.square != mark.ahead();
        case Kind::range:
            break;
    }
    const int range = squares_apart(pose.square, mark.square);
    return range >= nearest && range <= farthest;
}

Survey::Survey(const Field& field, Unit unit, Square goal, std::optional<int> reach)
    : costs(field.names.costs),
      start(field.pose_of(unit)),
      flies(field.is(unit, field.names.flies)) {
    const std::vector<Patch> patches = flies ? std::vector<Patch>{} : field.patches();
    const Area own{start.square, start.square};
    const Area board = field.bounds().including(start.square);
    const Area near = own.widened(reach.value_or(0) + 1).within(board);
    const std::vector<Piece> pieces = reach ? SquareIndex(field).pieces_in(near) : field.pieces();
    area_ = reach ? near : ground_in_use(pieces, patches, own.including(goal)).within(board);
    cells_.resize(static_cast<std::size_t>(area_.columns()) *
                  static_cast<std::size_t>(area_.rows()));

    const bool floats = field.is(unit, field.names.floats);
    for (const Patch& patch : patches) {
        const Area part = patch.area.within(area_);
        for (int row = part.low.row; row <= part.high.row; ++row) {
            for (int column = part.low.column; column <= part.high.column; ++column) {
                cells_[index({column, row})] = {.entry_cost = patch.entry_cost,
                                                .river = patch.river && !floats};
            }
        }
    }
    const Unit side = field.side_of(unit);
    for (const Piece& piece : pieces) {
        if (piece.unit != unit && area_.contains(piece.square)) {
            mark(field, piece, piece.side == side);
        }
    }
}

void Survey::mark(const Field& field, const Piece& piece, bool friendly) {
    Cell& cell = cells_[index(piece.square)];
    cell.occupied = true;
    cell.friendly = friendly;
    if (friendly || !piece.fighting) {
        return;
    }
    cell.enemy = true;
    const bool seen = !field.is(piece.unit, field.names.hidden);
    for (const Heading way : all_round(Heading::north)) {
        if (const Square beside = step(piece.square, way); area_.contains(beside)) {
            cells_[index(beside)].beside_enemy = true;
            cells_[index(beside)].beside_seen_enemy |= seen;
        }
    }
}

std::size_t Survey::index(Square square) const {
    return static_cast<std::size_t>(square.row - area_.low.row) *
               static_cast<std::size_t>(area_.columns()) +
           static_cast<std::size_t>(square.column - area_.low.column);
}

bool Survey::faces_enemy(Pose pose) const {
    return area_.contains(pose.ahead()) && at(pose.ahead()).enemy;
}

double Survey::cost(Pose from, Pose to) const {
    if (from.square == to.square) {
        return costs.wheel;
    }
    return at(to.square).entry_cost * (from.ahead() == to.square ? 1 : costs.backwards);
}

Route find_route(const Survey& survey, const Goal& goal, Limits limits) {
    return Search(survey, goal, limits).run();
}

}  // namespace zoroaster
