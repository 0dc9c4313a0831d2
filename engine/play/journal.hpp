// Play is a journal of answers. Replaying it gives the state, and the next question.
#pragma once

#include "machine/narrator.hpp"

namespace muster {

struct Entry {
    int round = 0;
    // The question that it answers. The referee's edits and changes of control answer none.
    std::string step;
    std::string actor;
    std::string asked;
    Names words;
    int before_step = 0;  // for an edit: how many of the round's steps had begun

    bool is_edit() const { return words[0] == "gm"; }
    bool is_answer() const { return !asked.empty(); }
};

// An order that could be given, with whom and where by the names that a player would use.
struct Offer {
    Choice choice;
    std::string order;
    std::string target;
    std::string destination;

    // "attack Raiders", "move to Bridge"
    Names words() const;
};

struct Prompt {
    enum class Kind { pause, roll, order, over };

    Kind kind = Kind::pause;
    int round = 0;
    int steps_begun = 0;
    std::string step;
    std::string actor;
    std::string target;
    std::string asked;          // dice, "order" or "next"
    Event so_far;               // the modifiers and inputs of the step under way
    std::string addressee;      // the actor, or his unit if the order is for all in its ranks
    std::vector<Offer> offers;  // the doctrine's suggestion first, if it has one
    bool has_suggestion = false;
    bool is_for_rank = false;
    Names tied;  // whom the faces of a tie's die stand for
};

// Who types their own dice, and who is asked for orders.
class Control {
public:
    // "type", "roll", "command" or "doctrine", and for whom; or "auto".
    void change(const Names& words, const Scenario& scenario, int round);
    static bool is_change(const Names& words);

    bool asks_dice(const Scenario& scenario, int row, int round) const;
    bool asks_orders(const Scenario& scenario, int row, int round) const;
    bool pauses(int round) const { return round > automatic_until_; }
    void note_typed_roll() { types_next_ = false; }

    // Enough to make the same control again, at the start of a round.
    std::vector<Names> as_changes() const;

private:
    struct Rule {
        Names words;
        std::vector<std::string> rows;  // by name, since rows may be numbered anew
        bool all = false;
    };

    bool last_word_is(const char* yes, const char* no, const Scenario& scenario, int row,
                      bool otherwise) const;

    std::vector<Rule> rules_;
    int automatic_until_ = 0;
    bool types_next_ = false;
};

}  // namespace muster
