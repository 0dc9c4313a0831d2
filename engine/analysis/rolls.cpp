#include "analysis/rolls.hpp"

#include "analysis/statistics.hpp"
#include "dice/enumeration.hpp"
#include "machine/machine.hpp"

namespace muster {
namespace {

Program compile_formula(const Scenario& scenario, const Formula& formula) {
    PipelineCompiler compiler(scenario, Style::quiet);
    const Expr& root = *formula.root;
    const bool is_a_range = root.is_difference_of_wholes() &&
                            formula.text.find(' ') == std::string::npos &&
                            root.operands[0].number < root.operands[1].number;
    const auto type = is_a_range ? std::optional(Type::dice) : std::nullopt;
    compiler.out().program().main =
        located(formula.where, [&] { return compiler.formula(formula, type, true); });
    return compiler.finish();
}

}  // namespace

Rolled roll_formula(const Scenario& scenario, const Formula& formula, const Luck& luck) {
    const Program program = compile_formula(scenario, formula);
    Rolled rolled{formula.text};
    const auto roll_it = [&](OpenChance& chance) {
        Machine machine(scenario, program, chance);
        double total = machine.evaluate(program.main);
        Type type = program.main.type;
        if (type == Type::dice) {
            const Throw roll{&machine.values().dice(total)};
            rolled.dice = chance.rolls().empty() ? notation(roll.pool()) : rolled.dice;
            total = roll.certain() ? lowest(roll.pool()) : chance.total(roll);
            type = Type::number;
        }
        rolled.total = shown("total", type, total, scenario, machine.values());
        rolled.rolls = chance.take_rolls();
    };
    located(formula.where, [&] { with_luck(luck, roll_it); });
    return rolled;
}

Spread spread_of(const Scenario& scenario, const Formula& formula) {
    const Program program = compile_formula(scenario, formula);
    const Type type = program.main.type;
    if (type != Type::dice && !is_numeric(type)) {
        fail(formula.where, "this is {}, and has no distribution", a_type(type));
    }
    Enumeration paths(1e-15);
    Machine machine(scenario, program, paths);
    Histogram totals;
    std::size_t count = 0;
    return located(formula.where, [&]() -> Spread {
        do {
            double total = machine.evaluate(program.main);
            if (type == Type::dice) {
                const Dice& dice = machine.values().dice(total);
                if (!paths.has_forked()) {
                    return {notation(dice.pool()), dice.mean(), dice.distribution().outcomes()};
                }
                total = paths.total({&dice});
            }
            totals.add(total, paths.chance());
            if (++count > limits::solver_states) {
                throw Fault("this has more than {} outcomes", format_count(limits::solver_states));
            }
        } while (paths.advance());
        return {formula.text, totals.summary().mean, totals.outcomes()};
    });
}

}  // namespace muster
