// A battle's state by name, which outlasts a change to the rules or to the rows.
#pragma once

#include "world/scenario.hpp"

namespace muster {

// As `stats` would state it, and a unit by its row's name.
Node stated_form(const Scenario& scenario, const Values& values, Type type, double value);

// All that the battle has changed.
Node describe_state(const Scenario& scenario, const State& state, const Values& values);
// The scenario's outset with those changes. What it no longer has is named in `lost`.
State read_state(const Node& described, const Scenario& scenario, Values& values, Names& lost);

// The same state, with its handles taken from another store.
State translated(const Scenario& scenario, State state, const Values& from, Values& to);

}  // namespace muster
