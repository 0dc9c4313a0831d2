#include "compile/emitter.hpp"

#include "input/limits.hpp"
#include "machine/opcodes.hpp"

#include <algorithm>

namespace muster {
namespace {

Operand operand(Bank bank, std::size_t index) {
    return Operand{bank}.plus(static_cast<int>(index));
}

}  // namespace

Emitter::Emitter(const Values& values, int slots) {
    program_.values = values;
    program_.writes.resize(slots);
    program_.reads.resize(slots);
    constant(0);  // an operand left out is this one
}

std::optional<double> Emitter::constant_in(Operand operand) const {
    return operand.bank == Bank::constant ? std::optional(program_.constants[operand.index])
                                          : std::nullopt;
}

Operand Emitter::temp(int count) {
    temps_ += count;
    program_.temps = std::max(program_.temps, temps_);
    return operand(Bank::temp, temps_ - count);
}

Operand Emitter::local(int count) {
    program_.locals += count;
    return operand(Bank::local, program_.locals - count);
}

int Emitter::emit(Op op, Operand a, Operand b, Operand c, int detail, Label jump) {
    if (program_.code.size() >= limits::instructions) {
        throw Fault("the rules come to more than {} instructions",
                    format_count(limits::instructions));
    }
    auto& sites = program_.sites;
    if (sites.empty() || sites.back().where.line != where_->line ||
        sites.back().where.source != where_->source || sites.back().step != step_) {
        sites.push_back({*where_, step_});
    }
    program_.site_of.push_back(static_cast<int>(sites.size()) - 1);
    program_.code.push_back({op, a, b, c, detail, static_cast<std::int32_t>(jump)});
    return here() - 1;
}

Operand Emitter::compute(Op op, Operand b, Operand c, int detail) {
    const Operand result = temp();
    emit(op, result, b, c, detail);
    return result;
}

bool Emitter::just_computed(Operand temp) const {
    if (temp.bank != Bank::temp || int(temp.index) != temps_ - 1 || temp.index < reserved_temps ||
        last_label_at_ == here() || program_.code.empty()) {
        return false;
    }
    return only_computes(program_.code.back()) && program_.code.back().a == temp;
}

void Emitter::copy(Operand to, Operand from) {
    if (just_computed(from)) {
        program_.code.back().a = to;
    } else if (to != from) {
        emit(Op::copy, to, from);
    }
}

void Emitter::cue(Cue cue, Operand a, Operand b, Operand c) {
    emit(Op::cue, a, b, c, static_cast<int>(program_.cues.size()));
    program_.cues.push_back(std::move(cue));
}

void Emitter::trace(Cue cue, Operand a) {
    emit(Op::trace, a, {}, {}, static_cast<int>(program_.cues.size()));
    program_.cues.push_back(std::move(cue));
}

void Emitter::checkpoint() {
    emit(Op::checkpoint, {}, {}, {}, program_.add_list({}));
}

void Emitter::rewind(int position) {
    program_.code.resize(position);
    program_.site_of.resize(position);
    last_label_at_ = position;
}

bool Emitter::may_roll(int from) const {
    return std::any_of(program_.code.begin() + from, program_.code.end(),
                       [](const Instruction& in) { return asks_chance(in.op); });
}

bool Emitter::is_heard(int from) const {
    return std::any_of(
        program_.code.begin() + from, program_.code.end(),
        [](const Instruction& in) { return asks_chance(in.op) || in.op == Op::cue; });
}

Label Emitter::label() {
    labels_.push_back(0);
    return static_cast<Label>(labels_.size() - 1);
}

void Emitter::bind(Label label) {
    labels_[static_cast<int>(label)] = last_label_at_ = here();
}

Routine Emitter::entry(Type type) {
    program_.entries.push_back(last_label_at_ = here());
    return {static_cast<int>(program_.entries.size()) - 1, type};
}

Program Emitter::finish() {
    locate(nowhere_);
    emit(Op::halt);
    for (Instruction& in : program_.code) {
        in.jump = in.jump == no_jump ? no_jump : labels_[in.jump];
    }
    return std::move(program_);
}

}  // namespace muster
