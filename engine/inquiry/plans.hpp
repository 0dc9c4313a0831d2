// The orders that a side might be given, as lines of a battle file.
#pragma once

#include "analysis/question.hpp"

namespace muster {

// A list of lines for each of some units.
using BattlePlan = std::map<std::string, Node>;

// Each changes one unit's orders, or those of a whole arm. `rounds` is the battle's usual length.
std::vector<BattlePlan> plans_for(const Scenario& scenario, int side, double rounds);
Variant variant_for(const BattlePlan& plan);
// "charge Slingers, or else attack Slingers", for one unit's lines in such a plan.
std::string plan_in_words(const Node& lines);

}  // namespace muster
