// The field ruled into squares, and the terrain of each.
#pragma once

#include "field/field.hpp"

#include <muster/grid.hpp>

namespace muster::grid {

// Ground as slow as this is an obstacle, and a way through it is kept open.
constexpr double wading_pace = 0.25;

inline Point vector_of(Heading heading) {
    const Square way = step({}, heading);
    return {1.0 * way.column, 1.0 * way.row};
}

// The squares are centred on the field, so a mirrored or turned map has the same ones.
class Grid {
public:
    explicit Grid(const Scenario& scenario);

    double metres() const { return metres_; }
    const Area& board() const { return board_; }
    std::size_t size() const { return patches_.size(); }
    std::size_t index(Square square) const { return square.row * board_.columns() + square.column; }
    // The side whose facing and hand settle what falls on the line between two squares.
    int senior_side() const { return senior_side_; }
    // The empty rows between two lines that are drawn up by `gap`.
    int gap() const { return gap_; }

    Point centre(Square square) const;
    Bounds bounds(const Area& area) const;
    // The squares whose centres it covers, and at least one each way.
    Area covering(const Bounds& bounds) const { return covering(bounds, lean_); }
    // The same for a front. One on the line between two squares takes the square behind it.
    Area covering(Point at, Heading heading, double front) const;

    const Patch* patch(Square square) const { return patches_[index(square)]; }
    bool blocks(Square square, bool afloat) const {
        return patch(square) != nullptr && patch(square)->blocks(afloat);
    }
    // The largest rectangle of a square that has no impassable ground in it, if there is one.
    std::optional<Bounds> dry_part(Square square, bool afloat) const;

private:
    Area covering(const Bounds& bounds, Point lean) const;
    Bounds running_on(const Bounds& bounds) const;
    std::vector<Area> ways_beside(const Patch& patch) const;
    void lay_terrain();

    const Scenario& scenario_;
    double metres_;
    int gap_;
    int senior_side_;
    Area board_;
    Point lean_;
    std::vector<const Patch*> patches_;
};

}  // namespace muster::grid
