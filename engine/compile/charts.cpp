#include "compile/charts.hpp"

#include "machine/machine.hpp"

namespace muster {
namespace {

// Numbers among dice are dice, and numbers among words are words.
Type type_of(const Chart::Axis& axis, Values& values) {
    Type type = Type::number;
    for (const Node& node : axis.values) {
        const Type own = read_literal(node.text, values).type;
        type = own == Type::number || type == Type::word ? type : own;
    }
    return type;
}

double value_on(const Chart::Axis& axis, const Node& node, Values& values) {
    const Type type = type_of(axis, values);
    return type == Type::word   ? values.word(node.text)
           : type == Type::dice ? values.intern(parse_dice(node.text).value_or(Pool()))
                                : read_literal(node.text, values).value;
}

}  // namespace

Routine compile_chart(const Chart& chart, PipelineCompiler& compiler) {
    Emitter& out = compiler.out();
    const Operand row = out.local(2);
    const Scoped axes(
        compiler.formulas().variables,
        {{"chart.row", "chart.row", {type_of(chart.rows, out.values()), row}},
         {"chart.column", "chart.column", {type_of(chart.columns, out.values()), row.plus(1)}}});
    return compiler.formula(chart.value, std::nullopt);
}

std::vector<std::vector<Shown>> work_out(const Chart& chart, const Scenario& scenario) {
    PipelineCompiler compiler(scenario, Style::quiet);
    const Routine routine = compile_chart(chart, compiler);
    const Program program = compiler.finish();
    NoChance no_chance;
    Machine machine(scenario, program, no_chance);
    std::vector<std::vector<Shown>> cells;
    for (const Node& row : chart.rows.values) {
        cells.emplace_back();
        for (const Node& column : chart.columns.values) {
            machine.local(0) = value_on(chart.rows, row, machine.values());
            machine.local(1) = value_on(chart.columns, column, machine.values());
            const double value = machine.evaluate(routine);
            cells.back().push_back(
                shown(column.text, routine.type, value, scenario, machine.values()));
        }
    }
    return cells;
}

}  // namespace muster
