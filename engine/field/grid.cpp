#include "field/grid.hpp"

namespace muster::grid {
namespace {

constexpr double most_squares = 4e6;

int senior_of_the_sides(const Scenario& scenario) {
    std::array<std::vector<double>, 2> ranks;
    for (int side = 0; side < 2; ++side) {
        for (int row = scenario.next_in_seniority[row::first_side + side]; row != row::nobody;
             row = scenario.next_in_seniority[row]) {
            ranks[side].push_back(scenario.at(scenario.initial, row, slot::seniority));
        }
    }
    return ranks[1] < ranks[0] ? 1 : 0;
}

// Along one axis, in squares from the middle of the field.
std::pair<int, int> covered(Span span, int squares, double lean) {
    const double low = levelled(span.low) + squares / 2.0;
    const double high = levelled(span.high) + squares / 2.0;
    double first = std::ceil(low - 0.5);
    double last = std::floor(high - 0.5);
    if (first > last) {
        first = last = lean < 0 ? std::ceil((low + high) / 2) - 1 : std::floor((low + high) / 2);
    }
    return {static_cast<int>(std::clamp(first, 0.0, squares - 1.0)),
            static_cast<int>(std::clamp(last, 0.0, squares - 1.0))};
}

double area_within(const Bounds& bounds) {
    return (bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y);
}

}  // namespace

Grid::Grid(const Scenario& scenario)
    : scenario_(scenario),
      metres_(scenario.rules.square),
      gap_(static_cast<int>(std::lround(scenario.battle.gap / metres_))),
      senior_side_(senior_of_the_sides(scenario)) {
    double bodies = 0;
    bool has_lines = false;
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const Troop& troop = scenario.battle.troops[scenario.rows[row].troop];
        const bool stands_alone = troop.with < 0 && troop.inside < 0;
        bodies += stands_alone ? 1 : 0;
        has_lines = has_lines || (stands_alone && !troop.at);
    }
    double columns = std::max(1.0, std::floor(levelled(scenario.field.x / metres_)));
    double rows =
        std::max(has_lines ? gap_ + 2.0 : 1.0, std::floor(levelled(scenario.field.y / metres_)));
    // A field too small for everybody has further squares all round it.
    while (columns * rows < bodies) {
        columns += 2;
        rows += 2;
    }
    if (columns * rows > most_squares) {
        fail(scenario.rules.where, "the field has {} squares, and the most is {}",
             format_count(columns * rows), format_count(most_squares));
    }
    board_ = {{0, 0}, {static_cast<int>(columns) - 1, static_cast<int>(rows) - 1}};
    const auto senior = [&](int slot) {
        return scenario.at(scenario.initial, row::first_side + senior_side_, slot);
    };
    const Point forward{senior(slot::facing_x), senior(slot::facing_y)};
    lean_ = forward * -2 - forward.right() * senior(slot::hand);
    patches_.resize(static_cast<std::size_t>(columns * rows));
    lay_terrain();
}

Point Grid::centre(Square square) const {
    return Point{square.column - board_.high.column / 2.0, square.row - board_.high.row / 2.0} *
           metres_;
}

Bounds Grid::bounds(const Area& area) const {
    return Bounds{centre(area.low), centre(area.high)}.grown(metres_ / 2);
}

Area Grid::covering(const Bounds& bounds, Point lean) const {
    const auto [west, east] =
        covered({bounds.low.x / metres_, bounds.high.x / metres_}, board_.columns(), lean.x);
    const auto [south, north] =
        covered({bounds.low.y / metres_, bounds.high.y / metres_}, board_.rows(), lean.y);
    return {{west, south}, {east, north}};
}

Area Grid::covering(Point at, Heading heading, double front) const {
    const Point forward = vector_of(heading);
    // A front that ends on the centre of a square covers it, unless it is only one square long.
    const Point half = forward.right() * (front == metres_ ? 0 : front / 2);
    return covering(Bounds::between(at - half, at + half),
                    {forward.x != 0 ? -forward.x : lean_.x, forward.y != 0 ? -forward.y : lean_.y});
}

