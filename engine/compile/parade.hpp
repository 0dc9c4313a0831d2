// One troop alone under a ruleset, whose sheet can be worked out again quickly for other words.
#pragma once

#include "machine/machine.hpp"

namespace muster {

// The troop with nobody that it leads or joins, facing plain men. It comes first.
Scenario alone_on_parade(const Vocabulary& vocabulary, Troop troop, const Ruleset& rules);

class Parade {
public:
    explicit Parade(Scenario scenario);

    const Scenario& scenario() const { return scenario_; }
    const Values& values() const { return machine_->values(); }
    // Those that describe the troop, and not its state in a battle.
    const std::vector<int>& attributes() const { return attributes_; }
    bool is_stated(int attribute) const;

    // Whether the sheet takes what is stated for this attribute, as it does at first.
    void heed(int attribute, bool is_heeded);
    // By attribute, for the troop with this one's words. Empty if the rules fail on them.
    std::span<const double> sheet(const Troop& described);

    // Whether the last sheet, if it were printed, would show this attribute.
    bool lists(int attribute);

private:
    void order_after_its_needs(int attribute, const std::vector<std::vector<int>>& needs);
    Extent extent_of(const Troop& troop) const;
    void describe(const Troop& troop);

    Scenario scenario_;
    Program program_;
    NoChance no_chance_;
    std::optional<Machine> machine_;
    std::vector<Routine> routines_;
    std::vector<Routine> conditions_;
    std::vector<int> order_;
    std::vector<int> attributes_;
    std::vector<int> first_slots_;           // by kind of word
    std::vector<std::vector<int>> handles_;  // by kind, and then by word
    int level_slot_ = 0;
    int shield_slot_ = 0;
    int build_ = 0;  // these three are kinds of word
    int mount_ = 0;
    int traits_ = 0;
    std::map<std::pair<int, int>, Extent> extents_;  // by build and mount
};

}  // namespace muster
