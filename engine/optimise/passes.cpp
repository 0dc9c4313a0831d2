#include "optimise/passes.hpp"

#include "optimise/rewrite.hpp"

namespace muster {

void pause_before_rolls(Program& program, const Scenario& scenario) {
    Rewrite out(program);
    for (int position = 0; position < std::ssize(program.code); ++position) {
        out.reach(position);
        // The solver asks for all ranks at once, when it puts them in order.
        if (const Op op = program.code[position].op; asks_chance(op) && op != Op::enlist) {
            out.add({.op = Op::pause, .detail = program.add_list({})});
        }
        out.add(program.code[position]);
    }
    out.finish();
    prune(program, scenario);
}

void optimise(Program& program, const Scenario& scenario) {
    const auto simplify = [&] {
        propagate(program, scenario);
        prune(program, scenario);
    };
    simplify();
    specialise(program, scenario);
    simplify();
    // Jumps can now pass over what has been left with nothing to do.
    simplify();
}

bool repays_optimising(const Program& program, const Scenario& scenario, std::int64_t trials) {
    return trials * scenario.unit_rows().size() >= 2 * std::ssize(program.code);
}

}  // namespace muster
