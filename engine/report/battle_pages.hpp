// Pages about one battle, one attack or one roll.
#pragma once

#include "analysis/account.hpp"
#include "analysis/rolls.hpp"
#include "report/narration.hpp"

namespace muster {

enum class Telling { brief, by_unit, explained };

Grid strength_grid(const Scenario& scenario, const State& state);
DataSheet strength_data(const Scenario& scenario, const State& state);

// How it was won.
void add_story(Page& page, const Scenario& scenario, const State& state, const Verdict& verdict,
               std::span<const Event> events);
Page account_page(const Account& account, Telling telling);
Page sheets_page(const Scenario& scenario, bool explained);
Page roll_page(const Rolled& rolled, const Luck& luck);
Page spread_page(const Spread& spread);

}  // namespace muster
