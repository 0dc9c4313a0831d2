// Steps that run others again and again: repeat, each and scene.
#include "compile/pipelines.hpp"
#include "machine/opcodes.hpp"

#include <algorithm>

namespace muster {
namespace {

Operand bank_operand(Bank bank) {
    return Operand().plus(static_cast<int>(bank));
}

}  // namespace

void PipelineCompiler::repeat(const Step& step) {
    const Operand times = out_.local();
    out_.copy(times, formulas_.as(Type::number, step.times));
    const Operand pass = output("pass", Type::integer);
    out_.emit(Op::copy, pass);
    speak(step);
    const Scoped looping(formulas_.keeper.loops, formulas_.keeper.loops + 1);
    const Label again = out_.label();
    const Label end = out_.label();
    const std::size_t declared = formulas_.steps.size();
    out_.bind(again);
    out_.emit(Op::count_pass, pass, times, {}, 0, end);
    steps(step.body);
    const int condition = out_.here();
    if (step.until && formulas_.jump_if(true, step.until, end) == Truth::yes) {
        out_.jump(Op::jump, end);
    }
    const bool was_heard = narrates() && out_.is_heard(condition);
    flush_rolls(step, condition);
    formulas_.steps.resize(declared);
    mark_point_of_merging();
    out_.jump(Op::jump, again);
    out_.bind(end);
    if (was_heard) {
        out_.cue({Cue::Kind::skip_step, step.id});
    }
}

void PipelineCompiler::each(const Step& step) {
    const Group group = formulas_.group_named(step.callee.text, step.callee.where);
    speak(step);
    const Scoped looping(formulas_.keeper.loops, formulas_.keeper.loops + 1);
    const Operand cursor = out_.local();
    const Label next = out_.label();
    const Label end = out_.label();
    const int start = out_.emit(Op::copy, cursor);
    out_.bind(next);
    out_.emit(Op::next_member, cursor, {}, bank_operand(Bank::it), static_cast<int>(group), end);
    Truth matches = Truth::yes;
    {
        const Scoped searching(formulas_.has_it, true);
        const Scoped unnamed(formulas_.cues_modifiers, false);
        const Scoped no_rolls(formulas_.may_roll, false);
        matches = formulas_.jump_if(false, step.who, next);
    }
    if (matches == Truth::no) {
        out_.rewind(start);
        return;
    }
    // `where` reads the step's own target, so each pass gives it back.
    const Operand outer = out_.local();
    out_.emit(Op::copy, outer, target_row);
    out_.emit(Op::bind_target, it_row);
    enclosed(step.body);
    out_.emit(Op::bind_target, outer);
    mark_point_of_merging();
    out_.jump(Op::jump, next);
    out_.bind(end);
}

Truth PipelineCompiler::jump_unless_acting(const Step& step, Label to) {
    if (!step.who && step.scene != SceneKind::side) {
        out_.jump(Op::jump_unless, to, Operand{Bank::actor}.plus(slot::fighting));
        return Truth::maybe;
    }
    const Scoped no_rolls(formulas_.may_roll, false);
    const Scoped unnamed(formulas_.cues_modifiers, false);
    return formulas_.jump_if(false, step.who, to);
}

void PipelineCompiler::enlist(const Step& step) {
    const Group group = step.scene == SceneKind::unit   ? Group::units
                        : step.scene == SceneKind::hero ? Group::heroes
                        : step.scene == SceneKind::side ? Group::sides
                                                        : Group::all;
    if (!step.who && !step.rank && step.scene != SceneKind::side) {
        out_.emit(Op::enlist_fighting, {}, {}, {}, static_cast<int>(group));
        return;
    }
    const Operand cursor = out_.temp();
    const Label next = out_.label();
    const Label end = out_.label();
    out_.emit(Op::copy, cursor);
    out_.bind(next);
    out_.emit(Op::next_member, cursor, {}, bank_operand(Bank::actor), static_cast<int>(group), end);
    const int aiming = out_.emit(Op::bind_target, Operand{Bank::actor}.plus(slot::aim));
    formulas_.used_target = narrates();
    jump_unless_acting(step, next);
    const Value rank = step.rank ? formulas_.dice(step.rank) : Value();
    out_.emit(Op::enlist, {}, rank.at, rank.bonus);
    if (!formulas_.used_target) {
        out_.at(aiming) = {};
    }
    if (narrates() && step.rank) {
        out_.cue({Cue::Kind::skip_step, step.id});
    }
    out_.jump(Op::jump, next);
    out_.bind(end);
}

void PipelineCompiler::scene(const Step& step) {
    if (in_scene_) {
        fail(step.origin.where, "scenes do not nest, and {} runs inside another",
             in_quotes(step.id));
    }
    speak(step);
    const int start = out_.here();
    if (assumed_ != nullptr) {
        const bool nobody_acts =
            jump_unless_acting(step, out_.label()) == Truth::no ||
            (step.scene == SceneKind::hero && formulas_.is_always_zero(slot::hero));
        out_.rewind(start);
        if (nobody_acts && step.scene != SceneKind::scheduled) {
            out_.emit(Op::settle, {}, {}, {}, judges_ && step.judge ? 1 : 0);
            return;
        }
    }
    const Scoped inside(in_scene_, true);
    const Scoped looping(formulas_.keeper.loops, formulas_.keeper.loops + 1);
    out_.emit(Op::open_scene);
    if (step.scene != SceneKind::scheduled) {
        enlist(step);
    }
    out_.emit(Op::order_turns, out_.constant(step.scene == SceneKind::scheduled ? 1 : 0), {}, {},
              static_cast<int>(step.ties));
    if (narrates() && step.ties == Ties::random) {
        out_.cue({Cue::Kind::skip_step, step.id});
    }
    const Label next = out_.label();
    const Label passed = out_.label();
    const Label end = out_.label();
    out_.bind(next);
    mark_point_of_merging();
    out_.jump(Op::next_turn, end);
    const int body = out_.here();
    const std::size_t given_before = results_given_;
    if (jump_unless_acting(step, passed) != Truth::no) {
        enclosed(step.body);
    }
    // A scene in which nobody can do anything, or roll for rank, is left out.
    const auto& code = out_.program().code;
    const bool is_idle =
        assumed_ != nullptr && !narrates() && results_given_ == given_before && !step.rank &&
        step.ties != Ties::random && step.scene != SceneKind::scheduled &&
        std::all_of(code.begin() + body, code.end(), [](const Instruction& in) {
            const Opcode::Effect effect = opcode_of(in.op).effect;
            return effect == Opcode::Effect::none || effect == Opcode::Effect::tests;
        });
    const int judge = judges_ && step.judge ? 1 : 0;
    if (is_idle) {
        out_.rewind(start);
    } else {
        out_.bind(passed);
        out_.emit(Op::end_turn, {}, {}, {}, judge, next);
        out_.bind(end);
    }
    out_.emit(Op::settle, {}, {}, {}, judge);
}

}  // namespace muster
