// Copies of a machine at its pauses, from which it can go on again with other dice.
#pragma once

#include "machine/machine.hpp"

namespace muster {

class Frames {
public:
    explicit Frames(Machine& machine) : machine_(machine) {}

    void clear() { kept_ = 0; }
    // The machine has paused, after so many answers from chance.
    void keep(std::size_t answers);
    // To the last pause after no more answers than these, and returns how many it had.
    std::size_t go_back(std::size_t answers);

private:
    struct Frame {
        std::size_t answers = 0;
        std::vector<double> values;  // the changing cells, and then the live registers
        std::vector<Effect> effects;
        Rank rank;
        News news;
        Turns turns;
        std::array<int, 3> roles{};
        int position = 0;
        int passes = 0;
    };

    const std::vector<int>& live_registers() const;

    Machine& machine_;
    std::vector<Frame> frames_;  // those past `kept_` only keep their memory
    std::size_t kept_ = 0;
};

}  // namespace muster
