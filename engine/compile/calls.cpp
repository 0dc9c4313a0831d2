// Calls of pipelines, with their inputs and results.
#include "compile/pipelines.hpp"

#include <algorithm>

namespace muster {
namespace {

Variable variable_named(const std::string& prefix, const Parameter& parameter, Operand at) {
    return {prefix + parameter.name, fold_key(prefix + parameter.name), {parameter.type, at}};
}

}  // namespace

const Pipeline* PipelineCompiler::callee_of(const Step& step) const {
    const int index = rules_.find(rules_.pipelines, step.callee_key, step.callee.where);
    return index < 0 ? nullptr : &rules_.pipelines[index];
}

// The callee's own come first, and so hide the caller's.
std::vector<Variable> PipelineCompiler::variables_for(const Pipeline& callee, const Step& call) {
    Names known;
    std::ranges::transform(callee.takes, std::back_inserter(known), &Parameter::name);
    for (const Assignment& given : call.assignments) {
        if (find_key(known, given.name) < 0) {
            fail(given.where, unknown("input of " + callee.name + ",", given.name, known));
        }
    }
    std::vector<Variable> variables;
    const auto by_default = [&](const Parameter& parameter) {
        const Scoped own(formulas_.variables, std::vector(variables));
        return parameter.fallback ? formulas_.as(parameter.type, parameter.fallback) : Operand();
    };
    for (const Parameter& input : callee.takes) {
        const auto given = std::ranges::find_if(call.assignments, [&](const Assignment& each) {
            return same_key(each.name, input.name);
        });
        const bool is_given = given != call.assignments.end();
        if (!is_given && !input.fallback &&
            !formulas_.lapses(call.origin.where, "input." + input.name)) {
            fail(call.origin.where, "pipeline {} needs {}, under \"with\"", callee.name,
                 in_quotes(input.name));
        }
        Operand value = is_given ? formulas_.as(input.type, given->value) : by_default(input);
        if (!out_.constant_in(value)) {
            const Operand worked_out = std::exchange(value, out_.local());
            out_.copy(value, worked_out);
        }
        if (narrates() && is_given) {
            out_.cue({Cue::Kind::input, input.name, "", input.type}, value);
        }
        variables.push_back(variable_named("input.", input, value));
    }
    for (const Parameter& result : callee.gives) {
        const Operand first = by_default(result);
        const Operand local = out_.local();
        out_.copy(local, first);
        variables.push_back(variable_named("result.", result, local));
    }
    std::ranges::copy(formulas_.variables, std::back_inserter(variables));
    return variables;
}

// A reaction starts afresh, and may call what led to it.
bool PipelineCompiler::is_being_written(const Pipeline& callee) const {
    const auto since =
        reactions_.empty() ? open_.begin() : std::ranges::find(open_, reactions_.back());
    return std::find(since, open_.end(), &callee) != open_.end();
}

bool PipelineCompiler::traces(const Pipeline& pipeline) const {
    return is_tracing_ || find_key(traced_, pipeline.name) >= 0;
}

void PipelineCompiler::call(const Step& step) {
    const Pipeline* callee = callee_of(step);
    if (callee == nullptr) {
        if (!step.assignments.empty() && !rules_.abstract) {
            rules_.require(rules_.pipelines, step.callee.text, "pipeline", step.callee.where);
        }
        return stage(step);
    }
    if ((!step.once && is_being_written(*callee)) || open_.size() > limits::chain_depth) {
        fail(step.callee.where,
             "pipeline {} leads back to itself, or through more than {} others; give the call "
             "\"once: true\" if it is a reaction",
             in_quotes(callee->name), limits::chain_depth);
    }
    std::vector<Variable> variables = variables_for(*callee, step);
    for (std::size_t index = 0; index < callee->gives.size(); ++index) {
        formulas_.steps[own_outputs_].outputs.push_back(variable_named(
            "", callee->gives[index], variables[callee->takes.size() + index].value.at));
    }
    speak(step);
    const Scoped inside(formulas_.variables, std::move(variables));
    called_[callee - &rules_.pipelines[0]] = true;
    const Scoped tracing(is_tracing_, traces(*callee));
    const std::size_t open = open_.size();
    if (step.once) {
        open_.push_back(reactions_.emplace_back(&step));
    }
    open_.push_back(callee);
    const std::size_t declared = formulas_.steps.size();
    shared_steps(callee->steps);
    // A reaction's steps do not hide those that led to it, nor a lender's the borrower's.
    if (step.once ||
        rules_.namespace_at(callee->origin.where) != rules_.namespace_at(step.callee.where)) {
        formulas_.steps.resize(declared);
    }
    open_.resize(open);
    reactions_.resize(reactions_.size() - (step.once ? 1 : 0));
}

void PipelineCompiler::run_named(std::string_view name) {
    if (const int index = rules_.pipelines.index_of(name); index >= 0) {
        const Pipeline& pipeline = rules_.pipelines[index];
        const Scoped inside(formulas_.variables,
                            variables_for(pipeline, {.origin = pipeline.origin}));
        called_[index] = true;
        const Scoped tracing(is_tracing_, traces(pipeline));
        open_.push_back(&pipeline);
        enclosed(pipeline.steps);
        open_.pop_back();
    }
}

void PipelineCompiler::give(const Step& step) {
    for (const Assignment& given : step.assignments) {
        const auto found = std::ranges::find(formulas_.variables, fold_key("result." + given.name),
                                             &Variable::key);
        if (found == formulas_.variables.end()) {
            fail(given.where, formulas_.no_such("result", given.name));
        }
        ++results_given_;
        const Value result = found->value;
        out_.copy(result.at, formulas_.as(result.type, given.value));
        if (narrates()) {
            out_.cue({Cue::Kind::output, given.name, "", result.type}, result.at);
        }
    }
}

}  // namespace muster
