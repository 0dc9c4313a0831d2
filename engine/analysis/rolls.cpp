#include "analysis/rolls.hpp"

#include "analysis/statistics.hpp"
#include "dice/enumeration.hpp"
#include "formula/lexer.hpp"
#include "machine/machine.hpp"

#include <algorithm>

namespace muster {
namespace {

// There is no unit here, and all its numbers would be zero. A term may read some, and not need
// them.
void refuse_names_of_units(const Scenario& scenario, const Formula& formula,
                           const FormulaCompiler& compiled) {
    const std::vector<Token> tokens = tokens_of(formula);
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const bool is_bare = tokens[at].kind == Token::Kind::name &&
                             (at == 0 || tokens[at - 1].key != ".") && tokens[at + 1].key != "(";
        if (is_bare && std::ranges::any_of(compiled.used_slots, [&](const auto& used) {
                const Slot& slot = scenario.slots[used.first];
                return slot.owner <= Owner::hero &&
                       same_key(split(slot.name, '.')[0], tokens[at].key);
            })) {
            fail(formula.where,
                 "{} belongs to a unit, and there is none here; ask about one with \"muster show "
                 "BATTLE --formula '{}'\"",
                 in_quotes(tokens[at].text), formula.text);
        }
    }
}

Program compile_formula(const Scenario& scenario, const Formula& formula) {
    PipelineCompiler compiler(scenario, Style::quiet);
    const Expr& root = *formula.root;
    const bool is_a_range = root.is_difference_of_wholes() &&
                            formula.text.find(' ') == std::string::npos &&
                            root.operands[0].number < root.operands[1].number;
    const auto type = is_a_range ? std::optional(Type::dice) : std::nullopt;
    compiler.out().program().main =
        located(formula.where, [&] { return compiler.formula(formula, type, true); });
    refuse_names_of_units(scenario, formula, compiler.formulas());
    return compiler.finish();
}

}  // namespace

std::string hint_about(const Formula& formula) {
    const Expr& root = *formula.root;
    if (root.kind == Expr::Kind::dice && (root.shape.sides == 66 || root.shape.sides == 666)) {
        return fmt::format("This is a die of {} sides. To roll {} d6 as digits, write {}d6x10+d6.",
                           root.shape.sides, root.shape.sides == 66 ? "two" : "three",
                           root.shape.sides == 66 ? "" : "d6x100+");
    }
    if ((root.is_binary(">=") || root.is_binary(">")) &&
        root.operands[0].kind == Expr::Kind::dice && root.operands[0].shape.kept() > 1 &&
        root.operands[1].kind == Expr::Kind::number &&
        root.operands[1].number <= root.operands[0].shape.top_face()) {
        return fmt::format(
            "This compares the total. To count the dice that succeed, write successes({}, {}).",
            formula.source_of(root.operands[0]),
            root.operands[1].number + (root.name == ">" ? 1 : 0));
    }
    return "";
}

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
