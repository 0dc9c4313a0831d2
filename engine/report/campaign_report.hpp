// A campaign as its commands report it.
#pragma once

#include "campaign/campaign.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

Json campaign_json(const Campaign& campaign, const Scenario& camp);
Page campaign_page(const Campaign& campaign, const Scenario& camp, const std::string& news,
                   const std::vector<Event>& events);
Page history_page(const Campaign& campaign);
// Each unit's sheet under the old ruleset, if that still loads, and under the new.
Json switch_json(const Campaign& switched, const ScenarioPtr& before, const ScenarioPtr& after,
                 bool is_done);
Page switch_page(const Campaign& switched, const ScenarioPtr& before, const ScenarioPtr& after,
                 bool is_done);

}  // namespace muster
