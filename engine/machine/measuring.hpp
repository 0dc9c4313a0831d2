// What formulas and plugins may ask of the field.
#pragma once

#include "machine/board.hpp"

namespace muster {

enum class Measure {
    distance,
    way,
    aspect,
    across,
    from_middle,
    contact,
    files,
    opponent,
    part_facing,
    engaged,
    exposed,
    can_reach,
    men,
    remoteness,  // this and the next have no name in formulas
    whole_unit,
};

const Names& measure_names();

// `b` is a row, but for a face in `engaged`, metres in `exposed` and a slot in `whole_unit`.
// What cannot be measured, such as the distance to nobody, is 0.
double measure_field(Board& board, Measure what, int a, double b, double terrain = 0);

}  // namespace muster
