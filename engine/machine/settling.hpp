// What follows when somebody leaves the fight, or joins it.
#pragma once

#include "machine/board.hpp"

namespace muster {

// Destroys the emptied, and sees to their heroes and garrisons.
void settle_units(Board& board);
// Then takes the broken out of the ranks, and draws apart those who overlap.
void settle_field(Board& board);

inline void settle(Board& board) {
    if (board.news.unsettled) {
        settle_units(board);
        settle_field(board);
    }
}

// Counts it, and brings on those whose time has come.
void begin_round(Board& board);

}  // namespace muster
