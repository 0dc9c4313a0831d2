#include "optimise/passes.hpp"

namespace muster {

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
