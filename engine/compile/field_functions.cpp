// The functions that measure the field.
#include "compile/formulas.hpp"
#include "machine/measuring.hpp"

namespace muster {
namespace {

// Each takes a unit first.
struct FieldFunction {
    std::string name;
    Measure measure = Measure::distance;
    Type result = Type::number;
    std::size_t least = 2;
    std::size_t most = 2;
    Type second = Type::unit;
};

const Named<FieldFunction>& field_functions() {
    static const auto functions = [] {
        Named<FieldFunction> all;
        all.add({"distance", Measure::distance});
        all.add({"way", Measure::way});
        all.add({"aspect", Measure::aspect, Type::word});
        all.add({"across", Measure::across, Type::number, 3, 3});
        all.add({"from_middle", Measure::from_middle});
        all.add({"contact", Measure::contact});
        all.add({"files", Measure::files});
        all.add({"opponent", Measure::opponent, Type::unit, 1});
        all.add({"part_facing", Measure::part_facing, Type::unit});
        all.add({"engaged", Measure::engaged, Type::boolean, 1, 2, Type::word});
        all.add({"exposed", Measure::exposed, Type::boolean, 2, 2, Type::number});
        all.add({"can_reach", Measure::can_reach, Type::boolean});
        all.add({"men", Measure::men, Type::number, 1, 1});
        return all;
    }();
    return functions;
}

}  // namespace

Names FormulaCompiler::field_function_names() {
    return field_functions().names();
}

std::optional<Value> FormulaCompiler::field_function(const Expr& call, Arguments arguments) {
    const int index = field_functions().index_of_folded(call.operands[0].key);
    if (index < 0) {
        return std::nullopt;
    }
    const FieldFunction& function = field_functions()[index];
    expect_arguments(call, function.least, function.most);
    if (function.measure == Measure::across) {
        const Operand ends = out_.temp(2);
        out_.copy(ends, as(Type::unit, arguments[0]));
        out_.copy(ends.plus(1), as(Type::unit, arguments[1]));
        const Operand kind =
            as(Type::word, arguments[2], &scenario_.battle.vocabulary.kind("terrain").words);
        return Value{Type::number, out_.compute(Op::across, ends, kind)};
    }
    const Operand a = as(Type::unit, arguments[0]);
    const Operand b = arguments.size() < 2
                          ? Operand()
                          : as(function.second, arguments[1],
                               function.second == Type::word ? &aspect_names() : nullptr);
    const bool lacks_a_row =
        a == Operand() || (b == Operand() && function.least == 2 && function.second == Type::unit);
    const Operand result =
        lacks_a_row ? Operand()
        : function.measure == Measure::distance
            ? out_.compute(Op::distance, a, b)
            : out_.compute(Op::measure, a, b, static_cast<int>(function.measure));
    return Value{function.result,
                 result,
                 {},
                 nullptr,
                 function.measure == Measure::aspect ? &aspect_names() : nullptr};
}

}  // namespace muster
