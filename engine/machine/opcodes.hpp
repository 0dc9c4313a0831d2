// What each instruction reads, writes and does, for all that rearranges or prints a program.
#pragma once

#include "machine/program.hpp"
#include "world/scenario.hpp"

namespace muster {

struct Opcode {
    enum class Role {
        unused,
        literal,  // only its index matters
        input,
        inputs,  // with the registers after it
        output,
        outputs,
        counter,  // read, and then written
    };
    enum class Effect {
        none,     // the output follows from the inputs
        faults,   // the same, if it does not fail
        surveys,  // the output follows from the inputs, the actor and the state
        binds,    // a role to the row a
        tests,    // it only jumps
        rolls,    // it asks chance, and changes no row
        aside,    // it changes something, but no row
        assigns,  // slot `detail`
        upsets,   // it may change any row
    };

    Op op;
    std::string_view name;
    Effect effect;
    Role a = Role::unused;
    Role b = Role::unused;
    Role c = Role::unused;
};

const Opcode& opcode_of(Op op);

bool asks_chance(Op op);
// Whether somebody outside the program may look at the target while this runs.
bool shows_the_target(Op op);
// Whether the next instruction can follow it.
bool falls_through(Op op);
// Whether it writes a alone, after reading its inputs, and goes on.
bool only_computes(const Instruction& in);
// How many registers an operand in the role `inputs` or `outputs` stands for.
int count_of_inputs(const Instruction& in, const Scenario& scenario);
int count_of_outputs(const Instruction& in, const Scenario& scenario);
// The registers of the roles that it binds.
std::span<const Operand> roles_bound_by(const Instruction& in);

// The register that says which row a bank of the state points at.
constexpr Operand role_of(Bank bank) {
    return {Bank::temp, static_cast<unsigned>(bank) - static_cast<unsigned>(Bank::actor)};
}

// A cell of a row that is known, whoever has a role.
inline Operand cell_of(int row, int slot, const Scenario& scenario) {
    return Operand{Bank::battle}.plus((row - row::battle) * scenario.stride() + slot);
}

// Gives each position that it may jump to, by reference.
template <class AnyProgram, class AnyInstruction, class Visit>
void each_jump(AnyProgram& program, AnyInstruction& in, const Visit& visit) {
    if (in.op == Op::select) {
        for (auto& to : program.lists[in.detail]) {
            visit(to);
        }
    } else if (in.jump != no_jump) {
        visit(in.jump);
    }
}

}  // namespace muster
