// A ruleset's JSON for a reader who follows its links, and sets it beside its parent.
#pragma once

#include "report/json.hpp"
#include "rules/ruleset.hpp"

namespace muster {

// As `rules_json`, and each rule has `formulas`: its facts in pieces, of which some are links.
Json guide_json(const Ruleset& ruleset);

// Gives each rule that differs a `change`, and what it `was`. Those that are gone are put back
// in their lists, as "dropped".
void mark_against(Json& guide, const Json& parents_guide);

}  // namespace muster
