// Where everybody starts: at the file's positions, or in two lines that mirror each other.
#pragma once

#include "machine/scenario.hpp"

namespace muster {

void deploy_on_field(Scenario& scenario);

}  // namespace muster
