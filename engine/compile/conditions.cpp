// Whatever branches: and, or, comparisons, if() and else.
#include "compile/formulas.hpp"

namespace muster {
namespace {

Truth truth_of(bool value) {
    return value ? Truth::yes : Truth::no;
}

Truth opposite(Truth truth) {
    return truth == Truth::maybe ? truth : truth_of(truth == Truth::no);
}

bool compares(const Expr& expr) {
    return expr.kind == Expr::Kind::binary && expr.name.find_first_of("=<>") != std::string::npos;
}

bool is_rollable(Type type) {
    return is_numeric(type) || type == Type::dice;
}

}  // namespace

Truth FormulaCompiler::jump_if(bool sense, const Formula& formula, Label to) {
    if (!formula) {
        return Truth::yes;
    }
    const Inside inside(*this, formula);
    return jump_if(sense, *formula.root, to);
}

Truth FormulaCompiler::jump_if(bool sense, const Expr& expr, Label to) {
    const Scoped wanting(wanted_, Wanted::anything);
    if (expr.kind == Expr::Kind::logical_not) {
        return opposite(jump_if(!sense, expr.operands[0], to));
    }
    if (expr.is_binary("and") || expr.is_binary("or")) {
        return jump_on_both(sense, expr, to);
    }
    // A term that is a condition jumps directly, without making a value first.
    if (expr.kind == Expr::Kind::member && expr.operands[0].is_name("term") &&
        possible_ != nullptr && !traces_inputs &&
        rules_.find(rules_.terms, expr.key, formula_->where) >= 0) {
        const Term& term = term_named(expr);
        const int own = layer_at_or_below(term, static_cast<int>(term.value.size()) - 1);
        const Scoped own_variables(variables, prefixed_variables());
        const Scoped inheritance(inherited_, parent_of(term, own));
        return jump_if(sense, term.value[own], to);
    }
    const int start = out_.here();
    const Truth truth = [&] {
        if (compares(expr)) {
            return jump_on_comparison(sense, expr, to);
        }
        const Value found = value(expr);
        if (!is_numeric(found.type) && found.type != Type::unit) {
            mismatch(expr, Type::boolean, found.type);
        }
        if (const auto certain = known(found)) {
            return truth_of(*certain != 0);
        }
        out_.jump(sense ? Op::jump_if : Op::jump_unless, to, found.at);
        return Truth::maybe;
    }();
    if (truth == Truth::maybe) {
        return truth;
    }
    // Dice are rolled even if they cannot matter, so that every variant of a program rolls alike.
    if (!out_.may_roll(start)) {
        out_.rewind(start);
        return truth;
    }
    if (truth == truth_of(sense)) {
        out_.jump(Op::jump, to);
    }
    return Truth::maybe;
}

Truth FormulaCompiler::jump_on_both(bool sense, const Expr& expr, Label to) {
    const bool decisive = expr.name == "or";
    const int start = out_.here();
    const Label skip = out_.label();
    const Truth first = jump_if(decisive, expr.operands[0], sense == decisive ? to : skip);
    if (first == truth_of(decisive)) {
        return first;
    }
    const Truth second = jump_if(sense, expr.operands[1], to);
    if (first != Truth::maybe) {
        return second;
    }
    if (second == truth_of(decisive) && !out_.may_roll(start)) {
        out_.rewind(start);
        return second;
    }
    if (second == truth_of(sense)) {
        out_.jump(Op::jump, to);
    }
    out_.bind(skip);
    return Truth::maybe;
}

Truth FormulaCompiler::jump_on_comparison(bool sense, const Expr& expr, Label to) {
    const Expr& first = expr.operands[0];
    const Expr& second = expr.operands[1];
    Value a = value(first);
    Value b = in_order_after(a, [&] { return value(second); });
    if (expr.name == "==" || expr.name == "!=") {
        const bool equal = expr.name == "==";
        const Truth truth = jump_on_equality(sense == equal, expr, a, b, to);
        return equal ? truth : opposite(truth);
    }
    if (may_roll && (a.type == Type::dice) != (b.type == Type::dice)) {
        const bool dice_first = a.type == Type::dice;
        std::string symbol = expr.name;
        symbol[0] = dice_first ? symbol[0] : symbol[0] == '<' ? '>' : '<';
        note_roll(dice_first ? a : b, dice_first ? first : second, false);
        return jump_on_roll(sense, symbol, dice_first ? a : b,
                            dice_first ? to_number(b, second) : to_number(a, first), to);
    }
    a = to_number(a, first);
    b = to_number(b, second);
    if (expr.name[0] == '>') {
        std::swap(a, b);
    }
    const bool strict = expr.name.size() == 1;
    if (known(a) && known(b)) {
        return truth_of(strict ? *known(a) < *known(b) : *known(a) <= *known(b));
    }
    out_.jump(strict == sense ? Op::jump_if_less : Op::jump_if_at_most, to, sense ? a.at : b.at,
              sense ? b.at : a.at);
    return Truth::maybe;
}

Truth FormulaCompiler::jump_on_roll(bool sense, const std::string& symbol, const Value& roll,
                                    Value against, Label to) {
    if (symbol == ">" || symbol == "<=") {
        against = apply(Op::add, against, constant(Type::number, 1e-6));
    }
    const bool when_reached = (symbol[0] == '>') == sense;
    out_.emit(when_reached ? Op::jump_if_reaches : Op::jump_unless_reaches, roll.at, roll.bonus,
              against.at, 0, to);
    return Truth::maybe;
}

Truth FormulaCompiler::jump_on_equality(bool sense, const Expr& expr, const Value& a,
                                        const Value& b, Label to) {
    const Expr& first = expr.operands[0];
    const Expr& second = expr.operands[1];
    const bool numbers = is_rollable(a.type) && is_rollable(b.type);
    if (!numbers && a.type != b.type && a.type != Type::zero && b.type != Type::zero) {
        mismatch(second, a.type, b.type);
    }
    const Value left = numbers ? to_number(a, first) : a;
    const Value right = numbers ? to_number(b, second) : b;
    for (const auto& [subject, word] : {std::pair(&a, &second), std::pair(&b, &first)}) {
        if (word->kind != Expr::Kind::word) {
            continue;
        }
        check_word(subject->domain, *word);
        const int order = rules_.orders.index_of_folded(word->key);
        if (possible_ != nullptr && subject->slot == &scenario_.slots[slot::order] && order >= 0 &&
            !possible_->orders[order]) {
            return Truth::no;
        }
    }
    if (known(left) && known(right)) {
        return truth_of(*known(left) == *known(right));
    }
    out_.jump(sense ? Op::jump_if_equal : Op::jump_if_unequal, to, left.at, right.at);
    return Truth::maybe;
}

Value FormulaCompiler::truth(const Expr& expr) {
    const bool branches = expr.kind == Expr::Kind::logical_not || expr.is_binary("and") ||
                          expr.is_binary("or") || compares(expr);
    const Label is_false = out_.label();
    if (branches) {
        if (const Truth certain = jump_if(false, expr, is_false); certain != Truth::maybe) {
            return constant(Type::boolean, certain == Truth::yes ? 1 : 0);
        }
    } else {
        const Value found = value(expr);
        if (!is_numeric(found.type) && found.type != Type::unit) {
            mismatch(expr, Type::boolean, found.type);
        }
        if (const auto certain = out_.constant_in(found.at);
            certain || found.type == Type::boolean) {
            return certain ? constant(Type::boolean, *certain != 0 ? 1 : 0) : found;
        }
        out_.jump(Op::jump_unless, is_false, found.at);
    }
    const Operand result = out_.temp();
    const Label end = out_.label();
    out_.emit(Op::copy, result, out_.constant(1));
    out_.jump(Op::jump, end);
    out_.bind(is_false);
    out_.emit(Op::copy, result);
    out_.bind(end);
    return {Type::boolean, result};
}

// Leaves room for two copies, which `merge` fills in once every branch's type is known.
FormulaCompiler::Branch FormulaCompiler::branch(const Expr& expr, Label end, int choice) {
    const int start = out_.here();
    const DiceKeeper::Arm arm(keeper, choice, start);
    Branch made{value(expr), &expr, out_.here()};
    made.can_redirect = made.copies_at > start && out_.just_computed(made.value.at);
    out_.emit(Op::nothing);
    out_.emit(Op::nothing);
    out_.jump(Op::jump, end);
    return made;
}

Value FormulaCompiler::merge(const std::vector<Branch>& branches) {
    Value result{Type::zero, out_.temp(2)};
    for (const Branch& each : branches) {
        const Type own = each.value.type;
        if (result.type == Type::zero || own == Type::zero || own == result.type) {
            result.type = own == Type::zero ? result.type : own;
        } else if (is_rollable(own) && is_rollable(result.type)) {
            const auto either = [&](Type type) { return own == type || result.type == type; };
            result.type = either(Type::dice)     ? Type::dice
                          : either(Type::number) ? Type::number
                                                 : Type::integer;
        } else {
            mismatch(*each.expr, result.type, own);
        }
    }
    if (result.type == Type::dice) {
        result.bonus = result.at.plus(1);
    }
    for (const Branch& each : branches) {
        if (result.type == Type::dice) {
            const Value dice = to_dice(each.value, *each.expr);
            result.kept = keeper.both(result.kept, dice.kept);
            out_.at(each.copies_at) = {Op::copy, result.at, dice.at};
            out_.at(each.copies_at + 1) = {Op::copy, result.bonus, dice.bonus};
        } else if (each.can_redirect) {
            out_.at(each.copies_at - 1).a = result.at;
        } else {
            out_.at(each.copies_at) = {Op::copy, result.at, each.value.at};
        }
    }
    return result;
}

Value FormulaCompiler::choose(const Expr& call, Arguments arguments) {
    if (arguments.size() < 3 || arguments.size() % 2 == 0) {
        error(call,
              "write if(condition, value, otherwise), with more pairs before the last if needed");
    }
    std::vector<Branch> branches;
    const Label end = out_.label();
    const int choice = keeper.new_choice();
    for (std::size_t index = 0;; index += 2) {
        const Label next = out_.label();
        const bool is_last = index + 1 == arguments.size();
        const Truth truth = is_last ? Truth::yes : jump_if(false, arguments[index], next);
        if (truth == Truth::no) {
            continue;
        }
        const Expr& chosen = arguments[is_last ? index : index + 1];
        if (truth == Truth::yes && branches.empty()) {
            return value(chosen);
        }
        branches.push_back(branch(chosen, end, choice));
        if (truth == Truth::yes) {
            out_.bind(end);
            return merge(branches);
        }
        out_.bind(next);
    }
}

Value FormulaCompiler::fall_back(const Expr& expr) {
    const Label missing = out_.label();
    const Label end = out_.label();
    const int choice = keeper.new_choice();
    std::vector<Branch> branches;
    {
        const Scoped target(on_missing_, missing);
        const Scoped watch(may_miss_, false);
        branches.push_back(branch(expr.operands[0], end, choice));
        if (!may_miss_ && possible_ == nullptr) {
            error(expr,
                  "\"else\" follows a table look-up or entry(); for a choice, write if(c, a, b)");
        }
        if (!may_miss_) {
            out_.rewind(branches[0].copies_at);
            return branches[0].value;
        }
    }
    out_.bind(missing);
    branches.push_back(branch(expr.operands[1], end, choice));
    out_.bind(end);
    return merge(branches);
}

}  // namespace muster
