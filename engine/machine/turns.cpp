#include "machine/turns.hpp"

#include <boost/container/small_vector.hpp>

namespace muster {
namespace {

// An insertion sort keeps ties as listed without allocating.
template <class Before>
void sort_turns(std::vector<Turn>& turns, const Before& before) {
    constexpr std::size_t few = 48;
    if (turns.size() > few) {
        std::ranges::stable_sort(turns, before);
        return;
    }
    for (std::size_t index = 1; index < turns.size(); ++index) {
        const Turn turn = turns[index];
        std::size_t at = index;
        for (; at > 0 && before(turn, turns[at - 1]); --at) {
            turns[at] = turns[at - 1];
        }
        turns[at] = turn;
    }
}

void throw_for_rank(Turns& turns, Chance& chance) {
    std::vector<double> places(turns.all.size());
    const bool ordered =
        !std::ranges::all_of(turns.throws, &Throw::certain) && chance.order(turns.throws, places);
    for (std::size_t index = 0; index < turns.all.size(); ++index) {
        const Throw& roll = turns.throws[index];
        turns.all[index].rank = ordered          ? places[index]
                                : roll.certain() ? lowest(roll.pool())
                                                 : chance.total(roll);
    }
}

void shuffle(Turns& turns, std::span<Turn> equals, Chance& chance) {
    for (; equals.size() > 1; equals = equals.subspan(1)) {
        const boost::container::small_vector<std::int32_t, 16> weights(equals.size(), 1);
        turns.tied = equals;
        const auto drawn = equals.begin() + chance.draw({weights.data(), weights.size()});
        turns.tied = {};
        std::rotate(equals.begin(), drawn, drawn + 1);
    }
}

// Only an enemy who is its equal in everything acts together with anybody.
void order_by_seniority(std::vector<Turn>& turns, const Board& board) {
    for (Turn& turn : turns) {
        turn.seniority = board.get(turn.actor, slot::seniority);
    }
    const auto is_before = [](const Turn& a, const Turn& b) {
        return a.rank != b.rank ? a.rank > b.rank : a.seniority < b.seniority;
    };
    sort_turns(turns, is_before);
    for (std::size_t index = 1; index < turns.size(); ++index) {
        Turn& before = turns[index - 1];
        if (Turn& turn = turns[index]; !is_before(before, turn) && before.actor != turn.actor) {
            before.shared = turn.shared = true;
            before.ends_rank = false;
        }
    }
}

}  // namespace

void Turns::put_in_order(Ties ties, const Board& board, Chance& chance) {
    if (!throws.empty()) {
        throw_for_rank(*this, chance);
    }
    if (all.size() < 2) {
        return;
    }
    if (ties == Ties::seniority) {
        return order_by_seniority(all, board);
    }
    sort_turns(all, [](const Turn& a, const Turn& b) { return a.rank > b.rank; });
    for (std::size_t first = 0, end = 0; first < all.size() && ties != Ties::listed; first = end) {
        while (end < all.size() && all[end].rank == all[first].rank) {
            ++end;
        }
        if (ties == Ties::random) {
            shuffle(*this, std::span(all).subspan(first, end - first), chance);
        }
        for (std::size_t index = first; index < end && ties == Ties::together; ++index) {
            all[index].shared = end - first > 1;
            all[index].ends_rank = index + 1 == end;
        }
    }
}

void schedule(std::vector<Turn>& scheduled, const Turn& turn) {
    if (scheduled.size() >= limits::repeats) {
        throw Fault("more than {} turns are scheduled", format_count(limits::repeats));
    }
    if (turn.actor != row::nobody) {
        scheduled.push_back(turn);
    }
}

}  // namespace muster
