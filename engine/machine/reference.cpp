#include "machine/reference.hpp"

#include "machine/arithmetic.hpp"
#include "machine/opcodes.hpp"

namespace muster {

Reference::Reference(const Scenario& scenario, const Program& program, Chance& chance)
    : program_(program), machine_(scenario, program, chance) {
    machine_.is_plain_ = true;
    // A register that is read before it is written then shows.
    std::ranges::fill(machine_.locals_, std::nan(""));
    std::fill(machine_.temps_.begin() + reserved_temps, machine_.temps_.end(), std::nan(""));
}

double Reference::read(Operand operand) {
    if (operand.bank == Bank::constant || is_register(operand)) {
        if (std::isnan(machine_.at(operand))) {
            throw std::logic_error("a register is read before it is written");
        }
        return machine_.at(operand);
    }
    const int row =
        operand.bank == Bank::battle ? row::battle : static_cast<int>(read(role_of(operand.bank)));
    return machine_.board().get(row, static_cast<int>(operand.index));
}

bool Reference::holds(const Instruction& test) {
    const double a = read(test.a);
    const double b = read(test.b);
    return test.op == Op::jump_if_less                                ? a < b
           : test.op == Op::jump_if_at_most                           ? a <= b
           : test.op == Op::jump_if || test.op == Op::jump_if_unequal ? a != b
                                                                      : a == b;
}

bool Reference::fight_a_round() {
    int& position = machine_.position_;
    while (true) {
        const Instruction& in = program_.code[position];
        if (opcode_of(in.op).effect == Opcode::Effect::tests) {
            position = holds(in) ? in.jump : position + 1;
        } else if (in.op == Op::copy || is_arithmetic(in.op)) {
            try {
                machine_.at(in.a) =
                    in.op == Op::copy ? read(in.b) : calculate(in.op, read(in.b), read(in.c));
            } catch (const Fault& fault) {
                machine_.report(fault, position);
            }
            ++position;
        } else if (const Machine::Stop stop = machine_.run<true>(); stop != Machine::Stop::step) {
            return stop != Machine::Stop::finished;
        }
    }
}

}  // namespace muster
