// A campaign as its commands report it.
#pragma once

#include "campaign/worth.hpp"
#include "report/json.hpp"
#include "report/page.hpp"

namespace muster {

Json campaign_json(const Campaign& campaign, const Scenario& camp);
Page campaign_page(const Campaign& campaign, const Scenario& camp, const std::string& news,
                   const std::vector<Event>& events);

// The same troops under the old ruleset, if that still loads, and under the new.
struct Switch {
    Campaign switched;
    ScenarioPtr before;
    ScenarioPtr after;
    Worths worth_before;
    Worths worth_after;
    bool is_done = false;
};

Json switch_json(const Switch& change);
Page switch_page(const Switch& change);

// chronicle_report.cpp
// Battles count from 1.
Json battle_json(const Campaign& campaign, int battle);
Json record_json(const Member& member);
Page chronicle_page(const Campaign& campaign);
Page past_battle_page(const Campaign& campaign, int battle);
Page record_page(const Campaign& campaign, int member);

}  // namespace muster
