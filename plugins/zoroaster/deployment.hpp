// Giving every unit a square of its own.
#pragma once

#include "field.hpp"

namespace zoroaster {

// Rules the field into squares, snaps placed units to them, and draws up the rest in two lines.
void deploy(const Field& field, double width, double depth, int empty_rows);

// Finds a square for each unit that has just arrived, or has left a structure or a unit.
void settle(const Field& field);

}  // namespace zoroaster
