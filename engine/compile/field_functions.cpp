// The functions that measure the field.
#include "compile/formulas.hpp"
#include "machine/measuring.hpp"

namespace muster {
namespace {

// Each takes a unit first.
struct FieldFunction {
    Measure measure = Measure::distance;
    Type result = Type::number;
    std::size_t least = 2;
    std::size_t most = 2;
    Type second = Type::unit;
    std::string name;
};

const Named<FieldFunction>& field_functions() {
    static const auto functions = [] {
        Named<FieldFunction> all;
        const auto add = [&](FieldFunction function) {
            function.name = measure_names()[static_cast<int>(function.measure)];
            all.add(std::move(function));
        };
        add({Measure::distance});
        add({Measure::way});
        add({Measure::aspect, Type::word});
        add({Measure::across, Type::number, 3, 3});
        add({Measure::from_middle});
        add({Measure::contact});
        add({Measure::files});
        add({Measure::opponent, Type::unit, 1});
        add({Measure::part_facing, Type::unit});
        add({Measure::engaged, Type::boolean, 1, 2, Type::word});
        add({Measure::exposed, Type::boolean, 2, 2, Type::number});
        add({Measure::can_reach, Type::boolean});
        add({Measure::men, Type::number, 1, 1});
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
