// Writes pipelines out as one stream of instructions, with every call and order in place.
#pragma once

#include "compile/formulas.hpp"

namespace muster {

enum class Style {
    quiet,
    midway,  // quiet, from a state that a person may have changed in any way
    narrated,
    at_the_table,  // narrated, and a person may give orders or change anything
    solvable,      // with checkpoints at which equal states merge
};

class PipelineCompiler {
public:
    // With no `assumed`, every step is checked, and errors are collected in `problems`.
    PipelineCompiler(const Scenario& scenario, Style style, const Possible* assumed = nullptr);

    // The program will never run, so steps that have been checked once need not be written again.
    void only_check() { only_checks_ = true; }

    Emitter& out() { return out_; }
    FormulaCompiler& formulas() { return formulas_; }
    Diagnostics& problems() { return problems_; }
    // What the code so far makes possible, beyond what was assumed.
    const Possible& found() const { return found_; }
    bool has_called(int pipeline) const { return called_[pipeline]; }
    bool has_obeyed(int order) const { return obeyed_[order]; }

    // Each of these is a routine of its own.
    void battle();
    void strike(int actor, int target, int order);
    Routine pipeline(std::string_view name, bool may_roll);
    // After all the others.
    void stranded_heroes();
    Routine derivation(int attribute);
    // With cues for what its formula reads, and without changing it.
    Routine explanation(int attribute);
    Routine formula(const Formula& formula, std::optional<Type> type, bool may_roll = false);

    Program finish();

private:
    // One line of orders or doctrine, ready to be tried.
    struct Line {
        int order = 0;
        const Formula* when = nullptr;
        std::function<Operand(Label)> target;
        std::function<Operand()> destination;
        std::span<const Assignment> with;
        bool is_the_battles = false;
    };
    enum class Purpose { take, suggest, offer };

    bool narrates() const { return style_ == Style::narrated || style_ == Style::at_the_table; }
    void mark_point_of_merging();

    // pipelines.cpp
    void steps(const std::vector<Step>& list);
    void enclosed(const std::vector<Step>& list);
    void shared_steps(const std::vector<Step>& list);
    void step(const Step& step);
    void guarded(const Step& step);
    void declare_skipped(const Step& step, std::size_t depth = 0);
    void with_roles(const Step& step, const std::function<void()>& work);
    void act(const Step& step);
    void speak(const Step& step);
    void jump_if_in_the_ranks(Label to);
    void sentence(const Sentence& sentence, bool is_as_one);
    void flush_rolls(const Step& step, int from);
    Operand output(const std::string& name, Type type);
    void show_outputs();
    void let(const Step& step);
    void assign(const Assignment& assignment, const Formula& value, bool shown);
    void write(Operand row, int slot, Operand value, Assignment::Mode mode = Assignment::Mode::set);

    // calls.cpp
    const Pipeline* callee_of(const Step& step) const;
    std::vector<Variable> variables_for(const Pipeline& callee, const Step& call);
    void call(const Step& step);
    void run_named(std::string_view name);
    void give(const Step& step);

    // loops.cpp
    void repeat(const Step& step);
    void each(const Step& step);
    void scene(const Step& step);
    void enlist(const Step& step);
    Truth jump_unless_acting(const Step& step, Label to);

    // stage_steps.cpp
    void stage(const Step& step);
    std::vector<Formula> inputs_of(const Step& step, const std::vector<Parameter>& parameters);
    void routine_stage(const Step& step, Op op, int index, const std::vector<Parameter>& inputs,
                       const std::vector<Parameter>& outputs);
    void dice_stage(const Step& step, bool is_test);
    void refuse_chance_aside(const Step& step) const;
    void draw(const Step& step);
    void derive(const Step& step);

    // orders.cpp
    void decide(const Step& step);
    void ask(const Node& question);
    void choose(Label done);
    void consult(Label done, Operand aimed_at);
    void try_given(std::span<const OrderLine> lines, Rows rows, Purpose purpose, Label done,
                   Operand aimed_at);
    void try_lines(Purpose purpose, Label done, Operand aimed_at);
    std::optional<Line> line_of(const OrderLine& given);
    Line line_of(int order);
    bool can_be_given(const Order& order) const;
    bool try_line(const Line& line, Purpose purpose, Label done, Operand aimed_at);
    void take_order(int order, Operand destination, std::span<const Assignment> with);
    void obey(const Step& step);

    const Scenario& scenario_;
    const Ruleset& rules_;
    Style style_;
    const Possible* assumed_;  // grows with `found_`, which saves passes
    Possible found_;
    Emitter out_;
    FormulaCompiler formulas_;
    Diagnostics problems_;
    std::vector<bool> called_;
    std::vector<bool> obeyed_;
    std::vector<const void*> open_;  // the pipelines and orders being written out
    std::size_t own_outputs_ = 0;    // the step under way, among the formulas' steps
    std::size_t steps_written_ = 0;
    std::size_t results_given_ = 0;
    // What each list of steps declares, by whether it may roll, is in a scene, and its inputs.
    std::map<std::tuple<const void*, bool, bool, std::string>, std::vector<StepOutputs>> checked_;
    bool only_checks_ = false;
    bool has_checked_orders_ = false;
    std::string question_;  // being asked, with the outputs for its answer
    Operand answer_;
    const Origin* rule_ = nullptr;
    bool is_of_morale_ = false;
    bool possible_reads_target_ = false;  // in the line last tried
    bool is_an_aside_ = false;            // a person cannot stop it
    bool in_scene_ = false;
    bool has_roles_ = false;
    bool judges_ = false;
};

}  // namespace muster
