// What a battle or a rest has done to a campaign's troops.
#pragma once

#include "campaign/member.hpp"
#include "compile/health.hpp"

namespace muster {

class Aftermath {
public:
    Aftermath(const Scenario& scenario, const State& end, const Values& values);

    // Each gives the member's condition with all that has befallen this troop.
    Condition after_battle(const Member& member, int troop) const;
    Condition after_rest(const Member& member, int troop) const;
    // Of wounds that only these rules know, while others are in use.
    Condition after_healing_meanwhile(const Member& member, int troop) const;

private:
    Condition after(const Member& member, int troop, bool has_rested) const;
    void keep_lasting(Member& member, int troop, int except) const;
    double lasting_value(const State& state, int troop, int attribute) const;

    const Scenario& scenario_;
    const State& end_;
    const Values& values_;
    std::vector<Health> health_before_;
    std::vector<Health> health_after_;
};

}  // namespace muster
