// Play is a journal of answers. Replaying it gives the state, and the next question.
#pragma once

#include "table/control.hpp"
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

// "next": go on, roll for me, or take the doctrine's order.
struct Proceed {};

struct Faces {
    std::string typed;
};

// A name may stand for several rows, of which the nearest is meant.
struct GivenOrder {
    int order = 0;
    std::vector<int> targets;
    std::vector<int> destinations;
    std::string text;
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

    Deed deed;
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

}  // namespace muster
