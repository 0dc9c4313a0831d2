// What settles a tie, so that neither a name, nor the order of a list, nor the compass has to.
#pragma once

#include "field/field.hpp"

namespace muster {

// Gives each side its hand, and each row its seniority. Placed units must be where the file puts
// them, and the sides must have their facings.
void rank_by_seniority(Scenario& scenario);

}  // namespace muster
