// What a battle that is fought in a campaign remembers of it.
#pragma once

#include "analysis/question.hpp"

namespace muster {

struct RollCall {
    // The campaign's `house_rules`, and what it calls each unit that it has `fielded`. In a save of
    // release 1.0 it is the whole roster instead, as a battle's document.
    Node roster;
    // By the campaign's name for a unit, its condition as the battle began.
    Node units = Node::map();

    // Empty for a unit that is not the campaign's.
    std::string name_in_campaign(const std::string& unit) const;
    std::vector<Node> house_rules() const;
};

// The battle, with each of the campaign's units as it took the field.
Battle in_the_field(Node battle, const RollCall& roll, const Library& library);

}  // namespace muster
