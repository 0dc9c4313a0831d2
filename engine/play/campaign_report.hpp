// A campaign as its commands report it.
#pragma once

#include "ask/answers.hpp"
#include "play/campaign.hpp"

namespace muster {

Answer status_answer(const Campaign& campaign, const std::string& news = {},
                     const std::vector<Event>& events = {});
Answer history_answer(const Campaign& campaign);
// Each unit's sheet under the old ruleset, if that still loads, and under the new.
Answer switch_answer(const Campaign& switched, const ScenarioPtr& before, bool is_done);

}  // namespace muster
