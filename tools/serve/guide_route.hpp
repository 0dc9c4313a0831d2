// All that the Rules page shows of one ruleset.
#pragma once

#include "report/json.hpp"

namespace muster::serve {

// Of the ruleset `name`, or of `text` as it would be if it were saved as `file`.
Json rules_guide(const Json& body, const Library& library);

}  // namespace muster::serve
