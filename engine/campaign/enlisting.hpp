// From the entries of a campaign's file to its members.
#pragma once

#include "battle/likeness.hpp"
#include "campaign/armies.hpp"
#include "campaign/renaming.hpp"

namespace muster {

class Enlister {
public:
    // Called with a name that nobody has, and the error that it would be.
    using Stray = std::function<void(const Node& name, const std::string& error)>;

    // `top` has the `sides` that the campaign began with, and all its `words` and `types`.
    Enlister(Node top, FormerNames former, Armies& armies, Stray stray, const Library& library);

    void enlist_the_top(Diagnostics& problems);
    // `stated` is as `stats_by_count` writes it, and may be null.
    int enlist(const Node& entry, int faction, bool is_hero, const Node* stated);
    // Each key is a path in the member's entry.
    void change(int member, const Node& settings);
    // Gives the armies the words and types that were used.
    void finish();

private:
    Resolved resolve(const Node& entry);
    std::vector<int> enlist_copies(const Node& entry, const Resolved& resolved, int faction,
                                   bool is_hero);
    std::vector<int> units_named(const Node& names, int faction);
    void tie(int hero, const Node& entry);
    void restate(Member& member, const Node& setting);

    Node top_;
    FormerNames former_;
    Armies& armies_;
    Stray stray_;
    Likeness likeness_;
};

}  // namespace muster
