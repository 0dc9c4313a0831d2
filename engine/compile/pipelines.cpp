// Steps: their conditions, roles, narration, assignments and calls.
#include "compile/pipelines.hpp"

#include <algorithm>

namespace muster {

void PipelineCompiler::mark_point_of_merging() {
    if (style_ == Style::solvable) {
        out_.checkpoint();
    }
}

void PipelineCompiler::steps(const std::vector<Step>& list) {
    for (const Step& each : list) {
        const std::size_t open = open_.size();
        const std::size_t declared = formulas_.steps.size();
        if (!problems_.attempt([&] { step(each); })) {
            open_.resize(open);
            formulas_.steps.resize(declared);
            declare_skipped(each);
        }
    }
}

// For steps whose outputs cannot be read afterwards.
void PipelineCompiler::enclosed(const std::vector<Step>& list) {
    const std::size_t declared = formulas_.steps.size();
    steps(list);
    formulas_.steps.resize(declared);
}

// For a pipeline or an order, which may be run from many places.
void PipelineCompiler::shared_steps(const std::vector<Step>& list) {
    std::string inputs;
    for (const Variable& each : formulas_.variables) {
        inputs += fmt::format("{}:{} ", each.key, static_cast<int>(each.value.type));
    }
    const std::tuple context(static_cast<const void*>(&list), formulas_.may_roll, in_scene_,
                             inputs);
    if (const auto known = checked_.find(context);
        known != checked_.end() && formulas_.steps.size() < limits::formula_tokens) {
        std::ranges::copy(known->second, std::back_inserter(formulas_.steps));
        return;
    }
    const std::size_t declared = formulas_.steps.size();
    const std::size_t read_before = std::exchange(formulas_.earliest_step_read, declared);
    steps(list);
    // Steps that read their caller's, or leave it dice, must be checked for each caller.
    const auto keeps_dice = [](const StepOutputs& step) {
        return std::ranges::any_of(step.outputs, [](const Variable& it) { return it.value.kept; });
    };
    if (only_checks_ && formulas_.earliest_step_read == declared &&
        std::ranges::none_of(std::span(formulas_.steps).subspan(declared), keeps_dice)) {
        checked_[context].assign(formulas_.steps.begin() + static_cast<long>(declared),
                                 formulas_.steps.end());
    }
    formulas_.earliest_step_read = std::min(formulas_.earliest_step_read, read_before);
}

void PipelineCompiler::declare_skipped(const Step& step, std::size_t depth) {
    if (++steps_written_ > limits::instructions) {
        throw Fault("the rules are too large, with their calls written out");
    }
    formulas_.steps.push_back({&step.id, step.key, false});
    const Pipeline* callee = step.kind == Step::Kind::call ? callee_of(step) : nullptr;
    const std::vector<Step> none;
    const bool is_open = std::ranges::count(open_, callee) > 0 || depth > limits::chain_depth;
    open_.push_back(callee);
    for (const auto* list :
         {callee != nullptr && !is_open ? &callee->steps : &none,
          step.kind == Step::Kind::block ? &step.body : &none, &step.otherwise}) {
        for (const Step& inner : *list) {
            declare_skipped(inner, depth + 1);
        }
    }
    open_.pop_back();
}

void PipelineCompiler::step(const Step& step) {
    if (step.removed) {
        declare_skipped(step);
        return;
    }
    if (++steps_written_ > limits::instructions) {
        throw Fault("the rules are too large, with their calls written out");
    }
    const std::string outer_step = out_.step();
    const Location* outer_location = out_.location();
    const int temps = out_.temps_in_use();
    const Scoped naming(formulas_.cues_modifiers, narrates());
    const Scoped ruling(rule_, !step.origin.about.empty()       ? &step.origin
                               : step.kind == Step::Kind::scene ? nullptr
                                                                : rule_);
    const Scoped nerve(is_of_morale_,
                       is_of_morale_ || step.slot == "morale" || step.callee_key == "morale");
    out_.name_step(step.id);
    out_.locate(step.origin.where);
    guarded(step);
    out_.free_temps(temps);
    out_.locate(*outer_location);
    out_.name_step(outer_step);
}

void PipelineCompiler::guarded(const Step& step) {
    if (style_ == Style::at_the_table && !is_an_aside_) {
        out_.cue({Cue::Kind::begin_step, "", "", Type::number, is_of_morale_ ? 1 : 0, &step});
    }
    const Label skipped = out_.label();
    const int start = out_.here();
    const Truth runs = formulas_.jump_if(false, step.when, skipped);
    const bool was_heard = narrates() && out_.is_heard(start);
    if (runs == Truth::no) {
        declare_skipped(step);
        steps(step.otherwise);
        return;
    }
    const Operand outputs = out_.local(0);
    const int choice = formulas_.keeper.new_choice();
    with_roles(step, [&] {
        const DiceKeeper::Arm arm(formulas_.keeper, choice, 0);
        act(step);
    });
    if (runs == Truth::yes) {
        std::ranges::for_each(step.otherwise, [&](const Step& other) { declare_skipped(other); });
        return;
    }
    const Operand other_outputs = out_.local(0);
    const Label end = out_.label();
    const int clear_others = out_.emit(Op::clear, other_outputs);
    out_.jump(Op::jump, end);
    out_.bind(skipped);
    out_.emit(Op::clear, outputs, {}, {}, static_cast<int>(other_outputs.index - outputs.index));
    if (was_heard) {
        out_.cue({Cue::Kind::skip_step, step.id, "", Type::number, 0, &step, rule_});
    }
    const DiceKeeper::Arm arm(formulas_.keeper, choice, 1);
    steps(step.otherwise);
    out_.at(clear_others).detail = static_cast<int>(out_.local(0).index - other_outputs.index);
    out_.bind(end);
}

void PipelineCompiler::with_roles(const Step& step, const std::function<void()>& work) {
    const bool rebinds = step.kind == Step::Kind::scene && has_roles_;
    const bool keeps_actor = step.actor || rebinds;
    // Steps inside may choose another target, which must not outlive the actor who chose it.
    const bool keeps_target = step.target || keeps_actor || step.kind == Step::Kind::each;
    const Scoped roles(has_roles_, has_roles_ || keeps_actor || keeps_target);
    const Operand old_actor = keeps_actor ? out_.local() : actor_row;
    const Operand old_target = keeps_target ? out_.local() : target_row;
    out_.copy(old_actor, actor_row);
    out_.copy(old_target, target_row);
    Operand actor = step.actor ? formulas_.as(Type::unit, step.actor) : Operand();
    if (step.target) {
        if (step.actor) {
            const Operand kept = out_.temp();
            out_.emit(Op::copy, kept, std::exchange(actor, kept));
        }
        out_.emit(Op::bind_target, formulas_.as(Type::unit, step.target));
    }
    if (step.actor) {
        out_.emit(Op::bind_actor, actor);
    }
    work();
    if (keeps_actor) {
        out_.emit(Op::bind_actor, old_actor);
    }
    if (keeps_target) {
        out_.emit(Op::bind_target, old_target);
    }
}

void PipelineCompiler::act(const Step& step) {
    const Scoped own(own_outputs_, formulas_.steps.size());
    formulas_.steps.push_back({&step.id, step.key});
    switch (step.kind) {
        case Step::Kind::stage:
            return stage(step);
        case Step::Kind::call:
            return call(step);
        case Step::Kind::repeat:
            return repeat(step);
        case Step::Kind::each:
            return each(step);
        case Step::Kind::scene:
            return scene(step);
        case Step::Kind::let:
            let(step);
            break;
        case Step::Kind::give:
            give(step);
            break;
        default:
            for (const Assignment& assignment : step.assignments) {
                assign(assignment, assignment.value, narrates());
            }
    }
    speak(step);
    steps(step.body);
}

void PipelineCompiler::speak(const Step& step) {
    if (!narrates()) {
        return;
    }
    const Scoped no_rolls(formulas_.may_roll, false);
    const Scoped unnamed(formulas_.cues_modifiers, false);
    const Label said = out_.label();
    const bool is_as_one =
        step.kind == Step::Kind::stage &&
        (step.callee_key == "move" || step.callee_key == "face" || step.callee_key == "decide");
    const auto is_of_the_whole = [](const Assignment& made) {
        return find_key({"hidden", "inside"}, made.name) >= 0;
    };
    if (is_as_one && !step.say.empty()) {
        jump_if_in_the_ranks(said);
    }
    for (const Saying& saying : step.say) {
        const Label next = out_.label();
        const Truth applies = formulas_.jump_if(false, saying.when, next);
        if (applies != Truth::no) {
            sentence(saying.sentence,
                     is_as_one || std::ranges::any_of(step.assignments, is_of_the_whole));
            out_.jump(Op::jump, said);
        }
        out_.bind(next);
    }
    out_.bind(said);
    const bool is_bookkeeping =
        (step.kind == Step::Kind::change || step.kind == Step::Kind::give) &&
        step.origin.about.empty();
    out_.cue(
        {Cue::Kind::end_step, step.id, "", Type::number, is_bookkeeping ? 1 : 0, &step, rule_});
}

// For a part whose ensign moves and decides for it.
void PipelineCompiler::jump_if_in_the_ranks(Label to) {
    if (scenario_.has_parts()) {
        out_.jump(Op::jump_if_unequal, to, Operand{Bank::actor}.plus(slot::ensign), actor_row);
    }
}

void PipelineCompiler::sentence(const Sentence& sentence, bool is_as_one) {
    for (const Sentence::Piece& piece : sentence.pieces) {
        if (!piece.text.empty()) {
            out_.cue({Cue::Kind::say_text, piece.text});
        }
        if (piece.roll > 0) {
            out_.cue({Cue::Kind::say_roll, "", "", Type::number, piece.roll});
        } else if (piece.formula) {
            const Value value = formulas_.value(piece.formula);
            out_.cue(
                piece.choices.empty()
                    ? Cue{Cue::Kind::say_value, "", "", value.type, is_as_one ? 1 : 0}
                    : Cue{Cue::Kind::say_choice, piece.choices[0], piece.choices[1], value.type},
                formulas_.store(value));
        }
    }
}

void PipelineCompiler::flush_rolls(const Step& step, int from) {
    if (narrates() && out_.is_heard(from)) {
        out_.cue({Cue::Kind::skip_step, step.id, "", Type::number, 0, &step, rule_});
    }
}

Operand PipelineCompiler::output(const std::string& name, Type type) {
    const Operand local = out_.local();
    formulas_.steps[own_outputs_].outputs.push_back({name, fold_key(name), {type, local}});
    return local;
}

void PipelineCompiler::show_outputs() {
    for (const Variable& each : formulas_.steps[own_outputs_].outputs) {
        if (narrates()) {
            out_.cue({Cue::Kind::output, each.name, "", each.value.type},
                     formulas_.store(each.value));
        }
    }
}

void PipelineCompiler::let(const Step& step) {
    for (const Assignment& assignment : step.assignments) {
        const Value value =
            formulas_.named(formulas_.value(assignment.value),
                            "step." + step.id + "." + assignment.name, assignment.value.text);
        auto& outputs = formulas_.steps[own_outputs_].outputs;
        // Zero is also what a skipped step gives, so it needs no local.
        Value kept{value.type, {}, {}, nullptr, value.domain, value.kept};
        for (const auto part : {&Value::at, &Value::bonus}) {
            if (value.*part != Operand()) {
                out_.copy(kept.*part = out_.local(), value.*part);
            }
        }
        outputs.push_back({assignment.name, fold_key(assignment.name), kept});
    }
    show_outputs();
}

void PipelineCompiler::assign(const Assignment& assignment, const Formula& value, bool shown) {
    const auto destination =
        formulas_.unless_lapsed([&] { return std::optional(formulas_.destination(assignment)); });
    if (!destination) {
        return;
    }
    const auto [row, slot] = *destination;
    const Slot& about = scenario_.slots[slot];
    if (assignment.mode != Assignment::Mode::set && !is_numeric(about.type)) {
        fail(assignment.where, "{} is {}, and can only be set", in_quotes(about.name),
             a_type(about.type));
    }
    const Operand amount = formulas_.as(about.type, value, &about.domain);
    if (shown && !about.bookkeeping) {
        out_.cue({Cue::Kind::output, assignment.name, "", about.type}, amount);
    }
    write(row, slot, amount, assignment.mode);
    if (slot < slot::builtin_count && !in_scene_) {
        out_.emit(Op::settle, {}, {}, {}, judges_ ? 1 : 0);
    }
}

void PipelineCompiler::write(Operand row, int slot, Operand value, Assignment::Mode mode) {
    const bool is_idle =
        value == Operand() && (formulas_.is_always_zero(slot) || mode == Assignment::Mode::add);
    if (is_idle || row == Operand()) {
        return;
    }
    found_.nonzero[slot] = out_.program().writes[slot] = true;
    if (slot == slot::order) {
        const auto word = out_.constant_in(value);
        const int order = word ? rules_.orders.index_of(out_.values().spelling(*word)) : -1;
        if (!word) {
            found_.orders.assign(found_.orders.size(), true);
        } else if (order >= 0) {
            found_.orders[order] = true;
        }
    }
    out_.emit(mode == Assignment::Mode::set ? Op::set : Op::change, row, value,
              Operand().plus(static_cast<int>(mode)), slot);
}

}  // namespace muster
