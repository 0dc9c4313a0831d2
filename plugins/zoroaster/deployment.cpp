#include "deployment.hpp"

#include <set>
#include <tuple>
#include <utility>

namespace zoroaster {
namespace {

// A unit and the square that it would like.
struct Claim {
    Unit unit = Unit::nobody;
    Pose pose;
};

class Seating {
public:
    explicit Seating(const Field& field)
        : field_(field), bounds_(field.bounds()), patches_(field.patches()) {}

    bool taken(Square square) const { return taken_.contains({square.column, square.row}); }
    void reserve(Square square) { taken_.emplace(square.column, square.row); }

    void seat(const Claim& claim) {
        reserve(claim.pose.square);
        field_.put(claim.unit, claim.pose);
        field_.call.set(claim.unit, field_.names.has_square, true);
    }

    // Everybody who can have his first choice gets it, before anybody is moved aside.
    void seat_all(const std::vector<Claim>& claims) {
        std::vector<Claim> displaced;
        for (const Claim& claim : claims) {
            const bool by_choice = field_.is(claim.unit, field_.names.placed);
            if (is_open(claim.pose.square,
                        by_choice || field_.is(claim.unit, field_.names.floats))) {
                seat(claim);
            } else {
                displaced.push_back(claim);
            }
        }
        for (const Claim& claim : displaced) {
            seat({claim.unit, {nearest_open(claim.pose), claim.pose.heading}});
        }
    }

private:
    bool is_open(Square square, bool wet_will_do) const {
        return bounds_.contains(square) && !taken(square) &&
               (wet_will_do || !patch_at(patches_, square).river);
    }

    // Beside or behind if possible, so that a crowd gains no ground by it.
    Square nearest_open(Pose wish) const {
        wish.square = bounds_.nearest_to(wish.square);
        const int reach = bounds_.columns() + bounds_.rows();
        for (const bool anywhere : {false, true}) {
            for (int steps = 0; steps <= reach; ++steps) {
                if (const auto found = open_in_ring(wish, steps, anywhere)) {
                    return *found;
                }
            }
        }
        return wish.square;
    }

    std::optional<Square> open_in_ring(Pose centre, int steps, bool anywhere) const {
        for (int back = anywhere ? -steps : 0; back <= steps; ++back) {
            const Square level = step(centre.square, opposite(centre.heading), back);
            for (const Heading aside : {left_of(centre.heading), right_of(centre.heading)}) {
                const Square square = step(level, aside, steps - std::abs(back));
                if (is_open(square, anywhere)) {
                    return square;
                }
            }
        }
        return std::nullopt;
    }

    const Field& field_;
    Area bounds_;
    std::vector<Patch> patches_;
    std::set<std::pair<int, int>> taken_;
};

// A unit on the line between two squares takes the one behind it, or to its left.
Claim snapped(const Field& field, Unit unit) {
    constexpr double nudge = 1e-3;
    const Heading heading = field.heading_of(unit);
    const Square lean = step(step({}, opposite(heading)), left_of(heading));
    const Square square = field.square_at(field.call.get(unit, field.names.x) + nudge * lean.column,
                                          field.call.get(unit, field.names.y) + nudge * lean.row);
    return {unit, {field.bounds().nearest_to(square), heading}};
}

// What cannot move has first claim, and then whoever stands nearest to the middle of the square.
// The order of the file does not come into it.
auto precedence(const Field& field, const Claim& claim) {
    const double x = field.call.get(claim.unit, field.names.x) / field.names.square_metres;
    const double y = field.call.get(claim.unit, field.names.y) / field.names.square_metres;
    return std::tuple(
        field.call.get(claim.unit, field.names.move) > 0,
        std::hypot(x - claim.pose.square.column - 0.5, y - claim.pose.square.row - 0.5), x, y,
        claim.pose.heading);
}

struct Line {
    Unit side = Unit::nobody;
    Heading heading = Heading::north;
    std::vector<Unit> units;

