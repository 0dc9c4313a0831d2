// Calls: built-in functions, tables, modifiers and the functions of plugins.
#include "compile/dotted.hpp"
#include "compile/formulas.hpp"
#include "rules/modules.hpp"

#include <algorithm>

namespace muster {
namespace {

const Names function_names{
    "if",        "min",    "max",     "clamp",     "abs",       "sqrt",           "pow",
    "mod",       "round",  "floor",   "ceil",      "roll",      "dice",           "mean",
    "successes", "lowest", "highest", "chance",    "has",       "entry",          "size",
    "sum",       "words",  "map",     "modifiers", "is_stated", "best",           "nearest",
    "any",       "number", "total",   "effects",   "borrows",   "dice_with_mean", "repeated"};

constexpr std::size_t any_number = limits::formula_tokens;

}  // namespace

void FormulaCompiler::expect_arguments(const Expr& call, std::size_t least,
                                       std::size_t most) const {
    const std::size_t given = call.operands.size() - 1;
    if (given < least || given > most) {
        const std::string wanted = least == most        ? std::to_string(least)
                                   : most == any_number ? fmt::format("{} or more", least)
                                                        : fmt::format("{} to {}", least, most);
        error(call, fmt::format("{} takes {} argument{}, and has {}", call.operands[0].name, wanted,
                                most == 1 ? "" : "s", given));
    }
}

Value FormulaCompiler::call(const Expr& expr) {
    const Expr& callee = expr.operands[0];
    const Arguments arguments = Arguments(expr.operands).subspan(1);
    if (const auto name = dotted_name(callee, "term")) {
        return term(*name, arguments);
    }
    if (dotted_name(callee, "table")) {
        return look_up(expr, nullptr);
    }
    if (callee.kind != Expr::Kind::name) {
        error(callee,
              in_quotes(formula_->source_of(callee)) + " is not a function; is a * missing?");
    }
    // A plugin's come first, so that a new built-in function breaks no ruleset.
    for (const auto family :
         {&FormulaCompiler::plugin_function, &FormulaCompiler::arithmetic_function,
          &FormulaCompiler::search, &FormulaCompiler::field_function,
          &FormulaCompiler::dice_function, &FormulaCompiler::collection_function}) {
        if (const auto found = (this->*family)(expr, arguments)) {
            return *found;
        }
    }
    if (callee.key == "if") {
        return choose(expr, arguments);
    }
    if (callee.key == "modifiers" || callee.key == "effects" || callee.key == "isstated") {
        expect_arguments(expr, 1, 1);
        return callee.key == "isstated" ? is_stated(arguments[0])
                                        : modifiers(arguments[0], callee.key == "effects");
    }
    if (callee.key == "borrows") {
        expect_arguments(expr, 1, 1);
        const int slot =
            Node::scalar(formula_->source_of(arguments[0]), formula_->locate(arguments[0].begin))
                .as_choice(slot_names(), "slot");
        return constant(Type::boolean,
                        std::ranges::count(rules_.loans, slot, &Loan::slot) > 0 ? 1 : 0);
    }
    Names known = function_names;
    std::ranges::copy(field_function_names(), std::back_inserter(known));
    for (const BoundRoutine& bound : scenario_.routines) {
        known.push_back(bound.routine->name);
    }
    error(callee, unknown("function", callee.name, known));
}

std::optional<Value> FormulaCompiler::arithmetic_function(const Expr& call, Arguments arguments) {
    struct Function {
        Op op;
        std::size_t least;
        std::size_t most;
    };
    static const std::map<std::string, Function> functions{
        {"min", {Op::minimum, 2, any_number}}, {"max", {Op::maximum, 2, any_number}},
        {"clamp", {Op::maximum, 3, 3}},        {"abs", {Op::absolute, 1, 1}},
        {"sqrt", {Op::square_root, 1, 1}},     {"pow", {Op::power, 2, 2}},
        {"mod", {Op::modulo, 2, 2}},           {"round", {Op::round, 1, 1}},
        {"floor", {Op::floor, 1, 1}},          {"ceil", {Op::ceil, 1, 1}}};
    const auto found = functions.find(call.operands[0].key);
    if (found == functions.end()) {
        return std::nullopt;
    }
    const auto [op, least, most] = found->second;
    expect_arguments(call, least, most);
    Value result = number(arguments[0]);
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        const bool is_upper_bound = found->first == "clamp" && index == 2;
        result = apply(is_upper_bound ? Op::minimum : op, result, number(arguments[index]));
    }
    return most == 1 ? apply(op, result) : result;
}

