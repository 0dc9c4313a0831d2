// One unit's turn to decide: what stands, and whether its player should be asked again.
#pragma once

#include "machine/narrator.hpp"
#include "table/standing.hpp"

namespace muster {

class Decision {
public:
    Decision(StandingOrders& orders, Board& board, Values& values, int actor,
             const Choice& suggestion);

    bool needs_its_player() const { return needs_its_player_; }
    // What has happened since he was last asked, as in "Raiders are out of the fight."
    const std::string& news() const { return news_; }
    // How the order that stands would be carried out, if it can be.
    std::optional<Choice> as_before() const;
    // Whose order this is: the unit's, or that of a part on its own.
    const std::string& addressee() const;

    // With no order, it follows the doctrine from now on.
    void give(std::optional<GivenOrder> order);
    // Takes up whatever stands now, and asks nothing more.
    void go_on();
    // The next way to carry the order out. Nothing leaves this turn to the doctrine.
    std::optional<Choice> next_try();
    // Returns whether another way is left.
    bool refuse(const std::string& reason);

private:
    void plan(const GivenOrder& order);
    int nearest_of(const std::vector<int>& rows, bool may_have_routed) const;
    bool is_in_the_fight(const std::string& unit) const;
    bool is_astray() const;
    int attacker() const;
    int enemies_in_sight() const;
    std::string news_for(const Standing& standing) const;
    void remember(Standing& standing) const;

    StandingOrders& orders_;
    Board& board_;
    Values& values_;
    const Scenario& scenario_;
    int actor_;
    Choice suggestion_;
    std::vector<Choice> tries_;  // the next is last
    bool is_done_ = false;       // the order that stood
    bool needs_its_player_ = false;
    std::string news_;
};

// Takes each part that has orders of its own out of the ranks, and lets the others go back.
void set_parts_apart(const StandingOrders& orders, Board& board);

}  // namespace muster
