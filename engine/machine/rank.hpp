// Those who act together each see the state as their rank began, plus their own changes. Where
// their changes clash, the senior has the last word.
#pragma once

#include "machine/board.hpp"

namespace muster {

void take_back(Board& board);
void commit(Board& board);

inline void begin_turn(Board& board, int actor, bool shared) {
    board.rank.shared = shared;
    board.rank.acting = board.row_in(actor, slot::seniority);
}
inline void end_turn(Board& board) {
    if (board.rank.shared) {
        take_back(board);
    }
}
inline void end_rank(Board& board) {
    if (!board.rank.pending.empty() || !board.rank.moves.empty()) {
        commit(board);
    }
}

// At once, or with all the others of the rank.
void make_move(Board& board, const Move& move);
// A change from outside the rules, which every turn of this rank sees.
void intervene(Board& board, const Change& change);

}  // namespace muster
