// What can happen in a campaign, each as an entry for its history.
#pragma once

#include "analysis/account.hpp"
#include "campaign/campaign.hpp"
#include "table/roll_call.hpp"

namespace muster {

// A battle that has ended.
struct Fought {
    const Scenario& scenario;
    const State& state;
    const Values& values;
    const Verdict& verdict;
    std::span<const Event> events;
    const RollCall& roll;
    std::optional<std::uint64_t> seed;
};

// The member to whom a unit's losses go, which is another if it has been merged. -1 for none.
int heir_of(const Armies& armies, const RollCall& roll, const Troop& troop);

Node fought_entry(const Campaign& campaign, const Fought& battle);
Node rested_entry(const Campaign& campaign, const Account& rest, int days, const Library& library);
Node switched_entry(const Campaign& campaign, const Node& ruleset, const Names& options,
                    const Library& library);

// A new unit or hero.
struct Recruit {
    Node name;
    Node side;
    std::optional<int> men;  // none for a hero
    std::optional<Node> like;
    Names settings;
};

Node enlisted_entry(const Campaign& campaign, const Recruit& recruit);
// Those below name their members by index.
Node reinforced_entry(const Campaign& campaign, int unit, int men);
Node changed_entry(const Campaign& campaign, int member, const Names& settings);
Node merged_entry(const Campaign& campaign, int unit, int into);
Node split_entry(const Campaign& campaign, int unit, int men, const Node& name);
Node transferred_entry(const Campaign& campaign, int member, const Node& side);
Node disbanded_entry(const Campaign& campaign, int member);

}  // namespace muster
