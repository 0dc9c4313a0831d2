// A game as a file that needs no other.
#pragma once

#include "play/game.hpp"

namespace muster {

std::string save_text(const Game& game);

struct Opened {
    Game game;
    std::string notice;  // if it could not be resumed just as it was left
};

Opened open_save(const Node& save, const Library& library);

// The battle with its ruleset, options and limit written into it.
Node self_contained(const Scenario& scenario);

}  // namespace muster
