// From a battle and a ruleset to a scenario that is checked and ready to run.
#pragma once

#include "world/scenario.hpp"

namespace muster {

class Carrier;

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

// The latest of these that has the name, or came from the path, unless that can still be loaded.
const Node* house_rule_named(const std::vector<Node>& house_rules, const std::string& name,
                             const Library& library);

// Gives a scenario that has only its rules and its battle its rows and their attributes.
void work_out_rows(Scenario& scenario);
// A carrier that is shared among the variants of a battle saves doing its work again.
std::shared_ptr<const Scenario> prepare(Battle battle, Ruleset ruleset, const Library& library,
                                        Carrier* carrier = nullptr);
// One plain unit a side.
Battle plain_battle(const Library& library);
// For formulas that need no battle.
std::shared_ptr<const Scenario> prepare_empty(Ruleset ruleset, const Library& library);

}  // namespace muster
