// How a battle was won, from its events.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

// The casualties that each troop dealt.
std::vector<double> dealt_by_troop(const Scenario& scenario, const State& end,
                                   std::span<const Event> events);
// A few sentences: where it turned, who broke when, and who did the most.
Names story_of(const Scenario& scenario, const State& end, const Verdict& verdict,
               std::span<const Event> events);

}  // namespace muster
