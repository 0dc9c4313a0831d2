// Who types their own dice, who is asked for orders, and which orders stand.
#pragma once

#include "table/standing.hpp"

#include <variant>

namespace muster {

enum class RollKind { any, attack, morale, other };

// "type", "roll", "command" or "doctrine", and for whom.
struct Handover {
    enum class Of { dice, orders };

    Of of = Of::dice;
    bool is_asked = false;
    bool is_for_all = false;
    Names rows;  // by name, since rows may be numbered anew
    std::string line;
    RollKind rolls = RollKind::any;
};

// "type next"
struct OneRoll {};

// "auto"
struct Automatic {
    bool to_the_end = false;
};

using ControlChange = std::variant<Handover, OneRoll, Automatic, Instructions>;

bool changes_control(const Names& words);
ControlChange read_control_change(const Names& words, const Scenario& scenario);

class Control {
public:
    void change(const ControlChange& change, const Scenario& scenario, int round);

    bool asks_dice(const Scenario& scenario, int row, int round,
                   RollKind kind = RollKind::any) const;
    bool asks_orders(const Scenario& scenario, int row, int round) const;
    bool asks_anything(int round) const { return round > automatic_until_; }
    bool pauses(int round) const { return asks_anything(round) && !runs_on_; }
    void note_typed_roll() { types_next_ = false; }
    // There are no pauses until the next news.
    void run_on() { runs_on_ = true; }
    void note_news() { runs_on_ = false; }

    // Enough to make the same control again, at the start of a round.
    Names as_lines() const;

    StandingOrders standing;

private:
    std::optional<bool> is_asked(Handover::Of of, const Scenario& scenario, int row,
                                 RollKind kind = RollKind::any) const;

    std::vector<Handover> handovers_;
    int automatic_until_ = 0;
    bool types_next_ = false;
    bool runs_on_ = false;
};

}  // namespace muster
