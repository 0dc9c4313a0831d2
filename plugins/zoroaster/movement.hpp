// One turn's worth of movement. Each function says where a unit would end, and moves nothing.
#pragma once

#include "field.hpp"

namespace zoroaster {

struct Movement {
    Pose end;
    int squares = 0;
    int wheels = 0;
    double spent = 0;
};

// Follows the best route as far as the allowance goes. A river or an enemy in contact ends it.
Movement advance(const Field& field, Unit unit, const Goal& goal, double allowance, bool may_wheel);

// The move that ends in contact with the target and facing it, if the allowance is enough.
std::optional<Movement> charge(const Field& field, Unit unit, Unit target, double allowance,
                               bool may_wheel);

// The nearest enemy that a charge would reach, or nobody.
Unit nearest_to_charge(const Field& field, Unit unit, double allowance, bool may_wheel,
                       bool hidden_too);

// The river on whose bank a unit stands, or nobody.
Unit river_beside(const Field& field, Unit unit);

// The move to the far bank, if the best route to the goal starts by entering a river.
std::optional<Movement> crossing(const Field& field, Unit unit, const Goal& goal);

// The move to the far bank of a river that is straight ahead.
std::optional<Movement> crossing_ahead(const Field& field, Unit unit);

// A straight move without turning: backwards, or by the best way from `threat` if that is somebody.
// In flight a unit passes through its friends, and ends facing the way that it ran.
Movement fall_back(const Field& field, Unit unit, Unit threat, double allowance, bool in_flight);

}  // namespace zoroaster
