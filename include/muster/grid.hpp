// Squares and the four ways of facing, for the engine and for plugins.
#pragma once

#include <muster/grid.h>

#include <algorithm>
#include <array>
#include <cstdlib>

constexpr bool operator==(muster_square a, muster_square b) {
    return a.column == b.column && a.row == b.row;
}

namespace muster::grid {

using Square = muster_square;

enum class Heading { north, east, south, west };

constexpr int heading_count = 4;

constexpr Heading turned(Heading heading, int quarters_clockwise) {
    return static_cast<Heading>((static_cast<int>(heading) + quarters_clockwise + heading_count) %
                                heading_count);
}

constexpr Heading opposite(Heading heading) {
    return turned(heading, 2);
}

// Ties are broken in this order, by the `hand` of a side and never by the compass.
constexpr std::array<Heading, heading_count> all_round(Heading front, int hand) {
    return {front, turned(front, -hand), turned(front, hand), opposite(front)};
}

constexpr Square step(Square from, Heading heading, int squares = 1) {
    constexpr std::array<Square, heading_count> ways{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const Square way = ways[static_cast<std::size_t>(heading)];
    return {from.column + way.column * squares, from.row + way.row * squares};
}

// How far `to` lies from `from` in this direction. Negative if it lies the other way.
constexpr int along(Heading heading, Square from, Square to) {
    const Square way = step({}, heading);
    return way.column * (to.column - from.column) + way.row * (to.row - from.row);
}

struct Pose {
    Square square{};
    Heading heading = Heading::north;

    Square ahead() const { return step(square, heading); }

    // The way that points most nearly at a square. Of two, the lesser turn.
    Heading bearing(Square to) const {
        return std::ranges::max(all_round(heading, 1), {},
                                [&](Heading way) { return along(way, square, to); });
    }
};

// A rectangle of squares, both corners included.
struct Area {
    Square low{};
    Square high = low;

    bool operator==(const Area&) const = default;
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

    // The columns and the rows from its nearest square to that of another.
    Square offset_to(const Area& other) const {
        const auto offset = [](int ahead, int behind) {
            return std::max(0, ahead) + std::min(0, behind);
        };
        return {offset(other.low.column - high.column, other.high.column - low.column),
                offset(other.low.row - high.row, other.high.row - low.row)};
    }

    template <class Visit>
    void each(const Visit& visit) const {
        for (int row = low.row; row <= high.row; ++row) {
            for (int column = low.column; column <= high.column; ++column) {
                visit(Square{column, row});
            }
        }
    }

    // The squares across one of its edges.
    Area beyond(Heading edge) const {
        const int far = columns() + rows();
        return {step(nearest_to(step(low, edge, far)), edge),
                step(nearest_to(step(high, edge, far)), edge)};
    }
};

// The range, at which a diagonal counts as one square.
inline int squares_apart(const Area& a, const Area& b) {
    const Square offset = a.offset_to(b);
    return std::max(std::abs(offset.column), std::abs(offset.row));
}

// The walk, which has no diagonals. Units one step apart are in contact.
inline int steps_apart(const Area& a, const Area& b) {
    const Square offset = a.offset_to(b);
    return std::abs(offset.column) + std::abs(offset.row);
}

}  // namespace muster::grid
