// Play is a journal of answers. Replaying it gives the state, and the next question.
#pragma once

#include "table/control.hpp"
#include "table/offers.hpp"
#include "table/referee.hpp"

namespace muster {

// A line said at the table, as a save holds it.
struct Said {
    int round = 0;
    // The question that it answers. The referee's edits and changes of control answer none.
    std::string step;
    std::string actor;
    std::string asked;
    std::string line;
    std::optional<int> before_step;  // for an edit: how many of the round's steps had begun

    bool is_edit() const { return before_step.has_value(); }
    bool is_answer() const { return !asked.empty(); }
};

// "next": go on, roll for me, or take the suggestion.
struct Proceed {
    bool runs_on = false;      // "go"
    bool by_doctrine = false;  // even if the suggestion is to carry on as before
};

struct Faces {
    std::string typed;
};

using Deed = std::variant<Proceed, Faces, GivenOrder, ControlChange, Edit, Reinforcement>;

// What was said, and what it means.
struct Entry : Said {
    // Names are those of the scenario in which it was said. Throws a Fault.
    Entry(Said said, const Scenario& scenario);

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&deed);
    }

    // The order that it gives, to one unit or to several.
    const GivenOrder* order() const;

    Deed deed;
    int rows_known = 0;  // it must be read again once the battle has more
};

struct Prompt {
    enum class Kind { pause, roll, order, over };

    Kind kind = Kind::pause;
    int round = 0;
    int steps_begun = 0;
    std::string step;
    std::string actor;
    std::string target;
    std::string asked;      // dice, "order" or "next"
    Event so_far;           // the modifiers and inputs of the step under way
    std::string addressee;  // who rolls, or the unit that is to be ordered
    int side = -1;
    std::string news;           // why its orders are asked for again
    std::vector<Offer> offers;  // the suggestion first, if there is one
    bool has_suggestion = false;
    bool suggests_carrying_on = false;  // with the order that stands
    bool is_a_question = false;         // of the moment, whose answer does not stand
    std::string roll_name;
    bool addressee_is_one = false;
    std::int64_t tries = 0;  // of a pool whose successes are counted
    double at_least = 0;     // not a number if they are counted in several ways
    Names tied;              // whom the faces of a tie's die stand for
};

}  // namespace muster
