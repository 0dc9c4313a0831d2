// When a battle ends, and who has won.
#pragma once

#include "machine/board.hpp"

namespace muster {

constexpr int idle_rounds_in_a_stalemate = 200;

const Names& end_names();

inline bool has_come(const Board& board, Moment moment) {
    return (moment.in_seconds ? board.get(row::battle, slot::seconds) + 1e-6
                              : board.get(row::battle, slot::round)) >= moment.amount;
}

bool judge_defeat(Board& board);
// True once a side has nobody left in the fight, or the rules have declared a winner.
inline bool judge(Board& board) {
    return board.news.unjudged && judge_defeat(board);
}

void claim_objectives(Board& board, double within);
// Brings `side.lost` up to date.
void count_losses(Board& board);
void end_round(Board& board, Moment limit);
// Ends the battle undecided, unless a side holds its objective.
void call_off(Board& board, End why);

}  // namespace muster
