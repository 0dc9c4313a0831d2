// The field at the outset: its size, its ground, and where everybody stands.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// The rows must be filled in, and the patches placed from the south-west corner.
void deploy_on_field(Scenario& scenario, std::vector<Patch> patches);

}  // namespace muster
