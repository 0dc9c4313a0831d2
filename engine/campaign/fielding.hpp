// A battle with a campaign's troops written into it, as they stand today.
#pragma once

#include "campaign/campaign.hpp"
#include "table/replay.hpp"

namespace muster {

// Its settings still apply afterwards, so that they can ask what a change to the army would do.
Question question_in(const Campaign& campaign, Question question);
// To be fought for good. Its settings are taken as part of the battle's file.
std::shared_ptr<const Setting> setting_in(const Campaign& campaign, const Question& question);

// A unit's men and their condition, to compare with a later day's.
Node standing_of(const Member& member);

}  // namespace muster
