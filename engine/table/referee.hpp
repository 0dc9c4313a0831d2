// The referee's hand: changes from outside the rules.
#pragma once

#include "machine/machine.hpp"

#include <variant>

namespace muster {
namespace gm {

struct Modify {
    int group = 0;
    double amount = 0;
    std::string name;
    std::optional<Moment> lasts;
};

struct Assign {
    Change::Kind kind = Change::Kind::set;
    int attribute = 0;
    std::variant<double, Node> value;  // a stated one has no number until it is in a store
};

struct Damage {
    double men = 0;
    double dead = 0;
};

struct Heal {
    double men = 0;
};

struct Put {
    Point at;
};

struct Switch {
    Status from = Status::fighting;
    Status to = Status::fighting;
    std::string_view verb;
};

struct Conclude {
    int winner = -1;
    bool by_surrender = false;
};

}  // namespace gm

struct Edit {
    std::vector<int> rows;
    std::string whom;
    std::variant<gm::Modify, gm::Assign, gm::Damage, gm::Heal, gm::Put, gm::Switch, gm::Conclude>
        what;
};

// A modifier that is lifted when a round begins, if this round or time has come.
struct Expiry {
    std::string whom;
    std::string group;
    std::string name;
    Moment at;

    // As the referee would say it.
    Names lifting() const { return {"gm", "modifier", whom, group, "0", name}; }
};

// New troops change the battle itself, so they are no edit of its state.
struct Reinforcement {
    int side = 0;
    Node unit;
    std::string told;
};

// How an edit is typed, for the help and for a browser's forms.
struct EditForm {
    struct Phrase {
        Names blanks;
        bool is_optional = false;
        std::string word;  // before the blanks
    };

    std::string name;
    std::vector<Phrase> phrases;
    std::string about;

    // "UNIT MEN [DEAD]"
    std::string usage() const;
};

const std::vector<EditForm>& edit_forms();
// `words` start with "gm".
std::variant<Edit, Reinforcement> read_edit(const Names& words, const Scenario& scenario);

// Returns a sentence for the log, or throws a Fault.
std::string apply_edit(const Edit& edit, const Program& program, Board& board, Values& values);

}  // namespace muster
