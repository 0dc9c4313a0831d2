// Who touches whom.
#pragma once

#include "field.hpp"

namespace zoroaster {

// Numbers each group of friendly units that touch, even at a corner, and notes its slowest Move.
void form_up(const Field& field);

// Whether this order has been given to the unit's formation in this turn.
bool passed_on(const Field& field, Unit unit, muster::Word order);

}  // namespace zoroaster
