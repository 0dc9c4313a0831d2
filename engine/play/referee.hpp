// The referee's hand: changes from outside the rules.
#pragma once

#include "machine/machine.hpp"

namespace muster {

struct Edit {
    std::string name;
    std::string usage;
    std::string about;
};

const std::vector<Edit>& referee_edits();

// `words` start with "gm". Returns a sentence for the log, or throws a Fault.
std::string apply_edit(const Names& words, const Program& program, Board& board, Values& values);

// New troops change the battle itself, so they are no edit of its state.
bool brings_new_troops(const Names& words);
// Adds them to the battle's document, and returns a sentence for the log.
std::string add_new_troops(const Names& words, const Scenario& scenario, Node& battle);

}  // namespace muster
