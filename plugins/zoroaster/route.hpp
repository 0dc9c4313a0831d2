// Finding a way across the grid, for a unit that must turn before it can go sideways.
#pragma once

#include <limits>

#include "field.hpp"

namespace zoroaster {

// Where a unit wants to be.
struct Goal {
    enum class Kind {
        square,   // on it
        contact,  // across an edge from it, and facing it
        flank,    // the same, but not across its front
        range     // between `nearest` and `farthest` squares from it
    };

    Kind kind = Kind::square;
    Pose mark;
    int nearest = 0;
    int farthest = 0;

    bool met_by(Pose pose) const;
};

// One square as a particular unit finds it.
struct Cell {
    double entry_cost = 1;
    bool river = false;  // and the unit needs a Cross River order to enter it
    bool occupied = false;
    bool friendly = false;
    bool enemy = false;
    bool beside_enemy = false;
    bool beside_seen_enemy = false;
};

// The part of the field that one unit might cross.
class Survey {
public:
    // Covers `reach` squares each way, or without it all the ground that a route could need.
    Survey(const Field& field, Unit unit, Square goal, std::optional<int> reach);

    const Area& area() const { return area_; }
    std::size_t size() const { return cells_.size(); }
    std::size_t index(Square square) const;
    const Cell& at(Square square) const { return cells_[index(square)]; }
    bool faces_enemy(Pose pose) const;

    // The Move spent on one wheel, or one step forwards or backwards.
    double cost(Pose from, Pose to) const;

    const Costs costs;
    const Pose start;
    const bool flies;

private:
    void mark(const Field& field, const Piece& piece, bool friendly);

    Area area_;
    std::vector<Cell> cells_;
};

// The pose after each wheel or step.
using Route = std::vector<Pose>;

struct Limits {
    double cost = std::numeric_limits<double>::infinity();
    bool may_wheel = true;
};

// The cheapest route to the goal. If there is none, it leads to any enemy that can be reached, or
// else as near to the goal as may be.
Route find_route(const Survey& survey, const Goal& goal, Limits limits = {});

}  // namespace zoroaster
