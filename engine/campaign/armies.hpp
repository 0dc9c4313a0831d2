// A campaign's factions and all who have served in them, found by any name that they have had.
#pragma once

#include "campaign/member.hpp"

#include <unordered_map>

namespace muster {

struct Faction {
    std::string name;
    Names formerly;
    Node stats;
};

class Armies {
public:
    const std::vector<Faction>& factions() const { return factions_; }
    // An index among these names a member for good, since those who leave are kept.
    const std::vector<Member>& members() const { return members_; }
    const Member& operator[](int member) const { return members_[member]; }
    Member& operator[](int member) { return members_[member]; }
    // Faction by faction, with units before heroes.
    std::vector<int> serving() const;
    // By faction.
    std::vector<double> standing() const;

    // -1 if there is none.
    int find_faction(std::string_view name) const;
    int require_faction(const Node& name) const;
    int add_faction(Faction faction);

    // Those who have or had this name or label. Those who serve under it today come first.
    std::vector<int> all_named(std::string_view name) const;
    // The first of them, or -1.
    int find(std::string_view name) const;
    // The one who serves under this name today, in this faction if one is given.
    int require(const Node& name, int faction = -1) const;
    // Its name, or else "Archers (Horde)" where another faction has a unit of that name.
    std::string label(int member) const;
    std::string label_for(const std::string& name, int faction) const;
    std::string in_full(const std::string& name, int faction) const;

    int enlist(Member member);
    void also_call(int member, const std::string& name);
    void rename(int member, const Node& name);
    void transfer(int member, int faction);
    void discharge(int member, Member::Fate fate, int merged_into = -1);

    // The `words` and `types` that their descriptions draw on.
    Node troops = Node::map();

private:
    bool serves_as(int member, const std::string& folded) const;
    void refuse_a_namesake(const std::string& name, int faction, const Location& where) const;
    void part_from_the_others(int member);

    std::vector<Faction> factions_;
    std::vector<Member> members_;
    std::unordered_map<std::string, std::vector<int>> by_name_;
};

}  // namespace muster
