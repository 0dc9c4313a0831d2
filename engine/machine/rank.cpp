#include "machine/rank.hpp"

#include "machine/settling.hpp"

#include <boost/container/small_vector.hpp>

#include <ranges>

namespace muster {
namespace {

bool matters_to_the_field(int slot) {
    return slot == slot::status || slot == slot::with || slot == slot::inside ||
           slot == slot::hidden || (slot >= slot::x && slot <= slot::facing_y);
}

void apply_pending(Board& board) {
    std::vector<Change>& pending = board.rank.pending;
    boost::container::small_vector<std::span<const Change>, 32> turns;
    for (auto first = pending.begin(), end = first; first != pending.end(); first = end) {
        end = std::find_if(first, pending.end(),
                           [&](const Change& next) { return next.by != first->by; });
        turns.emplace_back(first, end);
    }
    std::ranges::sort(turns, {}, [](std::span<const Change> turn) {
        return std::pair(-turn[0].by, turn.data());
    });
    for (const std::span<const Change> turn : turns) {
        for (const Change& change : turn) {
            board.apply(change);
        }
    }
    pending.clear();
}

void march(Board& board) {
    std::vector<int> leavers;
    if (board.field().march(board.rank.moves, leavers)) {
        board.news.stirred = board.news.anyone_moved = true;
    }
    board.rank.moves.clear();
    for (const int row : leavers) {
        board.set_status(row, Status::withdrawn);
        if (board.row_in(row, slot::ensign) == row) {
            board.tell(Happening::withdraw, row);
        }
    }
}

}  // namespace

void take_back(Board& board) {
    board.rank.shared = false;
    for (const auto& [row, slot, value] : std::views::reverse(board.rank.undo)) {
        board.cells_of(row)[slot] = value;
        if (matters_to_the_field(slot)) {
            board.notice(row);
        }
    }
    board.rank.undo.clear();
}

void commit(Board& board) {
    if (!board.rank.pending.empty()) {
        apply_pending(board);
    }
    if (!board.rank.moves.empty()) {
        march(board);
    }
}

void make_move(Board& board, const Move& move) {
    if (!board.scenario().unit_rows().holds(move.row) || move.goal == row::nobody) {
        return;
    }
    board.rank.moves.push_back(move);
    if (!board.rank.shared) {
        march(board);
    }
}

void intervene(Board& board, const Change& change) {
    // The turn's own changes are lifted, and laid again on top.
    const bool shared = board.rank.shared;
    std::map<std::pair<int, int>, double> own;
    for (const auto& [row, slot, before] : board.rank.undo) {
        own.try_emplace({row, slot}, board.get(row, slot) - before);
    }
    take_back(board);
    board.apply(change);
    settle(board);
    board.rank.shared = shared;
    for (const auto& [cell, difference] : own) {
        const auto [row, slot] = cell;
        const Type type = board.scenario().slots[slot].type;
        if ((is_numeric(type) && type != Type::boolean) ||
            cell != std::pair(change.row, change.detail)) {
            board.poke(row, slot, board.get(row, slot) + difference);
        }
    }
}

}  // namespace muster
