#include "optimise/passes.hpp"

#include "optimise/rewrite.hpp"

namespace muster {
namespace {

// An attribute that only dead code wrote is fixed after all.
void narrow_changing_cells(Program& program, const Scenario& scenario) {
    std::vector<bool> is_written = scenario.plugins_write;
    for (const Instruction& in : program.code) {
        if (opcode_of(in.op).effect == Opcode::Effect::assigns) {
            is_written[in.detail] = true;
        }
    }
    std::erase_if(program.changing_cells, [&](int cell) {
        const int row = cell / scenario.stride();
        const int slot = cell % scenario.stride();
        // Parts are also written by their ensign, and by detaching.
        return row < scenario.row_count() && slot >= scenario.first_attribute &&
               !is_written[slot] &&
               (!scenario.unit_rows().holds(row) || scenario.parts_beside(row).size() == 1);
    });
}

}  // namespace

void pause_before_rolls(Program& program, const Scenario& scenario) {
    Rewrite out(program);
    for (int position = 0; position < std::ssize(program.code); ++position) {
        out.reach(position);
        const Instruction& in = program.code[position];
        // It keeps no stream of dice, and so need not follow a test on which nothing hangs.
        if (asks_chance(in.op) && in.jump == position + 1) {
            continue;
        }
        // It asks for all ranks at once, when it puts them in order.
        if (asks_chance(in.op) && in.op != Op::enlist) {
            out.add({.op = Op::pause, .detail = program.add_list({})});
        }
        out.add(in);
    }
    out.finish();
    prune(program, scenario);
}

void optimise(Program& program, const Scenario& scenario) {
    const auto simplify = [&] {
        propagate(program, scenario);
        prune(program, scenario);
        narrow_changing_cells(program, scenario);
    };
    simplify();
    specialise(program, scenario);
    simplify();
    // Jumps can now pass over what has been left with nothing to do.
    simplify();
}

bool repays_optimising(const Program& program, const Scenario& scenario, std::int64_t trials) {
    return trials * scenario.unit_rows().size() >= 5 * std::ssize(program.code);
}

}  // namespace muster
