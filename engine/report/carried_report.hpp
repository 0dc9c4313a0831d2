// What was inferred from another ruleset's numbers.
#pragma once

#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

// Null if no other ruleset's numbers were read.
Json json_of(const Carried& carried);
void add_inferences(Page& page, const Scenario& scenario);

}  // namespace muster
