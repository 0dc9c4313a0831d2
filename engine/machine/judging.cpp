#include "machine/judging.hpp"

#include "machine/settling.hpp"
#include "world/strength.hpp"

namespace muster {
namespace {

bool awaits_something(const Board& board) {
    const Rows units = board.scenario().unit_rows();
    for (int row = units.first; row < units.end; ++row) {
        if (board.status(row) == Status::waiting) {
            return true;
        }
    }
    return std::ranges::any_of(board.scenario().battle.sides, [&](const Side& side) {
        return side.until && !has_come(board, *side.until);
    });
}

// -1 for neither, and 2 for both.
int objective_winner(const Board& board, bool time_is_up) {
    int winner = -1;
    for (int index = 0; index < 2; ++index) {
        const Side& side = board.scenario().battle.sides[index];
        if (side.goal < 0 || board.row_in(board.scenario().row_of_place(side.goal), slot::holder) !=
                                 row::first_side + index) {
            continue;
        }
        if (!side.holds_goal || (side.until ? has_come(board, *side.until) : time_is_up)) {
            winner = winner < 0 ? index : 2;
        }
    }
    return winner;
}

}  // namespace

const Names& end_names() {
    static const Names names{"none", "defeat", "objective", "stalemate", "limit", "rules"};
    return names;
}

void count_losses(Board& board) {
    for (int side = 0; side < 2; ++side) {
        const Strength left = strength_of_side(board.scenario(), board.state(), side);
        board.poke(row::first_side + side, slot::lost, 1 - left.in_the_fight() / left.count);
    }
}

bool judge_defeat(Board& board) {
    if (const std::array won{board.is(row::first_side, won_slot),
                             board.is(row::first_side + 1, won_slot)};
        won[0] || won[1]) {
        board.conclude({End::rules, !won[1] ? 0 : !won[0] ? 1 : -1});
        return true;
    }
    std::array<bool, 2> stands{};
    for (int side = 0; side < 2; ++side) {
        const Rows rows = board.scenario().side_rows[side];
        for (int row = rows.first; row < rows.end && !stands[side]; ++row) {
            stands[side] = !board.is(row, slot::with) &&
                           (board.is(row, slot::fighting) || board.status(row) == Status::waiting);
        }
    }
    board.news.unjudged = !stands[0] || !stands[1];
    if (board.news.unjudged) {
        board.conclude({End::defeat, stands[0] ? 0 : stands[1] ? 1 : -1});
    }
    return board.news.unjudged;
}

void claim_objectives(Board& board, double within) {
    for (int place = board.scenario().place_rows.first; place < board.scenario().place_rows.end;
         ++place) {
        if (!board.is(place, slot::objective)) {
            continue;
        }
        std::array<bool, 2> near{};
        for (int row = row::first_unit; row < board.scenario().unit_rows().end; ++row) {
            bool& found = near[board.side_of(row)];
            found = found || (board.row_in(row, slot::ensign) == row && board.holds_ground(row) &&
                              board.field().distance(row, place) <= within);
        }
        const int claimant = row::first_side + (near[0] ? 0 : 1);
        if (near[0] != near[1] && board.row_in(place, slot::holder) != claimant) {
            board.set(place, slot::holder, claimant);
            board.tell(Happening::claim, place);
        }
    }
}

void call_off(Board& board, End why) {
    const int winner = objective_winner(board, why != End::none);
    board.conclude(winner < 0 ? Verdict{why} : Verdict{End::objective, winner == 2 ? -1 : winner});
}

void end_round(Board& board, Moment limit) {
    settle(board);
    if (judge(board)) {
        return;
    }
    board.field().dress();
    if (board.scenario().reads_losses) {
        count_losses(board);
    }
    double* battle = board.cells_of(row::battle);
    battle[slot::idle] = board.news.stirred ? 0 : battle[slot::idle] + 1;
    const End overdue = battle[slot::idle] >= idle_rounds_in_a_stalemate && !awaits_something(board)
                            ? End::stalemate
                        : has_come(board, limit) || battle[slot::round] >= limits::rounds
                            ? End::limit
                            : End::none;
    call_off(board, overdue);
    if (std::exchange(board.news.anyone_moved, false)) {
        for (int row = row::first_unit; row < board.scenario().unit_rows().end; ++row) {
            board.poke(row, slot::moved, 0);
        }
    }
}

}  // namespace muster