    int length() const { return static_cast<int>(units.size()); }
};

// The left end of a line centred on an area's near edge. An odd square over is left on its right.
Square left_end(const Area& ground, Heading heading, int length) {
    const bool upright = heading == Heading::north || heading == Heading::south;
    const int room = upright ? ground.columns() : ground.rows();
    const int far = ground.columns() + ground.rows();
    const Square corner =
        ground.nearest_to(step(step(ground.low, opposite(heading), far), left_of(heading), far));
    return step(corner, right_of(heading), std::max(0, room - length) / 2);
}

// The ground that holds both front ranks and the gap between them, as wide as the longer line.
Area front_ranks(const Area& board, const Line& longer, int empty_rows) {
    const bool upright = longer.heading == Heading::north || longer.heading == Heading::south;
    const int spare_rows = (upright ? board.rows() : board.columns()) - empty_rows - 2;
    const Square near = step(left_end(board, longer.heading, longer.length()), longer.heading,
                             std::max(0, spare_rows) / 2);
    const Square far = step(step(near, longer.heading, empty_rows + 1), right_of(longer.heading),
                            longer.length() - 1);
    return Area{near, near}.including(far).within(board);
}

// Each line runs from its own left, and what does not fit forms further ranks behind it.
void draw_up(const Line& line, const Area& ground, std::vector<Claim>& claims) {
    const bool upright = line.heading == Heading::north || line.heading == Heading::south;
    const int frontage = upright ? ground.columns() : ground.rows();
    const Square first = left_end(ground, line.heading, line.length());
    int index = 0;
    for (const Unit unit : line.units) {
        const Square file = step(first, right_of(line.heading), index % frontage);
        claims.push_back(
            {unit, {step(file, opposite(line.heading), index / frontage), line.heading}});
        ++index;
    }
}

struct Muster {
    std::vector<Unit> placed;
    std::vector<Line> lines;  // the longer first
    std::vector<Unit> latecomers;
    int total = 0;
};

Muster call_the_roll(const Field& field) {
    Muster roll;
    field.for_each_row([&](Unit unit) {
        if (!field.is_combatant(unit) || field.host_of(unit) != unit) {
            return;
        }
        ++roll.total;
        if (!field.is(unit, field.names.fighting)) {
            roll.latecomers.push_back(unit);
        } else if (field.is(unit, field.names.placed)) {
            roll.placed.push_back(unit);
        } else {
            const Unit side = field.side_of(unit);
            auto line = std::ranges::find(roll.lines, side, &Line::side);
            if (line == roll.lines.end()) {
                line = roll.lines.insert(line, {side, field.heading_of(side), {}});
            }
            line->units.push_back(unit);
        }
    });
    std::ranges::stable_sort(roll.lines, std::greater{}, &Line::length);
    return roll;
}

void rule_board(const Field& field, const Muster& roll, double width, double depth,
                int empty_rows) {
    const Square corner = field.square_at(std::nextafter(width, 0.0), std::nextafter(depth, 0.0));
    int columns = std::max(1, corner.column + 1);
    int rows = std::max(corner.row + 1, roll.lines.empty() ? 1 : empty_rows + 2);
    bool bare = roll.placed.empty() && !roll.lines.empty();
    field.for_each_row([&](Unit row) {
        bare = bare && !field.is(row, field.names.objective) &&
               field.call.get(row, field.names.width) <= 0;
    });
    // On a bare field both sides have the same room behind them and on each wing.
    if (bare) {
        rows += (rows - empty_rows) % 2;
        columns += std::max(0, columns - roll.lines.front().length()) % 2;
    }
    while (static_cast<double>(columns) * rows < roll.total) {
        columns += 2;
    }
    field.call.set(Unit::battle, field.names.board_columns, columns);
    field.call.set(Unit::battle, field.names.board_rows, rows);
}

// Reinforcements with no position of their own come on at the middle of their side's edge.
Claim entrance(const Field& field, Unit unit) {
    if (field.is(unit, field.names.placed)) {
        return snapped(field, unit);
    }
    const Heading heading = field.heading_of(field.side_of(unit));
    return {unit, {left_end(field.bounds(), heading, 1), heading}};
}

}  // namespace

void deploy(const Field& field, double width, double depth, int empty_rows) {
    const Muster roll = call_the_roll(field);
    rule_board(field, roll, width, depth, empty_rows);

    std::vector<Claim> claims;
    claims.reserve(static_cast<std::size_t>(roll.total));
    for (const Unit unit : roll.placed) {
        claims.push_back(snapped(field, unit));
    }
    std::ranges::stable_sort(claims, {}, [&](const Claim& one) { return precedence(field, one); });
    for (const Line& line : roll.lines) {
        draw_up(line, front_ranks(field.bounds(), roll.lines.front(), empty_rows), claims);
    }
    Seating(field).seat_all(claims);

    for (const Unit unit : roll.latecomers) {
        field.put(unit, entrance(field, unit).pose);
    }
}

void settle(const Field& field) {
    std::vector<Claim> claims;
    std::vector<Square> held;
    field.for_each_row([&](Unit unit) {
        const auto piece = field.piece(unit);
        const bool had_square = field.is(unit, field.names.has_square);
        if (piece && had_square) {
            held.push_back(piece->square);
        } else if (piece) {
            claims.push_back({unit, field.pose_of(unit)});
        } else if (had_square) {
            field.call.set(unit, field.names.has_square, false);
        }
    });
    if (claims.empty()) {
        return;
    }
    Seating seating(field);
    for (const Square square : held) {
        seating.reserve(square);
    }
    seating.seat_all(claims);
}

}  // namespace zoroaster
