// How a battle goes when everybody has dice of his own, so that no roll depends on who came before.
// Two files of one battle must then have one history, which is far sharper than comparing odds.
#pragma once

#include "analysis/question.hpp"
#include "check/placed.hpp"
#include "machine/program.hpp"

#include <map>

namespace muster {

// Everybody is known by his undisguised name.
struct History {
    struct Part {
        Point at;  // from the middle of the field
        double standing = 0;
        Status status = Status::fighting;
    };

    std::vector<std::map<std::string, Part>> rounds;  // from the outset
    std::string winner;                               // empty for a draw
    bool has_dice = false;
};

// Who draws a card first decides who gets which, unless the deck is too thick to notice a draw.
void thicken_decks(Ruleset& rules);

// For a placed battle under a ruleset whose decks are thick.
History history_of(const Scenario& scenario, const Program& program, std::uint64_t seed);
// The first thing that goes otherwise in a disguised battle; empty if nothing does.
std::string first_difference(const History& plain, const History& other, const Disguise& disguise);

}  // namespace muster
