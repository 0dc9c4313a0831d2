// A battle's `stats`, checked against the ruleset's attributes.
#pragma once

#include "world/scenario.hpp"

namespace muster {

void read_statements(Scenario& scenario);
// A value as a file states it. Not for units.
double read_stated_value(const Node& node, const Attribute& attribute, Values& values);

}  // namespace muster
