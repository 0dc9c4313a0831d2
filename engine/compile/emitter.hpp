// Builds a program: instructions, registers and labels.
#pragma once

#include "machine/program.hpp"

namespace muster {

enum class Label : std::int32_t { none = no_jump };

class Emitter {
public:
    Emitter(const Values& values, int slots);

    Program& program() { return program_; }
    Values& values() { return program_.values; }

    Operand constant(double value) { return program_.constant(value); }
    std::optional<double> constant_in(Operand operand) const;
    Operand temp(int count = 1);
    Operand local(int count = 1);
    // Temps made after a call of `temps_in_use` are free again.
    int temps_in_use() const { return temps_; }
    void free_temps(int in_use) { temps_ = in_use; }

    int here() const { return static_cast<int>(program_.code.size()); }
    Instruction& at(int position) { return program_.code[position]; }
    int emit(Op op, Operand a = {}, Operand b = {}, Operand c = {}, int detail = 0,
             Label jump = Label::none);
    void jump(Op op, Label to, Operand a = {}, Operand b = {}) { emit(op, a, b, {}, 0, to); }
    // Emits an instruction whose result goes to a new temp.
    Operand compute(Op op, Operand b = {}, Operand c = {}, int detail = 0);
    void copy(Operand to, Operand from);
    // Whether the last instruction alone makes this temp, and so can write elsewhere instead.
    bool just_computed(Operand temp) const;
    void cue(Cue cue, Operand a = {}, Operand b = {}, Operand c = {});
    void trace(Cue cue, Operand a = {});
    void checkpoint();
    void rewind(int position);
    // Whether the code from there on asks anything of chance, or tells the narrator anything.
    bool is_heard(int from) const;
    bool may_roll(int from) const;

    Label label();
    void bind(Label label);
    Routine entry(Type type = Type::number);

    // Where errors in the next instructions will be reported.
    void locate(const Location& where) { where_ = &where; }
    const Location* location() const { return where_; }
    void name_step(std::string step) { step_ = std::move(step); }
    const std::string& step() const { return step_; }

    Program finish();

private:
    Program program_;
    std::vector<int> labels_;
    int temps_ = reserved_temps;
    int last_label_at_ = -1;
    Location nowhere_;
    const Location* where_ = &nowhere_;
    std::string step_;
};

}  // namespace muster
