// Distances, directions and the lie of the land.
#pragma once

#include "machine/board.hpp"

namespace muster {

// Units whose centres are this far apart are in contact.
constexpr double contact_distance = 10;
// Positions are multiples of 1/64 m, so contact allows for their rounding.
constexpr double contact_slack = 0.05;

inline double distance(const Board& board, int a, int b) {
    if (a == row::nobody || b == row::nobody) {
        return 0;
    }
    const double apart = (board.position(a) - board.position(b)).length();
    if (std::max(a, b) >= board.scenario().place_rows.first) {
        return apart;
    }
    return apart <= contact_distance + contact_slack ? 0 : apart - contact_distance;
}

Aspect aspect(Point facing, Point toward_other);
const Patch* patch_at(const Scenario& scenario, Point point);
// The line's length as it is felt, lengthened by slow ground and by climbing.
double way_between(const Scenario& scenario, Point from, Point to);
// How far along the line `effort` carries.
double reach_along(const Scenario& scenario, Point from, Point to, double effort);
double metres_across(const Scenario& scenario, Point from, Point to, double kind);

}  // namespace muster
