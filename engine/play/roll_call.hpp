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
// The battle, with each unit that the roster names as the roster has it, at its present strength.
Battle in_the_field(Node battle, const RollCall& roll, const Library& library);
// The entries of `units` that the battle or the rest changed. With `only_lasting`, men stay as they
// were.
Node changes_after(const RollCall& roll, const Scenario& scenario, const State& state,
                   const Values& values, const Library& library, bool only_lasting = false);

}  // namespace muster