std::optional<Value> FormulaCompiler::dice_function(const Expr& call, Arguments arguments) {
    const std::string& name = call.operands[0].key;
    if (name == "repeated") {
        expect_arguments(call, 2, 2);
        const Operand once = as(Type::dice, arguments[0]);
        return Value{Type::dice, out_.compute(Op::repeat_dice, once, number(arguments[1]).at)};
    }
    if (name == "dicewithmean") {
        expect_arguments(call, 1, 1);
        return Value{Type::dice, out_.compute(Op::dice_with_mean, number(arguments[0]).at)};
    }
    if (name == "successes") {
        expect_arguments(call, 2, 1 + limits::readings_of_a_pool);
        return successes(arguments[0], arguments.subspan(1));
    }
    const bool measures = name == "mean" || name == "lowest" || name == "highest";
    if (!measures && name != "roll" && name != "chance" && name != "dice") {
        return std::nullopt;
    }
    const std::size_t wanted = measures || name == "roll" ? 1 : 2;
    expect_arguments(call, wanted, wanted);
    if (name == "roll") {
        return to_number(value_for(Wanted::dice_to_roll, arguments[0]), arguments[0], true);
    }
    if (name == "dice") {
        const Operand count = number(arguments[0]).at;
        return Value{Type::dice, out_.compute(Op::make_dice, count, number(arguments[1]).at,
                                              out_.values().intern(Pool{{{1, 6}}}))};
    }
    const Value dice = to_dice(value_for(Wanted::dice_to_keep, arguments[0]), arguments[0]);
    const Value bonus{Type::number, dice.bonus};
    if (measures) {
        const Op op = name == "mean" ? Op::mean : name == "lowest" ? Op::lowest : Op::highest;
        return apply(Op::add, {Type::number, out_.compute(op, dice.at)}, bonus);
    }
    const Operand against = apply(Op::subtract, number(arguments[1]), bonus).at;
    return Value{Type::number, out_.compute(Op::chance, dice.at, against)};
}

std::optional<Value> FormulaCompiler::collection_function(const Expr& call, Arguments arguments) {
    const std::string& name = call.operands[0].key;
    if (name == "words" || name == "map") {
        const std::size_t stride = name == "map" ? 2 : 1;
        if (arguments.size() % stride != 0) {
            error(call, "write map('word', number, ...), in pairs");
        }
        const auto count = static_cast<int>(arguments.size() / stride);
        const Operand first = out_.temp(2 * count);
        for (int index = 0; index < count; ++index) {
            out_.copy(first.plus(2 * index), as(Type::word, arguments[index * stride]));
            out_.copy(first.plus(2 * index + 1),
                      stride == 2 ? number(arguments[index * stride + 1]).at : out_.constant(1));
        }
        return Value{stride == 2 ? Type::map : Type::words,
                     out_.compute(Op::collect, first, {}, count)};
    }
    const bool takes_a_word = name == "has" || name == "entry";
    if (!takes_a_word && name != "size" && name != "sum") {
        return std::nullopt;
    }
    expect_arguments(call, takes_a_word ? 2 : 1, takes_a_word ? 2 : 1);
    const Value all = value(arguments[0]);
    if (all.type != Type::words && all.type != Type::map && all.type != Type::zero) {
        mismatch(arguments[0], Type::words, all.type);
    }
    const Operand word = takes_a_word ? as(Type::word, arguments[1], all.domain) : Operand();
    if (name == "entry") {
        const Operand result = out_.temp();
        out_.emit(Op::entry, result, all.at, word, 0, on_missing_);
        may_miss_ = true;
        return Value{Type::number, result};
    }
    const Type type = name == "has" ? Type::boolean : name == "size" ? Type::integer : Type::number;
    const Op op = name == "has" ? Op::has : name == "size" ? Op::size : Op::sum;
    return Value{type, known(all) == 0 ? Operand() : out_.compute(op, all.at, word)};
}

std::optional<Value> FormulaCompiler::plugin_function(const Expr& call, Arguments arguments) {
    const auto& routines = scenario_.routines;
    const auto found = std::ranges::find_if(routines, [&](const BoundRoutine& bound) {
        return bound.routine->kind != MUSTER_STAGE && bound.key == call.operands[0].key;
    });
    if (found == routines.end()) {
        return std::nullopt;
    }
    const PluginRoutine& routine = *found->routine;
    std::size_t required = routine.inputs.size();
    while (required > 0 && routine.inputs[required - 1].fallback) {
        --required;
    }
    expect_arguments(call, required, routine.inputs.size());
    const Operand first = out_.temp(static_cast<int>(routine.inputs.size()));
    for (std::size_t index = 0; index < routine.inputs.size(); ++index) {
        const Parameter& input = routine.inputs[index];
        out_.copy(first.plus(static_cast<int>(index)), index < arguments.size()
                                                           ? as(input.type, arguments[index])
                                                           : as(input.type, input.fallback));
    }
    const Op op = routine.kind == MUSTER_PURE_FUNCTION ? Op::pure_plugin : Op::plugin_function;
    return Value{routine.outputs[0].type,
                 out_.compute(op, first, {}, static_cast<int>(found - routines.begin()))};
}

