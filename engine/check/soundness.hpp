// Whether a battle or a roster loads under every ruleset that it may meet.
#pragma once

#include "analysis/question.hpp"

namespace muster {

// The installed rulesets that a battle's options, stats and orders name, other than these.
Names other_rulesets_named(const Battle& battle, const Names& known, const Library& library);

// Loads its units, and its types whether used or not, under the rulesets asked for; or else under
// those of `compare` and those that it names. Returns their names, or throws all their errors.
Names load_under_each(const Question& question);

}  // namespace muster
