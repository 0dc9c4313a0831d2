// Values, arithmetic and conversions between types.
#include "compile/formulas.hpp"
#include "machine/arithmetic.hpp"

namespace muster {
namespace {

bool is_whole(Type type) {
    return type == Type::integer || type == Type::boolean || type == Type::zero;
}

bool stays_whole(Op op, Type a, Type b) {
    const bool rounds = op == Op::round || op == Op::floor || op == Op::ceil;
    return rounds || (is_whole(a) && is_whole(b) && op != Op::divide && op != Op::power &&
                      op != Op::square_root);
}

}  // namespace

FormulaCompiler::FormulaCompiler(const Scenario& scenario, Emitter& out, const Possible* possible)
    : used_groups(scenario.rules.modifiers.size()),
      scenario_(scenario),
      rules_(scenario.rules),
      out_(out),
      possible_(possible) {}

FormulaCompiler::Inside::Inside(FormulaCompiler& compiler, const Formula& formula)
    : out_(compiler.out_),
      location_(out_.location()),
      formula_(compiler.formula_, &formula),
      depth_(compiler.depth_, compiler.depth_ + 1) {
    if (compiler.depth_ - 1 > limits::chain_depth) {
        fail(formula.where, "this formula leads back to itself, or through more than {} others",
             limits::chain_depth);
    }
    out_.locate(formula.where);
}

void FormulaCompiler::error(const Expr& at, const std::string& message) const {
    fail(formula_->locate(at.begin), message);
}

void FormulaCompiler::mismatch(const Expr& at, Type wanted, Type found) const {
    error(at, fmt::format("{} is {}, where {} is needed", in_quotes(formula_->source_of(at)),
                          a_type(found), a_type(wanted)));
}

std::optional<double> FormulaCompiler::known(const Value& value) const {
    return possible_ != nullptr && value.type != Type::dice ? out_.constant_in(value.at)
                                                            : std::nullopt;
}

Value FormulaCompiler::value(const Formula& formula) {
    const Inside inside(*this, formula);
    return value(*formula.root);
}

Operand FormulaCompiler::as(Type type, const Formula& formula, const Names* domain) {
    const Inside inside(*this, formula);
    const Expr& root = *formula.root;
    // YAML takes the quotes of a lone 'word' for its own.
    const bool is_lone_word = type == Type::word && formula.quoted &&
                              root.kind == Expr::Kind::name &&
                              scenario_.slots.index_of_folded(root.key) < 0;
    if (is_lone_word) {
        check_word(domain, root);
        return out_.constant(out_.values().word(root.name));
    }
    return as(type, root, domain);
}

Value FormulaCompiler::dice(const Formula& formula) {
    const Inside inside(*this, formula);
    const Value found = to_dice(value_for(Wanted::dice_to_roll, *formula.root), *formula.root);
    note_roll(found, *formula.root, true);
    return found;
}

Value FormulaCompiler::in_order_after(Value& dice, const std::function<Value()>& next) {
    if (dice.type != Type::dice || !may_roll || wanted_ == Wanted::dice_to_keep) {
        return next();
    }
    const Operand total = out_.temp();
    const int place = out_.emit(Op::nothing);
    const Value following = next();
    if (out_.may_roll(place)) {
        out_.at(place) = {Op::roll, total, dice.at, dice.bonus};
        dice = {.type = Type::number, .at = total, .kept = dice.kept};
    }
    return following;
}

Value FormulaCompiler::named(Value value, const std::string& name, const std::string& formula) {
    // The check of every branch is the one that counts.
    if (value.type == Type::dice && possible_ == nullptr) {
        value.kept = keeper.keep(name, formula, value.kept);
    }
    return value;
}

void FormulaCompiler::note_roll(const Value& dice, const Expr& at, bool is_plainly_a_roll) {
    if (const KeptDice* twice = dice.kept ? keeper.roll(dice.kept, is_plainly_a_roll) : nullptr) {
        error(at, fmt::format("{0} holds dice, which each reading would roll anew; write roll({1}) "
                              "there to keep one total, or roll({0}) wherever a new roll is meant; "
                              "the stage successes counts one roll in several ways",
                              twice->name, one_line(twice->formula)));
    }
}

Value FormulaCompiler::value_for(Wanted wanted, const Expr& expr) {
    const Scoped wanting(wanted_, wanted);
    return value(expr);
}

Value FormulaCompiler::value(const Expr& expr) {
    if (++work_ > 4 * limits::instructions) {
        throw Fault("the rules are too large, with their terms and calls written out");
    }
    const Value result = unexplained(expr);
    const Expr* head = &expr;
    while (head->kind == Expr::Kind::member || head->kind == Expr::Kind::call) {
        head = &head->operands.front();
    }
    const bool is_input =
        expr.kind == Expr::Kind::call
            ? head != &expr.operands.front() || head->key == "modifiers"
            : head->kind == Expr::Kind::name && !head->is_name("true") && !head->is_name("false");
    if (cues_inputs && is_input && !(result.slot != nullptr && result.slot->bookkeeping)) {
        out_.cue({Cue::Kind::input, formula_->source_of(expr), "", result.type}, store(result));
    }
    if (traces_inputs && is_input && !expr.is_name("actor") && !expr.is_name("nobody")) {
        out_.trace({Cue::Kind::input, one_line(formula_->source_of(expr)), "", result.type},
                   store(result));
    }
    return result;
}

Value FormulaCompiler::unexplained(const Expr& expr) {
    switch (expr.kind) {
        case Expr::Kind::number:
            return constant(expr.number == std::floor(expr.number) ? Type::integer : Type::number,
                            expr.number);
        case Expr::Kind::word:
            return constant(Type::word, *used_words.insert(out_.values().word(expr.name)).first);
        case Expr::Kind::dice:
            return pool(expr);
        case Expr::Kind::name:
        case Expr::Kind::member:
            return unless_lapsed([&] { return path(expr); });
        case Expr::Kind::call:
            return unless_lapsed([&] { return call(expr); });
        case Expr::Kind::negate:
            return sum(expr);
        default:
            break;
    }
    if (expr.is_binary("+") || expr.is_binary("-")) {
        return sum(expr);
    }
    if (expr.is_binary("*") || expr.is_binary("/")) {
        const Value left = number(expr.operands[0]);
        return apply(expr.name == "*" ? Op::multiply : Op::divide, left, number(expr.operands[1]));
    }
    return expr.is_binary("else") ? fall_back(expr) : truth(expr);
}

Value FormulaCompiler::to_number(const Value& value, const Expr& at, bool is_plainly_a_roll) {
    note_roll(value, at, is_plainly_a_roll);
    if (is_numeric(value.type)) {
        return {value.type, value.at, {}, value.slot, value.domain};
    }
    if (value.type != Type::dice) {
        mismatch(at, Type::number, value.type);
    }
    if (!may_roll) {
        error(at, fmt::format("{} cannot be rolled here, but only in a pipeline step; mean() gives "
                              "the average",
                              in_quotes(formula_->source_of(at))));
    }
    return {Type::number, out_.compute(Op::roll, value.at, value.bonus)};
}

Value FormulaCompiler::to_dice(const Value& value, const Expr& at) {
    if (value.type != Type::dice && !is_numeric(value.type)) {
        mismatch(at, Type::dice, value.type);
    }
    return value.type == Type::dice ? value : Value{Type::dice, {}, value.at};
}

Operand FormulaCompiler::store(const Value& value) {
    return value.type == Type::dice && value.bonus != Operand()
               ? on_dice(Op::shift_dice, value.at, value.bonus)
               : value.at;
}

Operand FormulaCompiler::as(Type type, const Expr& expr, const Names* domain) {
    if (type == Type::boolean) {
        return truth(expr).at;
    }
    const Value found =
        value_for(type == Type::dice ? Wanted::dice_to_keep : Wanted::anything, expr);
    if (type == Type::dice) {
        return store(to_dice(found, expr));
    }
    if (is_numeric(type)) {
        const Value amount = to_number(found, expr);
        return type == Type::integer ? apply(Op::round, amount).at : amount.at;
    }
    if (expr.kind == Expr::Kind::word) {
        check_word(domain, expr);
    }
    if (type == Type::words && found.type == Type::word) {
        const Operand pair = out_.temp(2);
        out_.copy(pair, found.at);
        out_.copy(pair.plus(1), out_.constant(1));
        return out_.compute(Op::collect, pair, {}, 1);
    }
    if (found.type != type && found.type != Type::zero &&
        (type != Type::map || found.type != Type::words)) {
        mismatch(expr, type, found.type);
    }
    return found.at;
}

// A description's word may be one that only some battles define, so only near misses are refused.
void FormulaCompiler::check_word(const Names* domain, const Expr& word) const {
    if (possible_ != nullptr || domain == nullptr || domain->empty() || word.key == "none" ||
        find_key(*domain, word.name) >= 0) {
        return;
    }
    const auto& kinds = scenario_.battle.vocabulary.kinds;
    const auto kind = std::ranges::find(kinds, *domain, &WordKind::words);
    const bool is_open = kind != kinds.end();
    const std::string message = unknown("word", word.name, is_open ? kind->main_words() : *domain);
    if (!is_open || message.ends_with('?')) {
        error(word, message);
    }
}

Value FormulaCompiler::apply(Op op, const Value& a, const Value& b) {
    const Type type = stays_whole(op, a.type, b.type) ? Type::integer : Type::number;
    const auto left = out_.constant_in(a.at);
    const auto right = out_.constant_in(b.at);
    if (left && right) {
        try {
            return constant(type, finite(calculate(op, *left, *right)));
        } catch (const Fault&) {
            // It is an error only if the battle gets there.
            return {type, out_.compute(op, a.at, b.at)};
        }
    }
    const bool rounds = op == Op::round || op == Op::floor || op == Op::ceil;
    const Shortcut shortcut =
        rounds && is_whole(a.type) ? Shortcut::left : shortcut_for(op, left, right);
    if (shortcut != Shortcut::none) {
        return {type, shortcut == Shortcut::left ? a.at : b.at};
    }
    return {type, out_.compute(op, a.at, b.at)};
}

Operand FormulaCompiler::on_dice(Op op, Operand b, Operand c, int detail) {
    const auto left = out_.constant_in(b);
    const auto right = out_.constant_in(c);
    if (!left || !right) {
        return out_.compute(op, b, c, detail);
    }
    Values& values = out_.values();
    const Pool& pool = values.dice(*left).pool();
    return out_.constant(located(formula_ ? formula_->where : *out_.location(), [&] {
        return values.intern(op == Op::shift_dice
                                 ? shifted(pool, *right)
                                 : combined(pool, values.dice(*right).pool(), detail));
    }));
}

Value FormulaCompiler::sum(const Expr& expr) {
    if (wanted_ != Wanted::anything && expr.is_difference_of_wholes() &&
        expr.operands[0].number < expr.operands[1].number) {
        return constant(Type::dice, located(formula_->locate(expr.begin), [&] {
                            return out_.values().intern(dice_of_range(expr));
                        }));
    }
    const bool adds = expr.name == "+";
    const Op op = adds ? Op::add : Op::subtract;
    const Expr& first = expr.operands.front();
    const Expr& second = expr.operands.back();
    Value left = expr.kind == Expr::Kind::negate ? Value() : value(first);
    const Value right = in_order_after(left, [&] { return value(second); });
    if (left.type != Type::dice) {
        left = to_number(left, first, wanted_ == Wanted::dice_to_roll);
    }
    if (left.type != Type::dice && right.type != Type::dice) {
        return apply(op, left, to_number(right, second));
    }
    const Value a = to_dice(left, first);
    const Value b = to_dice(right, second);
    const Operand pool = b.at == Operand() ? a.at
                         : a.at == Operand() && adds
                             ? b.at
                             : on_dice(Op::add_dice, a.at, b.at, adds ? 1 : -1);
    return {.type = Type::dice,
            .at = pool,
            .bonus = apply(op, {Type::number, a.bonus}, {Type::number, b.bonus}).at,
            .kept = keeper.both(a.kept, b.kept)};
}

Value FormulaCompiler::pool(const Expr& expr) {
    const int shape = out_.values().intern(Pool{{expr.shape}});
    if (expr.operands.empty()) {
        return constant(Type::dice, shape);
    }
    return {Type::dice, out_.compute(Op::make_dice, number(expr.operands[0]).at,
                                     out_.constant(expr.shape.sides), shape)};
}

}  // namespace muster
