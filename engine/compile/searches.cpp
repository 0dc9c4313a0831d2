// nearest, best, any, number and total: loops over a group, with `it` as each member.
#include "compile/formulas.hpp"
#include "machine/measuring.hpp"

#include <limits>

namespace muster {

Group FormulaCompiler::group_named(const std::string& name, const Location& where) const {
    return static_cast<Group>(Node::scalar(name, where).as_choice(group_names(), "group"));
}

std::optional<Value> FormulaCompiler::search(const Expr& call, Arguments arguments) {
    const std::string& name = call.operands[0].key;
    const bool picks = name == "nearest" || name == "best";
    const bool has_score = name == "best" || name == "total";
    if (!picks && !has_score && name != "any" && name != "number") {
        return std::nullopt;
    }
    const std::size_t required = has_score ? 2 : 1;
    expect_arguments(call, required, required + 1);
    const Group group =
        group_named(formula_->source_of(arguments[0]), formula_->locate(arguments[0].begin));
    const Type type = picks           ? Type::unit
                      : name == "any" ? Type::boolean
                      : has_score     ? Type::number
                                      : Type::integer;
    if (name == "nearest" && group == Group::enemies && arguments.size() == 1) {
        return Value{type, out_.compute(Op::nearest_enemy)};
    }
    if (possible_ != nullptr && group >= Group::places && scenario_.place_rows.size() == 0) {
        return Value{type};
    }

    const int start = out_.here();
    const Operand result = out_.temp(4);
    const Operand cursor = result.plus(1);
    const Operand record = result.plus(2);
    const Operand outer_it = result.plus(3);
    const bool is_nested = has_it;
    const Scoped searching(has_it, true);
    const Scoped no_fallback(on_missing_, Label::none);
    const Scoped quiet(cues_inputs, false);
    const Scoped untraced(traces_inputs, traces_inputs && traces_within);
    const Scoped unnamed(cues_modifiers, false);
    if (is_nested) {
        out_.emit(Op::copy, outer_it, it_row);
    }
    out_.emit(Op::copy, result);
    out_.emit(Op::copy, cursor);
    if (picks) {
        const double far = std::numeric_limits<double>::infinity();
        out_.emit(Op::copy, record, out_.constant(has_score ? -far : far));
    }
    const Label next = out_.label();
    const Label end = out_.label();
    out_.bind(next);
    out_.emit(Op::next_member, cursor, {}, Operand().plus(static_cast<int>(Bank::it)),
              static_cast<int>(group), end);
    if (arguments.size() > required && jump_if(false, arguments[required], next) == Truth::no) {
        out_.rewind(start);
        return Value{type};
    }
    const Operand score = has_score ? number(arguments[1]).at
                          : picks   ? out_.compute(Op::measure, actor_row, it_row,
                                                   static_cast<int>(Measure::remoteness))
                                    : out_.constant(1);
    if (picks) {
        out_.jump(Op::jump_if_at_most, next, has_score ? score : record,
                  has_score ? record : score);
        out_.emit(Op::copy, record, score);
        out_.emit(Op::copy, result, it_row);
    } else {
        out_.emit(Op::add, result, result, score);
    }
    out_.jump(Op::jump, name == "any" ? end : next);
    out_.bind(end);
    if (is_nested) {
        out_.emit(Op::bind_it, outer_it);
    }
    return Value{type, result};
}

}  // namespace muster