Value FormulaCompiler::look_up(const Expr& call, const Expr* column_name) {
    const Expr name = *dotted_name(call.operands[0], "table");
    const int index = index_of(rules_.tables, name, "table");
    const Names& headings = rules_.tables[index].columns;
    const Lookup& table = scenario_.tables[index];
    expect_arguments(call, 1, 2);
    const Value key = value(call.operands[1]);
    const bool sums = key.type == Type::words || key.type == Type::map;
    const bool by_word = table.rows.type() == Type::word;
    if (by_word ? key.type != Type::word && key.type != Type::zero && !sums : sums) {
        mismatch(call.operands[1], table.rows.type(), key.type);
    }
    const Operand row = by_word ? key.at : to_number(key, call.operands[1]).at;

    Operand column;
    Type type = table.types[0];
    if (column_name != nullptr) {
        const int named = find_key(headings, column_name->name);
        if (named < 0) {
            error(*column_name, unknown("column", column_name->name, headings));
        }
        column = out_.constant(named);
        type = table.types[named];
    } else if (call.operands.size() == 3) {
        const Operand heading = as(table.columns.type(), call.operands[2]);
        out_.emit(Op::find_column, column = out_.temp(), heading, {}, index, on_missing_);
        for (const Type other : table.types) {
            const auto rolls = [](Type some) { return some == Type::dice || some == Type::number; };
            if (other != type && !(rolls(other) && rolls(type))) {
                error(call,
                      "the columns of this table differ in type; name one, as in "
                      "table.NAME(key).COLUMN");
            }
            type = other == Type::dice ? other : type;
        }
    } else if (headings.size() > 1) {
        error(call,
              fmt::format("name a column, as in {}.{}", formula_->source_of(call), headings[0]));
    }
    may_miss_ = true;
    if (sums) {
        if (!is_numeric(type)) {
            mismatch(call, Type::number, type);
        }
        return {Type::number, out_.compute(Op::look_up_sum, row, column, index)};
    }
    if (const auto fixed = out_.constant_in(row); fixed && out_.constant_in(column)) {
        if (const auto cell = table.find(*fixed, static_cast<int>(*out_.constant_in(column)))) {
            return constant(type, *cell);
        }
    }
    const Operand result = out_.temp();
    out_.emit(type == Type::dice ? Op::look_up_dice : Op::look_up, result, row, column, index,
              on_missing_);
    return {type, result};
}

Value FormulaCompiler::modifiers(const Expr& group_name, bool only_effects) {
    const int group = index_of(rules_.modifiers, dotted_name(group_name).value_or(group_name),
                               "group of modifiers");
    used_groups[group] = true;
    const Scoped own_variables(variables, prefixed_variables());
    const Scoped no_fallback(on_missing_, Label::none);
    const Scoped quiet(cues_inputs, false);
    const Scoped untraced(traces_inputs, traces_inputs && traces_within);
    const bool cues = cues_modifiers;
    const Scoped only_outermost(cues_modifiers, false);
    const Operand total = out_.temp();
    const int start = out_.emit(Op::nothing);
    double fixed = 0;
    bool varies = false;
    for (const Modifier& modifier :
         std::span(rules_.modifiers[group].modifiers)
             .first(only_effects ? 0 : rules_.modifiers[group].modifiers.size())) {
        const Label skip = out_.label();
        const int before = out_.here();
        const Truth applies = jump_if(false, modifier.when, skip);
        const Operand amount = applies == Truth::no ? Operand() : as(Type::number, modifier.add);
        if (amount == Operand() && !out_.may_roll(before)) {
            out_.rewind(before);
            continue;
        }
        if (cues) {
            out_.cue({Cue::Kind::modifier, modifier.name}, amount);
        }
        if (applies == Truth::yes && out_.constant_in(amount)) {
            fixed += *out_.constant_in(amount);
        } else {
            out_.emit(Op::add, total, total, amount);
            varies = true;
        }
        out_.bind(skip);
    }
    if (possible_ == nullptr || possible_->effects[group]) {
        if (cues) {
            out_.cue({Cue::Kind::effects, "", "", Type::number, group});
        }
        out_.emit(Op::effects, total, total, {}, group);
        varies = true;
    }
    if (!varies) {
        return constant(Type::number, fixed);
    }
    out_.at(start) = {Op::copy, total, out_.constant(fixed)};
    out_.bind(out_.label());  // so that the last addition is never redirected
    return {Type::number, total};
}

Value FormulaCompiler::is_stated(const Expr& name) {
    const int attribute = index_of(rules_.attributes, name, "attribute");
    const auto first = scenario_.statement_of.lower_bound({attribute, 0});
    const auto last = scenario_.statement_of.lower_bound({attribute + 1, 0});
    if (first == last) {
        return {Type::boolean};
    }
    const Operand result = out_.temp(3);
    out_.emit(Op::copy, result);
    for (auto statement = first; statement != last; ++statement) {
        const Label skip = out_.label();
        out_.emit(Op::stated, result.plus(1), {}, {}, statement->second, skip);
        out_.emit(Op::copy, result, out_.constant(1));
        out_.bind(skip);
    }
    return {Type::boolean, result};
}

}  // namespace muster
