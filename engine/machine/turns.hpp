// Who acts in a scene, and in what order.
#pragma once

#include "dice/chance.hpp"
#include "machine/board.hpp"

namespace muster {

struct Turn {
    int actor = 0;
    int target = -1;  // -1 for the actor's aim
    double rank = 0;
    double seniority = 0;
    bool shared = false;
    bool ends_rank = true;
};

struct Turns {
    std::vector<Turn> all;
    std::size_t next = 0;
    std::vector<Turn> scheduled;  // for a later scene
    std::vector<Throw> throws;    // for rank, if they are to be asked as one question
    std::span<const Turn> tied;   // while chance is settling a tie among them

    void open() {
        all.clear();
        throws.clear();
        next = 0;
    }
    void put_in_order(Ties ties, const Board& board, Chance& chance);
};

void schedule(std::vector<Turn>& scheduled, const Turn& turn);

}  // namespace muster
