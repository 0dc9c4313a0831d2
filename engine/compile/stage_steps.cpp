// Steps that run a stage: a plugin's, or one of the engine's.
#include "compile/stage_steps.hpp"

#include "compile/pipelines.hpp"
#include "machine/stages.hpp"

#include <algorithm>

namespace muster {
namespace {

const Names written_out{"decide", "ask", "obey", "roll", "test", "successes", "draw", "derive"};

const Node* input_named(const Step& step, std::string_view name) {
    const auto found = std::ranges::find(step.inputs, fold_key(name), &Node::folded_key);
    return found == step.inputs.end() ? nullptr : &*found;
}

const Node& required_input(const Step& step, std::string_view name) {
    const Node* found = input_named(step, name);
    if (found == nullptr) {
        fail(step.origin.where, "stage {} needs {}", step.callee.text, in_quotes(name));
    }
    return *found;
}

void accept_only(const Step& step, Names known) {
    for (const Node& input : step.inputs) {
        if (std::ranges::count(known, input.key) == 0 && find_key(known, input.key) < 0) {
            known.insert(known.end(), {"when", "say", "actor", "target", "about", "otherwise"});
            fail(input.key_where, unknown("input of " + step.callee.text + ",", input.key, known));
        }
    }
}

}  // namespace

bool is_engine_stage(std::string_view name) {
    return find_key(written_out, name) >= 0 || builtin_stages().find(name) != nullptr;
}

void PipelineCompiler::stage(const Step& step) {
    const std::string& name = step.callee_key;
    if (name == "obey" || name == "decide") {
        accept_only(step, name == "obey" ? Names{"phase"} : Names());
        return name == "obey" ? obey(step) : decide(step);
    }
    const int builtin = builtin_stages().index_of_folded(name);
    const auto& routines = scenario_.routines;
    const auto bound = std::ranges::find_if(routines, [&](const BoundRoutine& each) {
        return each.routine->kind == MUSTER_STAGE && name.ends_with(each.key) &&
               name == fold_key(each.plugin->name) + "." + each.key;
    });
    if (name == "roll" || name == "test") {
        dice_stage(step, name == "test");
    } else if (name == "successes") {
        successes_stage(step);
    } else if (name == "ask") {
        accept_only(step, {"question"});
        ask(required_input(step, "question"));
    } else if (name == "draw") {
        draw(step);
    } else if (name == "derive") {
        derive(step);
    } else if (builtin >= 0) {
        const BuiltinStage& own = builtin_stages()[builtin];
        if (name != "claim" || assumed_ == nullptr || scenario_.place_rows.size() > 0) {
            routine_stage(step, Op::stage, builtin, own.inputs, own.outputs);
            for (const int slot : own.writes) {
                found_.nonzero[slot] = true;
            }
            if (name == "win") {
                out_.program().writes[won_slot] = true;
            }
        }
    } else if (bound != routines.end()) {
        refuse_chance_aside(step);
        routine_stage(step, Op::plugin, static_cast<int>(bound - routines.begin()),
                      bound->routine->inputs, bound->routine->outputs);
    } else if (step.kind == Step::Kind::call &&
               (rules_.abstract || formulas_.lapses(step.callee.where, step.callee.text))) {
        // The pipeline is left for those who extend it to write, or has gone.
        formulas_.steps[own_outputs_].runs = false;
    } else {
        Names known = step.kind == Step::Kind::call ? rules_.pipelines.names() : Names();
        std::ranges::copy(written_out, std::back_inserter(known));
        std::ranges::copy(builtin_stages().names(), std::back_inserter(known));
        for (const BoundRoutine& each : routines) {
            known.push_back(each.plugin->name + "." + each.routine->name);
        }
        const auto plugin = std::ranges::find_if(rules_.plugins, [&](const auto& each) {
            return name.starts_with(fold_key(each->name) + ".");
        });
        fail(step.callee.where,
             (plugin == rules_.plugins.end() ? ""
                                             : fmt::format("in {}: ", (*plugin)->path.string())) +
                 unknown(step.kind == Step::Kind::call ? "pipeline" : "stage", step.callee.text,
                         known));
    }
    show_outputs();
    speak(step);
    if (!in_scene_) {
        out_.emit(Op::settle, {}, {}, {}, judges_ ? 1 : 0);
    }
}

void PipelineCompiler::refuse_chance_aside(const Step& step) const {
    if (is_an_aside_) {
        fail(step.callee.where, "this pipeline cannot roll, draw or use a plugin's stage");
    }
}

// A formula for each parameter, empty where its default serves.
std::vector<Formula> PipelineCompiler::inputs_of(const Step& step,
                                                 const std::vector<Parameter>& parameters) {
    Names known;
    std::vector<Formula> given;
    std::ranges::transform(parameters, std::back_inserter(known), &Parameter::name);
    accept_only(step, known);
    const bool is_effect = step.callee_key == "effect";
    for (const Parameter& parameter : parameters) {
        const Node* node = parameter.fallback ? input_named(step, parameter.name)
                                              : &required_input(step, parameter.name);
        if (is_effect && parameter.name == "group") {
            const int group = rules_.require(rules_.modifiers, node->as_text(),
                                             "group of modifiers", node->where);
            found_.effects[group] = true;
            given.push_back(parse_formula(std::to_string(group), node->where));
        } else if (is_effect && parameter.name == "name") {
            const auto word = std::make_shared<Expr>(Expr{Expr::Kind::word, 0, node->as_name()});
            given.push_back({node->text, node->where, word});
        } else {
            given.push_back(node != nullptr ? formulas_.parsed(*node) : Formula());
        }
    }
    return given;
}

void PipelineCompiler::routine_stage(const Step& step, Op op, int index,
                                     const std::vector<Parameter>& inputs,
                                     const std::vector<Parameter>& outputs) {
    const std::vector<Formula> given = inputs_of(step, inputs);
    if (op == Op::stage && step.callee_key == "move" && bool(given[1]) == bool(given[2])) {
        fail(step.origin.where, "stage move needs either \"toward\" or \"away\"");
    }
    const Operand first = out_.temp(static_cast<int>(inputs.size()));
    for (int at = 0; at < std::ssize(inputs); ++at) {
        const Parameter& input = inputs[at];
        out_.copy(first.plus(at), formulas_.as(input.type, given[at] ? given[at] : input.fallback));
        if (narrates() && given[at] && (op != Op::stage || input.name != "group")) {
            out_.cue({Cue::Kind::input, input.name, "", input.type}, first.plus(at));
        }
    }
    const Operand results = out_.local(0);
    for (const Parameter& each : outputs) {
        output(each.name, each.type);
    }
    out_.emit(op, results, first, {}, index);
}

void PipelineCompiler::dice_stage(const Step& step, bool is_test) {
    accept_only(step, is_test ? Names{"dice", "at_least", "at_most"} : Names{"dice"});
    const Node& given = required_input(step, "dice");
    if (!formulas_.may_roll) {
        fail(given.where, "this pipeline cannot roll");
    }
    Value dice = formulas_.dice(formulas_.parsed(given));
    if (!is_test) {
        out_.emit(Op::roll, output("total", Type::number), dice.at, dice.bonus);
        return;
    }
    const Node* most = input_named(step, "at_most");
    if ((most == nullptr) == (input_named(step, "at_least") == nullptr)) {
        fail(step.origin.where, "stage test needs either \"at_least\" or \"at_most\"");
    }
    const Node& bound = most != nullptr ? *most : required_input(step, "at_least");
    const auto against = [&] {
        return Value{Type::number, formulas_.as(Type::number, formulas_.parsed(bound))};
    };
    Operand threshold = formulas_.in_order_after(dice, against).at;
    if (dice.type != Type::dice) {
        dice = {Type::dice, {}, dice.at};
    }
    if (narrates()) {
        out_.cue({Cue::Kind::input, most != nullptr ? "at_most" : "at_least"}, threshold);
    }
    if (most != nullptr) {
        threshold = out_.compute(Op::add, threshold, out_.constant(1e-6));
    }
    const Operand success = output("success", Type::boolean);
    const Label end = out_.label();
    out_.emit(Op::copy, success);
    out_.emit(most != nullptr ? Op::jump_if_reaches : Op::jump_unless_reaches, dice.at, dice.bonus,
              threshold, 0, end);
    out_.emit(Op::copy, success, out_.constant(1));
    out_.bind(end);
}

void PipelineCompiler::successes_stage(const Step& step) {
    accept_only(step, {"dice", "at_least", "at_most"});
    std::vector<FormulaCompiler::Reading> wanted;
    Names names;
    for (const Node& bounds : step.inputs) {
        if (bounds.folded_key == "dice") {
            continue;
        }
        if (!bounds.is_map()) {
            bounds.expected("a name for each count, as in {hits: 4, sixes: 6}");
        }
        for (const Node& bound : bounds.items) {
            if (find_key(names, bound.key) >= 0) {
                fail(bound.key_where, "{} is counted twice", in_quotes(bound.key));
            }
            names.push_back(bound.key);
            wanted.push_back({&formulas_.parsed(bound), bounds.folded_key == "atmost"});
        }
    }
    if (wanted.empty() || wanted.size() > limits::readings_of_a_pool) {
        fail(step.origin.where,
             "stage successes needs 1 to {} counts under \"at_least\" or \"at_most\"",
             limits::readings_of_a_pool);
    }
    const std::vector<Value> counts =
        formulas_.readings(formulas_.parsed(required_input(step, "dice")), wanted);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        out_.emit(Op::copy, output(names[index], Type::integer), counts[index].at);
    }
}

