// What follows when somebody leaves the fight, or joins it.
#pragma once

#include "machine/board.hpp"

namespace muster {

void settle_units(Board& board);

// Destroys the emptied, and sees to their heroes, garrisons and places in the ranks.
inline void settle(Board& board) {
    if (board.news.unsettled) {
        settle_units(board);
    }
}

// Counts it, and brings on those whose time has come.
void begin_round(Board& board);

}  // namespace muster
