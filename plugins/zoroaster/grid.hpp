// Squares and the four ways of facing.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace zoroaster {

enum class Heading { north, east, south, west };

constexpr int heading_count = 4;

constexpr Heading turned(Heading heading, int quarters_clockwise) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters_clockwise) % heading_count);
}

constexpr Heading right_of(Heading heading) {
    return turned(heading, 1);
}

constexpr Heading opposite(Heading heading) {
    return turned(heading, 2);
}

constexpr Heading left_of(Heading heading) {
    return turned(heading, 3);
}

// Ties are broken in this order, never by the compass, so that neither end of the field is
// favoured.
constexpr std::array<Heading, heading_count> all_round(Heading front) {
    return {front, left_of(front), right_of(front), opposite(front)};
}

inline Heading nearest_heading(double east, double north) {
    if (std::abs(east) > std::abs(north)) {
        return east > 0 ? Heading::east : Heading::west;
    }
    return north < 0 ? Heading::south : Heading::north;
}

struct Square {
    int column = 0;
    int row = 0;

    bool operator==(const Square&) const = default;
};

constexpr Square step(Square from, Heading heading, int squares = 1) {
    switch (heading) {
        case Heading::north:
            return {from.column, from.row + squares};
        case Heading::east:
            return {from.column + squares, from.row};
        case Heading::south:
            return {from.column, from.row - squares};
        case Heading::west:
            break;
    }
    return {from.column - squares, from.row};
}

// How far `to` lies from `from` in this direction. Negative if it lies the other way.
constexpr int along(Heading heading, Square from, Square to) {
    const Square unit = step({}, heading);
    return unit.column * (to.column - from.column) + unit.row * (to.row - from.row);
}

// The range, at which a diagonal counts as one square.
inline int squares_apart(Square a, Square b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

// The walk, which has no diagonals. Units one step apart are in contact.
inline int steps_apart(Square a, Square b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

struct Pose {
    Square square;
    Heading heading = Heading::north;

    Square ahead() const { return step(square, heading); }

    // The way that points most nearly at a square. Of two, the lesser turn.
    Heading bearing(Square to) const {
        return std::ranges::max(all_round(heading), {},
                                [&](Heading way) { return along(way, square, to); });
    }
};

// A rectangle of squares, both corners included.
struct Area {
    Square low;
    Square high;

    int columns() const { return high.column - low.column + 1; }
    int rows() const { return high.row - low.row + 1; }

    bool contains(Square square) const {
        return square.column >= low.column && square.column <= high.column &&
               square.row >= low.row && square.row <= high.row;
    }

    Area widened(int margin) const {
        return {{low.column - margin, low.row - margin}, {high.column + margin, high.row + margin}};
    }

    Area including(Square square) const {
        return {{std::min(low.column, square.column), std::min(low.row, square.row)},
                {std::max(high.column, square.column), std::max(high.row, square.row)}};
    }

    Area within(const Area& other) const {
        return {{std::max(low.column, other.low.column), std::max(low.row, other.low.row)},
                {std::min(high.column, other.high.column), std::min(high.row, other.high.row)}};
    }

    Square nearest_to(Square square) const {
        return {std::clamp(square.column, low.column, high.column),
                std::clamp(square.row, low.row, high.row)};
    }
};

}  // namespace zoroaster
