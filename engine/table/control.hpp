// Who types their own dice, and who is asked for orders.
#pragma once

#include "world/scenario.hpp"

#include <variant>

namespace muster {

// "type", "roll", "command" or "doctrine", and for whom.
struct Handover {
    enum class Of { dice, orders };

    Of of = Of::dice;
    bool is_asked = false;
    bool is_for_all = false;
    Names rows;  // by name, since rows may be numbered anew
    std::string line;
};

// "type next"
struct OneRoll {};

// "auto"
struct Automatic {
    bool to_the_end = false;
};

using ControlChange = std::variant<Handover, OneRoll, Automatic>;

bool changes_control(const Names& words);
ControlChange read_control_change(const Names& words, const Scenario& scenario);

class Control {
public:
    void change(const ControlChange& change, int round);

    bool asks_dice(const Scenario& scenario, int row, int round) const;
    bool asks_orders(const Scenario& scenario, int row, int round) const;
    bool pauses(int round) const { return round > automatic_until_; }
    void note_typed_roll() { types_next_ = false; }

    // Enough to make the same control again, at the start of a round.
    Names as_lines() const;

private:
    std::optional<bool> is_asked(Handover::Of of, const Scenario& scenario, int row) const;

    std::vector<Handover> handovers_;
    int automatic_until_ = 0;
    bool types_next_ = false;
};

}  // namespace muster
