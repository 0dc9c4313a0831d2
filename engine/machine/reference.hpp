// Runs a program as it was first written, in the plainest way, to test the passes and the machine
// by.
#pragma once

#include "machine/machine.hpp"

namespace muster {

class Reference {
public:
    Reference(const Scenario& scenario, const Program& program, Chance& chance);

    // To the end of a round. False once the battle is over.
    bool fight_a_round();
    Machine& machine() { return machine_; }

private:
    double read(Operand operand);
    bool holds(const Instruction& test);

    const Program& program_;
    Machine machine_;  // for its registers and its board, and for scenes, stages and dice
};

}  // namespace muster
