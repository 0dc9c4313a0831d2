#include "compile/emitter.hpp"

#include "input/limits.hpp"

#include <algorithm>

namespace muster {
namespace {

Operand operand(Bank bank, std::size_t index) {
    return Operand{bank}.plus(static_cast<int>(index));
}

bool asks_chance(const Instruction& in) {
    return (in.op >= Op::roll && in.op <= Op::draw) || in.op == Op::plugin;
}

std::optional<Op> opposite_of(Op op) {
    switch (op) {
        case Op::jump_if:
            return Op::jump_unless;
        case Op::jump_unless:
            return Op::jump_if;
        case Op::jump_if_equal:
            return Op::jump_if_unequal;
        case Op::jump_if_unequal:
            return Op::jump_if_equal;
        default:
            return std::nullopt;
    }
}

}  // namespace

Emitter::Emitter(const Values& values, int slots) {
    program_.values = values;
    program_.writes.resize(slots);
    program_.reads.resize(slots);
    constant(0);  // an operand left out is this one
}

Operand Emitter::constant(double value) {
    const auto [found, fresh] =
        constants_.try_emplace(value, operand(Bank::constant, program_.constants.size()));
    if (fresh) {
        program_.constants.push_back(value);
    }
    return found->second;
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
    last_read_.resize(program_.locals, -1);
    return operand(Bank::local, program_.locals - count);
}

Operand Emitter::read(Operand local) {
    if (local.bank == Bank::local) {
        last_read_[local.index] = std::max(last_read_[local.index], here());
    }
    return local;
}

void Emitter::close_loop(int start, int locals_before) {
    for (int local = 0; local < locals_before; ++local) {
        last_read_[local] = last_read_[local] >= start ? here() : last_read_[local];
    }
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
    const Instruction& last = program_.code.back();
    const bool writes_only_a = (last.op >= Op::add && last.op <= Op::ceil) || last.op == Op::load ||
                               (last.op >= Op::find_column && last.op <= Op::roll) ||
                               (last.op >= Op::distance && last.op <= Op::nearest_part) ||
                               last.op == Op::pure_plugin;
    return writes_only_a && last.a == temp;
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

void Emitter::checkpoint() {
    emit(Op::checkpoint, {}, {}, {}, program_.locals);
}

int Emitter::list(std::vector<int> items) {
    program_.lists.push_back(std::move(items));
    return static_cast<int>(program_.lists.size()) - 1;
}

void Emitter::rewind(int position) {
    program_.code.resize(position);
    program_.site_of.resize(position);
    last_label_at_ = position;
}

bool Emitter::may_roll(int from) const {
    return std::any_of(program_.code.begin() + from, program_.code.end(), asks_chance);
}

bool Emitter::is_heard(int from) const {
    return std::any_of(program_.code.begin() + from, program_.code.end(),
                       [](const Instruction& in) { return asks_chance(in) || in.op == Op::cue; });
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

// A skipped step need only zero the outputs that are read later.
void Emitter::narrow_clears() {
    for (int position = 0; position < here(); ++position) {
        Instruction& in = at(position);
        if (in.op != Op::clear) {
            continue;
        }
        int first = static_cast<int>(in.a.index);
        int end = first + in.detail;
        while (first < end && last_read_[first] <= position) {
            ++first;
        }
        while (first < end && last_read_[end - 1] <= position) {
            --end;
        }
        in = {first == end       ? Op::nothing
              : end - first == 1 ? Op::copy
                                 : Op::clear,
              operand(Bank::local, first),
              {},
              {},
              end - first};
    }
}

void Emitter::list_live_locals() {
    for (int position = 0; position < here(); ++position) {
        if (Instruction& in = at(position); in.op == Op::checkpoint) {
            std::vector<int> live;
            for (int local = 0; local < in.detail; ++local) {
                if (last_read_[local] > position) {
                    live.push_back(local);
                }
            }
            in.detail = list(std::move(live));
        }
    }
}

void Emitter::resolve_jumps() {
    for (Instruction& in : program_.code) {
        in.jump = in.jump == no_jump ? no_jump : labels_[in.jump];
    }
}

void Emitter::drop_idle_instructions() {
    std::vector<Instruction>& code = program_.code;
    const auto landing = [&](int position) {
        while (code[position].op == Op::nothing) {
            ++position;
        }
        return position;
    };
    std::vector<bool> is_target(code.size());
    for (int position = here() - 1; position >= 0; --position) {
        Instruction& in = code[position];
        if (in.jump > position) {
            in.jump = landing(in.jump);
            // A jump to the same test, or to its opposite, knows how that will go.
            while (in.jump > position && opposite_of(in.op) && opposite_of(code[in.jump].op) &&
                   code[in.jump].a == in.a && code[in.jump].b == in.b &&
                   (code[in.jump].op == in.op || code[in.jump].op == opposite_of(in.op))) {
                in.jump = landing(code[in.jump].op == in.op ? code[in.jump].jump : in.jump + 1);
            }
            in.jump =
                in.jump > position && code[in.jump].op == Op::jump ? code[in.jump].jump : in.jump;
            if (in.op >= Op::jump && in.op <= Op::jump_if_unequal &&
                in.jump == landing(position + 1)) {
                in = {};
            }
        }
    }
    for (const Instruction& in : code) {
        if (in.jump != no_jump) {
            is_target[landing(in.jump)] = true;
        }
    }
    // A test that only hops over a jump becomes the opposite test.
    for (int position = 0; position + 1 < here(); ++position) {
        Instruction& in = code[position];
        const int next = landing(position + 1);
        if (opposite_of(in.op) && code[next].op == Op::jump && !is_target[next] &&
            in.jump == landing(next + 1)) {
            in.op = *opposite_of(in.op);
            in.jump = std::exchange(code[next], {}).jump;
        }
    }

    std::vector<int> moved_to(code.size());
    int kept = 0;
    for (std::size_t position = 0; position < code.size(); ++position) {
        moved_to[position] = kept;
        if (code[position].op != Op::nothing) {
            program_.site_of[kept] = program_.site_of[position];
            code[kept++] = code[position];
        }
    }
    rewind(kept);
    for (Instruction& in : code) {
        in.jump = in.jump == no_jump ? no_jump : moved_to[in.jump];
    }
    for (int& entry : program_.entries) {
        entry = moved_to[entry];
    }
}

Program Emitter::finish() {
    locate(nowhere_);
    emit(Op::halt);
    narrow_clears();
    list_live_locals();
    resolve_jumps();
    drop_idle_instructions();
    return std::move(program_);
}

}  // namespace muster
