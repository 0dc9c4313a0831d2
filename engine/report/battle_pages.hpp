// Pages about one battle, one attack or one roll.
#pragma once

#include "analysis/account.hpp"
#include "analysis/rolls.hpp"
#include "report/page.hpp"

namespace muster {

// What a referee would say; and, if `explained`, the workings under it.
Lines narration_of(std::span<const Event> events, bool explained);
// A heading and the narration for each round. Rounds that read alike are told once.
void add_rounds(Page& page, std::span<const Event> events, bool explained,
                const std::function<void(int)>& after_round = {});
Grid strength_grid(const Scenario& scenario, const State& state);
DataSheet strength_data(const Scenario& scenario, const State& state);

Page account_page(const Account& account, bool explained);
Page sheets_page(const Scenario& scenario, bool explained);
Page roll_page(const Rolled& rolled, const Luck& luck);
Page spread_page(const Spread& spread);

}  // namespace muster
