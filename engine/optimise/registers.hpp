// The locals and temps that an instruction reads and writes.
#pragma once

#include "machine/opcodes.hpp"

namespace muster {

struct Registers {
    Register first = 0;
    Register end = 0;

    Registers(Operand operand, int count) : first(register_of(operand)), end(first + count) {}
};

template <class Visit>
void each_written(const Instruction& in, const Scenario& scenario, const Visit& visit) {
    using enum Opcode::Role;
    if (const Opcode::Role role = opcode_of(in.op).a;
        role == output || role == outputs || role == counter) {
        visit(Registers(in.a, role == outputs ? count_of_outputs(in, scenario) : 1));
    }
    for (const Operand role : roles_bound_by(in)) {
        visit(Registers(role, 1));
    }
}

// The actor is left out, since it is always needed.
template <class Visit>
void each_read(const Instruction& in, const Scenario& scenario, const Visit& visit) {
    using enum Opcode::Role;
    const Opcode& opcode = opcode_of(in.op);
    for (const auto& [operand, role] :
         {std::pair(in.a, opcode.a), std::pair(in.b, opcode.b), std::pair(in.c, opcode.c)}) {
        if (role != input && role != inputs && role != counter) {
            continue;
        }
        if (is_register(operand)) {
            visit(Registers(operand, role == inputs ? count_of_inputs(in, scenario) : 1));
        } else if (operand.bank == Bank::target || operand.bank == Bank::it) {
            visit(Registers(role_of(operand.bank), 1));
        }
    }
    if (shows_the_target(in.op)) {
        visit(Registers(target_row, 1));
    }
}

}  // namespace muster
