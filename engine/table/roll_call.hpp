// A campaign's troops as they are today, and how they take their places in a battle.
#pragma once

#include "analysis/question.hpp"

namespace muster {

struct RollCall {
    Node roster;  // a battle's document, with no field
    // By unit's name: its `count`, `wounded` and `dead`, and `lasting` attributes by ruleset.
    Node units = Node::map();
};

// The whole roster, the dead and wounded too.
Battle in_camp(const RollCall& roll, const Library& library);
// Lets a battle name one of the roster's units without its count.
void give_counts(Node& battle, const Battle& camp);
// A warning for each unit that is not in the roster, since its name may be a slip.
std::vector<Diagnostic> strangers_in(const Battle& battle, const Battle& camp);
// The battle, with each unit that the roster names as the roster has it, at its present strength.
Battle in_the_field(Node battle, const RollCall& roll, const Library& library);
// The entries of `units` that the battle or the rest changed. With `only_lasting`, men stay as they
// were.
Node changes_after(const RollCall& roll, const Scenario& scenario, const State& state,
                   const Values& values, const Library& library, bool only_lasting = false);

}  // namespace muster