void PipelineCompiler::draw(const Step& step) {
    accept_only(step, {"deck"});
    refuse_chance_aside(step);
    const Node& name = required_input(step, "deck");
    const int deck = rules_.require(rules_.decks, name.as_text(), "deck", name.where);
    std::vector<int> cards;
    for (const std::string& card : rules_.decks[deck].cards) {
        cards.push_back(out_.values().word(card));
    }
    out_.emit(Op::draw, output("card", Type::word), out_.constant(deck), {},
              out_.program().add_list(std::move(cards)));
    formulas_.steps[own_outputs_].outputs.back().value.domain = &rules_.decks[deck].cards;
}

void PipelineCompiler::derive(const Step& step) {
    accept_only(step, {"attributes"});
    const Scoped unnamed(formulas_.cues_modifiers, false);
    for (const Node& name : required_input(step, "attributes").as_list()) {
        const int index =
            rules_.require(rules_.attributes, name.as_text(), "attribute", name.where);
        const auto [row, slot] = formulas_.destination({name.text, name.where});
        const Operand value = formulas_.attribute(index);
        if (narrates() && !rules_.attributes[index].bookkeeping) {
            out_.cue({Cue::Kind::output, name.text, "", rules_.attributes[index].type}, value);
        }
        write(row, slot, value);
    }
}

}  // namespace muster
