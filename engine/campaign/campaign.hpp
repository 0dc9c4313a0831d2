// Armies that last from battle to battle. The file is a roster and a history, and only ever
// grows at its end, so that its comments last and its changes read well in version control.
#pragma once

#include "table/roll_call.hpp"

namespace muster {

class Campaign {
public:
    Campaign(std::string text, Path file, const Library& library);
    static Campaign open(const Path& file, const Library& library);
    // With the units of a battle, under its ruleset and options.
    static Campaign begin(const Scenario& scenario, const Path& file, const Library& library);

    const std::string& text() const { return text_; }
    const std::string& name() const { return name_; }
    const std::vector<Node>& history() const { return history_; }
    const RollCall& roll() const { return roll_; }
    // Of its roster, and of edits in its house rule that no longer apply.
    std::vector<Diagnostic> warnings() const;
    int day() const { return day_; }
    int days_since_battle() const { return days_since_battle_; }

    // Everybody, under the campaign's ruleset or another.
    ScenarioPtr camp(const Node* ruleset = nullptr) const;
    // A battle's document with the campaign's ruleset and options.
    Node under_its_rules(Node battle) const;

    // Each gives the campaign that results, which is checked but not yet written.
    Campaign with(const Node& entry) const;
    Campaign without_last_entry() const;

private:
    void take(const Node& entry, Diagnostics& problems);
    void enlist(const Node& side, const Node& recruit, bool is_hero);

    std::string text_;
    Path file_;
    Library library_;
    std::string name_;
    Node ruleset_;
    Node options_ = Node::map();
    RollCall roll_;
    std::vector<Node> history_;
    std::vector<Diagnostic> warnings_;
    int day_ = 0;
    int days_since_battle_ = 0;
};

// "Fought The river ford, which Barony won."
std::string summary_of(const Node& entry);

}  // namespace muster
