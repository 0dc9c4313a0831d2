// Moves units at the same time, so that two who close meet between their starting points.
#pragma once

#include "machine/board.hpp"

namespace muster {

class Mover {
public:
    explicit Mover(Board& board) : board_(board), scenario_(board.scenario()) {}

    void move_together(const std::vector<Move>& moves);

private:
    struct Marcher {
        Move move;
        double left = 0;  // of its distance
        Point step;
        Point facing;
    };

    // Where the marcher makes for now, and how far it wants to go.
    std::pair<Point, double> heading(const Move& move) const;
    double room_ahead(const Move& move, Point direction, double wanted, double allowance,
                      bool yield) const;
    void plan(Marcher& marcher, double allowance, bool yield);
    bool is_marching(int row) const { return marching_[row] != 0; }

    Board& board_;
    const Scenario& scenario_;
    // Kept between calls, so that a round allocates nothing.
    static thread_local std::vector<Marcher> marchers_;
    static thread_local std::vector<char> marching_;
};

}  // namespace muster
