// The chances from where a game stands, if its orders stand and the doctrine gives the rest.
#pragma once

#include "table/game.hpp"

namespace muster {

Odds odds_from(const Game& game, const Effort& effort);

struct Counsel {
    std::string line;  // as it would be typed
    Probability win;
    double margin = 0;
};

// The best few orders for one side, or for the unit that is being asked about, with the best
// first. To go on as things stand is among them. Hidden enemies are taken to be absent.
std::vector<Counsel> counsel_for(const Game& game, int side, const std::vector<int>& rows,
                                 const Effort& effort);

}  // namespace muster
