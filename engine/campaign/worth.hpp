// How many plain men each of a campaign's troops is worth under its rules.
#pragma once

#include "analysis/odds.hpp"
#include "campaign/campaign.hpp"

namespace muster {

// By member, for one man of it who is unhurt. None for a structure, for the dead, and where no
// number of plain men makes an even fight.
using Worths = std::map<int, double>;

Worths worths_in(const Campaign& campaign, const Effort& effort, const Library& library);

}  // namespace muster
