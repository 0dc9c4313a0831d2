// A unit or a hero of a campaign, as it is today.
#pragma once

#include "battle/battle.hpp"

namespace muster {

// What battles and rest change.
struct Condition {
    // Whole men, and no more than there are. What one creature lacks of being whole is its hurt.
    void settle(double count);
    // As an entry of the history has it.
    Node written() const;

    double wounded = 0;
    double dead = 0;
    double hurt = 0;             // a share of one creature, where no lasting tally holds it
    Node lasting = Node::map();  // by ruleset, as `stats` are
};

// `count` is that of its men. Keys that are left for the caller to read are named in `others`.
Condition read_condition(const Node& node, double count, const Names& others = {});

// One battle of a unit's record. Release 1.0 noted neither the men nor what they dealt.
struct Service {
    int battle = 0;  // from 1
    int faction = 0;
    std::optional<double> men;
    double wounded = 0;
    double dead = 0;
    std::optional<double> dealt;
    double fled = 0;  // of those left standing, who came back afterwards
};

struct Member {
    enum class Fate { serving, disbanded, merged };

    bool is_serving() const { return fate == Fate::serving; }
    double standing() const { return count - condition.wounded - condition.dead; }
    double lost_in_battle() const;
    double dealt_in_battle() const;

    std::string name;
    std::string copy_of;
    Location where;
    int faction = 0;
    bool hero = false;
    double count = 1;
    Node description;  // with `like` resolved, and without its count or its stats
    std::vector<Stat> stats;
    Condition condition;
    std::vector<int> leads;  // members
    int with = -1;
    bool general = false;
    Fate fate = Fate::serving;
    int merged_into = -1;
    std::vector<Service> record;
};

// Keys that belong to one battle, and not to the troops.
const Names& keys_of_the_field();
// An entry's own keys, less those that name it, count it, place it or tie it to others.
Node description_in(Node entry);
// Lays each map in `more` over the one of its name, as for each ruleset's options.
void overlay_each(Node& maps, const Node& more);
// Each run of stats that were stated for one head count, as that `count` and its `stats`.
Node stats_by_count(const std::vector<Stat>& stats);

// The member as so many men in a battle's document, to which it may add `types`.
Node entry_for(const Member& member, const std::string& name, double men, const Node& lasting,
               Node& battle);

}  // namespace muster
