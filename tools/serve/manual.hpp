// Pages of the manual, and a ruleset's own, as HTML that is safe to show. The one user of
// cmark-gfm.
#pragma once

#include "report/json.hpp"

namespace muster::serve {

// `page` is a path in the manual, as `modules.md`. Throws a Refusal if there is none.
Json manual_page(const std::string& page, const Library& library);
// For the ruleset in this file, or null.
Json page_of_ruleset(const Path& file, const Library& library);

}  // namespace muster::serve
