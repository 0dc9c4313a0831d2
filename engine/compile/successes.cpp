// Counting the dice of a pool that reach one number, or each of several.
#include "compile/formulas.hpp"

namespace muster {

// The count goes beside one die, since a pool of every size that an army has would fill the store.
FormulaCompiler::Counted FormulaCompiler::dice_to_count(const Expr& dice) {
    if (!may_roll) {
        to_number({Type::dice}, dice);
    }
    const bool is_call = dice.kind == Expr::Kind::call && dice.operands.size() == 3 &&
                         dice.operands[0].is_name("dice");
    if (!is_call && (dice.kind != Expr::Kind::dice || dice.operands.empty())) {
        const Value pool = to_dice(value_for(Wanted::dice_to_keep, dice), dice);
        note_roll(pool, dice, false);
        return {pool.at, {Type::number, pool.bonus}};
    }
    const Operand die = out_.temp(2);
    out_.copy(die.plus(1), number(dice.operands[is_call ? 1 : 0]).at);
    const int shape = out_.values().intern(Pool{{is_call ? DiceGroup() : dice.shape}});
    out_.copy(die, is_call ? out_.compute(Op::make_dice, out_.constant(1),
                                          number(dice.operands[2]).at, shape)
                           : out_.constant(shape));
    return {die, {}, true};
}

Operand FormulaCompiler::grades(const Counted& pool, int count,
                                const std::function<Value(int)>& threshold) {
    const Operand inputs = out_.temp(2 + count);
    out_.emit(Op::copy, inputs, pool.dice);
    out_.emit(Op::copy, inputs.plus(1),
              pool.has_count ? pool.dice.plus(1) : out_.constant(as_written));
    for (int index = 0; index < count; ++index) {
        out_.emit(Op::copy, inputs.plus(2 + index),
                  apply(Op::subtract, threshold(index), pool.bonus).at);
    }
    const Operand counts = out_.temp(count);
    out_.emit(Op::grades, counts, inputs, {}, count);
    return counts;
}

Value FormulaCompiler::successes(const Expr& dice, Arguments thresholds) {
    const Counted pool = dice_to_count(dice);
    if (thresholds.size() == 1) {
        const Value against = apply(Op::subtract, number(thresholds[0]), pool.bonus);
        return {Type::integer,
                out_.compute(Op::successes, pool.dice, against.at, pool.has_count ? 1 : 0)};
    }
    const auto count = static_cast<int>(thresholds.size());
    const Operand counts = grades(pool, count, [&](int at) { return number(thresholds[at]); });
    Value sum{Type::integer, counts};
    for (int index = 1; index < count; ++index) {
        sum = apply(Op::add, sum, {Type::integer, counts.plus(index)});
    }
    return sum;
}

// Those at most a number are all the dice, less those above it.
std::vector<Value> FormulaCompiler::readings(const Formula& dice, std::span<const Reading> wanted) {
    const Inside inside(*this, dice);
    const auto all = static_cast<int>(wanted.size());
    const Operand counts = grades(dice_to_count(*dice.root), all + 1, [&](int index) {
        if (index == all) {
            return constant(Type::number, -limits::stat);
        }
        const Value bound{Type::number, as(Type::number, *wanted[index].bound)};
        return wanted[index].is_most ? apply(Op::add, bound, constant(Type::number, 1e-6)) : bound;
    });
    std::vector<Value> found;
    for (int index = 0; index < all; ++index) {
        const Value reaching{Type::integer, counts.plus(index)};
        found.push_back(wanted[index].is_most
                            ? apply(Op::subtract, {Type::integer, counts.plus(all)}, reaching)
                            : reaching);
    }
    return found;
}

}  // namespace muster