std::optional<Bounds> Grid::dry_part(Square square, bool afloat) const {
    constexpr std::size_t most_tried = 64;
    std::vector<Bounds> parts{bounds({square})};
    for (const Box& barrier : scenario_.ground.barriers(afloat)) {
        const Bounds wet = barrier.bounds();
        for (const Bounds& part : std::exchange(parts, {})) {
            if (!part.meets(wet.grown(-graze))) {
                parts.push_back(part);
                continue;
            }
            for (const Bounds& piece : {Bounds{part.low, {wet.low.x, part.high.y}},
                                        {{wet.high.x, part.low.y}, part.high},
                                        {part.low, {part.high.x, wet.low.y}},
                                        {{part.low.x, wet.high.y}, part.high}}) {
                if (piece.high.x - piece.low.x >= 1 && piece.high.y - piece.low.y >= 1) {
                    parts.push_back(piece);
                }
            }
        }
        std::ranges::stable_sort(parts, {}, [&](const Bounds& part) {
            return std::pair(-area_within(part), -lean_.dot(part.low + part.high));
        });
        parts.resize(std::min(parts.size(), most_tried));
    }
    return parts.empty() ? std::nullopt : std::optional(parts[0]);
}

// What reaches the edge of the field reaches the edge of the grid.
Bounds Grid::running_on(const Bounds& bounds) const {
    const Point half = scenario_.ground.half();
    const Point far = centre(board_.high);
    return {{bounds.low.x <= -half.x ? std::min(bounds.low.x, -far.x) : bounds.low.x,
             bounds.low.y <= -half.y ? std::min(bounds.low.y, -far.y) : bounds.low.y},
            {bounds.high.x >= half.x ? std::max(bounds.high.x, far.x) : bounds.high.x,
             bounds.high.y >= half.y ? std::max(bounds.high.y, far.y) : bounds.high.y}};
}

// The squares that an obstacle gives up to narrow ways between it and another, or the edge.
std::vector<Area> Grid::ways_beside(const Patch& patch) const {
    const Point half = scenario_.ground.half();
    std::vector<Bounds> others{{{-half.x, -half.y}, {-half.x, half.y}},
                               {{half.x, -half.y}, half},
                               {{-half.x, -half.y}, {half.x, -half.y}},
                               {{-half.x, half.y}, half}};
    for (const Patch& other : scenario_.ground.patches()) {
        if (other.pace <= wading_pace) {
            others.push_back(other.area);
        }
    }
    const Area own = covering(running_on(patch.area));
    const Point size = patch.area.high - patch.area.low;
    std::vector<Area> ways;
    for (const Bounds& other : others) {
        const Span x =
            Span{patch.area.low.x, patch.area.high.x}.within({other.low.x, other.high.x});
        const Span y =
            Span{patch.area.low.y, patch.area.high.y}.within({other.low.y, other.high.y});
        const auto is_a_way = [&](Span gap, Span length) {
            return gap.length() <= -1 && gap.length() >= -metres_ && length.length() > 0;
        };
        // A stream is not wiped out by a way that runs along its bank.
        if (is_a_way(x, y) && (own.columns() > 1 || size.y <= std::max(size.x, metres_))) {
            ways.push_back(covering({{x.middle(), y.low}, {x.middle(), y.high}}));
        } else if (is_a_way(y, x) && (own.rows() > 1 || size.x <= std::max(size.y, metres_))) {
            ways.push_back(covering({{x.low, y.middle()}, {x.high, y.middle()}}));
        }
    }
    return ways;
}

void Grid::lay_terrain() {
    for (const Patch& patch : scenario_.ground.patches()) {
        const std::vector<Area> ways =
            patch.pace <= wading_pace ? ways_beside(patch) : std::vector<Area>();
        covering(running_on(patch.area)).each([&](Square square) {
            const bool is_a_way =
                std::ranges::any_of(ways, [&](const Area& way) { return way.contains(square); }) &&
                dry_part(square, false);
            if (!is_a_way && patches_[index(square)] == nullptr) {
                patches_[index(square)] = &patch;
            }
        });
    }
    // An objective in a river is a bridge or a ford.
    for (int row = scenario_.place_rows.first; row < scenario_.place_rows.end; ++row) {
        const auto cell = [&](int slot) { return scenario_.at(scenario_.initial, row, slot); };
        const Point at = Point{cell(slot::x), cell(slot::y)} - scenario_.ground.half();
        const Patch*& under = patches_[index(covering({at, at}).low)];
        if (cell(slot::objective) != 0 && under != nullptr && under->pace > 0 &&
            under->pace <= wading_pace) {
            under = nullptr;
        }
    }
}

}  // namespace muster::grid
