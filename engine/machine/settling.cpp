#include "machine/settling.hpp"

#include "machine/judging.hpp"

namespace muster {
namespace {

void settle_hero(Board& board, int hero) {
    const int unit = board.row_in(hero, slot::with);
    if (unit == row::nobody || board.status(hero) != Status::fighting ||
        board.is(unit, slot::fighting) || board.status(unit) == Status::waiting) {
        return;
    }
    if (board.is(unit, slot::withdrawn)) {
        return board.set_status(hero, Status::withdrawn);
    }
    if (board.on_stranded) {
        board.on_stranded(hero, unit);
        if (board.is(hero, slot::fighting) && board.row_in(hero, slot::with) == unit) {
            board.poke(hero, slot::with, row::nobody);
            board.notice(hero);
        }
    }
}

// With its leader, and the structure that it is in.
void settle_ties(Board& board, int row) {
    if (const int hero = board.row_in(row, slot::commander)) {
        const bool present =
            board.is(hero, slot::fighting) ||
            (board.status(hero) == board.status(row) && board.status(hero) != Status::destroyed);
        board.poke(row, slot::leader, present ? hero : 0);
    }
    const int structure = board.row_in(row, slot::inside);
    if (structure == row::nobody || board.is(structure, slot::fighting) ||
        board.status(structure) == Status::waiting) {
        return;
    }
    if (!board.is(structure, slot::withdrawn)) {
        board.poke(row, slot::inside, 0);
        board.notice(row);
    } else if (board.is(row, slot::fighting)) {
        board.set_status(row, Status::withdrawn);
    }
}

}  // namespace

void settle_units(Board& board) {
    const Rows units = board.scenario().unit_rows();
    const auto each_unsettled = [&](const auto& visit) {
        for (int row = units.first; board.news.all_unsettled && row < units.end; ++row) {
            visit(row);
        }
        for (std::size_t index = 0, end = board.news.unsettled_rows.size();
             !board.news.all_unsettled && index < end; ++index) {
            visit(board.news.unsettled_rows[index]);
        }
    };
    std::ranges::sort(board.news.unsettled_rows);
    each_unsettled([&](int row) {
        if (board.get(row, slot::standing) <= 0 &&
            (board.is(row, slot::fighting) || board.is(row, slot::routed))) {
            board.set_status(row, Status::destroyed);
            board.tell(Happening::destroyed, row);
        }
    });
    const auto touches_others = [&](int row) {
        return board.is(row, slot::hero) || board.scenario().footprint(row).is_structure;
    };
    // Garrisons leave with their ship, and then heroes with their garrison.
    if (board.scenario().has_structures &&
        std::ranges::any_of(board.news.unsettled_rows, touches_others)) {
        board.news.all_unsettled = true;
        each_unsettled([&](int row) { settle_ties(board, row); });
    }
    for (int side = 0; side < 2 && (board.news.all_unsettled || !board.news.unsettled_rows.empty());
         ++side) {
        const Rows heroes = board.scenario().hero_rows[side];
        for (int hero = heroes.first; hero < heroes.end; ++hero) {
            settle_hero(board, hero);
        }
        const int general = board.scenario().generals[side];
        board.poke(row::first_side + side, slot::general,
                   board.is(general, slot::fighting) ? general : 0);
    }
    board.news.all_unsettled =
        board.news.all_unsettled || std::ranges::any_of(board.news.unsettled_rows, touches_others);
    each_unsettled([&](int row) { settle_ties(board, row); });
    board.news.unsettled_rows.clear();
}

void settle_field(Board& board) {
    if (board.news.disordered) {
        board.field().settle();
    }
    board.news.unsettled = board.news.all_unsettled = board.news.disordered = false;
}

void begin_round(Board& board) {
    ++board.cells_of(row::battle)[slot::round];
    board.news.stirred = false;
    for (std::size_t index = 0;
         board.scenario().has_arrivals && index < board.scenario().parts.size(); ++index) {
        const auto& arrives = board.scenario().battle.troops[index].arrives;
        const Rows parts = board.scenario().parts[index];
        for (int part = parts.first; part < parts.end && arrives; ++part) {
            if (board.status(part) == Status::waiting && has_come(board, *arrives)) {
                board.apply({Change::Kind::status, part, static_cast<int>(Status::waiting)});
                board.news.stirred = true;
                if (board.row_in(part, slot::ensign) == part) {
                    board.tell(Happening::arrive, part);
                }
            }
        }
    }
    settle(board);
}

}  // namespace muster
