// From a battle and a ruleset to a scenario that is checked and ready to run.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// The battle's own ruleset, or the one named.
Ruleset load_ruleset_of(const Battle& battle, const Library& library,
                        const std::string& chosen = {});
// With the battle's options and then those of --option, and without the modifiers that it lifts.
// An option that names another ruleset is passed over.
Ruleset fitted_to(const Battle& battle, Ruleset ruleset, const Library& library,
                  const Names& options = {});
// Both, for the battle's own.
Ruleset ruleset_for(const Battle& battle, const Library& library);
void apply_option_flags(Ruleset& ruleset, const Names& options, const Library& library,
                        const Names& private_rulesets = {});

std::shared_ptr<const Scenario> prepare(Battle battle, Ruleset ruleset, const Library& library);
// One plain unit a side.
Battle plain_battle(const Library& library);
// For formulas that need no battle.
std::shared_ptr<const Scenario> prepare_empty(Ruleset ruleset, const Library& library);

}  // namespace muster
