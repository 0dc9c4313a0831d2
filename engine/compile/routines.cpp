// The entry points of a program.
#include "compile/pipelines.hpp"
#include "machine/stages.hpp"
#include "optimise/passes.hpp"

namespace muster {

PipelineCompiler::PipelineCompiler(const Scenario& scenario, Style style, const Possible* assumed)
    : scenario_(scenario),
      rules_(scenario.rules),
      style_(style),
      assumed_(assumed != nullptr ? &found_ : nullptr),
      found_(assumed != nullptr ? *assumed
                                : Possible{std::vector<bool>(scenario.stride()),
                                           std::vector<bool>(rules_.orders.size()),
                                           std::vector<bool>(rules_.modifiers.size())}),
      out_(scenario.values, scenario.stride()),
      formulas_(scenario, out_, assumed_),
      called_(rules_.pipelines.size()),
      obeyed_(rules_.orders.size()) {
    out_.locate(rules_.where);
}

Program PipelineCompiler::finish() {
    Program program = out_.finish();
    prune(program, scenario_);
    return program;
}

void PipelineCompiler::stranded_heroes() {
    const Scoped aside(is_an_aside_, true);
    const Scoped unsettled(in_scene_, true);
    // It runs in the middle of a step, whose temps it must leave alone.
    out_.free_temps(out_.program().temps);
    out_.program().stranded = out_.entry();
    if (assumed_ == nullptr || !formulas_.is_always_zero(slot::hero)) {
        run_named("hero_stranded");
    }
    out_.emit(Op::halt);
}

void PipelineCompiler::battle() {
    const Scoped rolling(formulas_.may_roll, true);
    const Scoped judging(judges_, true);
    out_.program().main = out_.entry();
    run_named("setup");
    out_.emit(Op::settle, {}, {}, {}, 1);
    const Label again = out_.label();
    out_.bind(again);
    out_.program().round = out_.entry();
    out_.emit(Op::begin_round);
    run_named("round");
    out_.jump(Op::end_round, again);
}

void PipelineCompiler::strike(int actor, int target, int order) {
    const Scoped rolling(formulas_.may_roll, true);
    const Scoped roles(has_roles_, true);
    out_.program().main = out_.entry();
    out_.emit(Op::bind_actor, out_.constant(actor));
    out_.emit(Op::bind_target, out_.constant(target));

    // Hand to hand, the attacker is brought up: to the front, unless the file places him.
    Board board(scenario_);
    if (Field& field = board.field();
        !same_key(rules_.orders[order].name, "shoot") && field.contact(actor, target, true) == 0) {
        const Box berth = field.face_of(
            target, board.is(actor, slot::placed) ? field.aspect(target, actor) : Aspect::front);
        const Point spot = berth.at + scenario_.ground.half();
        write(actor_row, slot::facing_x, out_.constant(0 - berth.facing.x));
        write(actor_row, slot::facing_y, out_.constant(0 - berth.facing.y));
        const Operand inputs = out_.temp(3);
        out_.copy(inputs, out_.constant(spot.x));
        out_.copy(inputs.plus(1), out_.constant(spot.y));
        out_.copy(inputs.plus(2), actor_row);
        out_.emit(Op::stage, {}, inputs, {}, builtin_stages().index_of("place"));
    }
    take_order(order, {}, {});
    run_named("attack");
    out_.emit(Op::settle);
    out_.emit(Op::halt);
}

Routine PipelineCompiler::pipeline(std::string_view name, bool may_roll) {
    const Scoped rolling(formulas_.may_roll, may_roll);
    const Routine routine = out_.entry();
    run_named(name);
    out_.emit(Op::settle);
    out_.emit(Op::halt);
    return routine;
}

Routine PipelineCompiler::derivation(int attribute) {
    const Routine routine = out_.entry();
    out_.free_temps(reserved_temps);
    out_.locate(rules_.attributes[attribute].origin.where);
    write(actor_row, scenario_.first_attribute + attribute, formulas_.attribute(attribute));
    out_.emit(Op::halt);
    return routine;
}

Routine PipelineCompiler::explanation(int attribute) {
    const Scoped explaining(formulas_.cues_inputs, true);
    const Routine routine = out_.entry(rules_.attributes[attribute].type);
    out_.free_temps(reserved_temps);
    const Operand result = formulas_.attribute(attribute);
    out_.cue({Cue::Kind::end_step, rules_.attributes[attribute].name});
    out_.emit(Op::halt, result);
    return routine;
}

Routine PipelineCompiler::formula(const Formula& formula, std::optional<Type> type, bool may_roll) {
    const Scoped rolling(formulas_.may_roll, may_roll);
    Routine routine = out_.entry();
    out_.free_temps(reserved_temps);
    out_.locate(formula.where);
    const Value value =
        type ? Value{*type, formulas_.as(*type, formula)} : formulas_.value(formula);
    routine.type = value.type;
    out_.emit(Op::halt, formulas_.store(value));
    out_.locate(rules_.where);
    return routine;
}

}  // namespace muster
