// What a ruleset's author asks for: a formula's values, a trace, a failure and the rules' own
// tallies.
#pragma once

#include "analysis/sheets.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

Json evaluated_json(const Scenario& scenario, const Formula& formula,
                    const std::vector<Evaluated>& values);
Page evaluated_page(const Scenario& scenario, const Formula& formula,
                    const std::vector<Evaluated>& values);

Json trace_json(const std::vector<TracedStep>& trace);
void add_trace(Page& page, const std::vector<TracedStep>& trace);

Json broken_off_json(const BrokenOff& failure, bool explained);
Page broken_off_page(const BrokenOff& failure, bool explained);

// Null if the ruleset has none.
Json tallies_json(const Scenario& scenario, const State& state);
void add_tallies(Page& page, const Scenario& scenario, const State& state);
void add_tallies(Page& page, std::span<const Compared> rows);

}  // namespace muster
