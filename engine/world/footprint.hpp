// The ground that a unit takes up.
#pragma once

#include "battle/battle.hpp"

namespace muster {

struct Extent {
    double front = 0;
    double depth = 0;
};

struct Footprint {
    // For a unit in so many parts, of which none has more than `largest` men.
    Footprint(const Battle& battle, const Troop& troop, int parts, double largest);

    // The front holds until the ranks are thin, and never outruns the parts that are left.
    Extent extent(double men, int parts) const;
    // How many parts stand abreast on a front.
    int columns(double front, int parts) const;
    // A gate that has fallen is open to all.
    bool leaves_a_ruin() const { return is_fixed && !opens; }

    Extent man;
    Extent full;
    double part_front = 0;
    double thinnest = 1;  // ranks
    // The last part, which may be short of men, is the one that adds a column.
    bool widens_with_its_last = false;
    bool is_structure = false;
    bool is_fixed = false;  // a structure that cannot move
    bool opens = false;     // to its own side
    bool floats = false;
    bool flies = false;
    bool climbs = false;  // over a wall that has fallen
};

}  // namespace muster
