// What names mean: slots, options, terms, outputs of steps, and attributes layer by layer.
#include "compile/dotted.hpp"
#include "compile/formulas.hpp"
#include "machine/host.hpp"
#include "machine/measuring.hpp"

#include <algorithm>

namespace muster {
namespace {

const Expr& take(std::span<const Expr* const>& members) {
    const Expr& first = *members.front();
    members = members.subspan(1);
    return first;
}

// Returns the head of a.b.c, and gives b and c.
const Expr& flatten(const Expr& expr, std::vector<const Expr*>& members) {
    const Expr* head = &expr;
    for (; head->kind == Expr::Kind::member; head = &head->operands.front()) {
        members.insert(members.begin(), head);
    }
    return *head;
}

bool is_table_call(const Expr& expr) {
    return expr.kind == Expr::Kind::call && expr.operands.size() == 2 &&
           dotted_name(expr.operands[0], "table");
}

const Variable* find_variable(const std::vector<Variable>& variables, const std::string& key) {
    const auto found = std::ranges::find(variables, key, &Variable::key);
    return found == variables.end() ? nullptr : &*found;
}

}  // namespace

Value FormulaCompiler::path(const Expr& expr) {
    std::vector<const Expr*> all;
    const Expr& head = flatten(expr, all);
    Members members = all;
    Value found;
    if (head.kind != Expr::Kind::name) {
        found = is_table_call(head) ? look_up(head, &take(members)) : unexplained(head);
    } else if (const auto special = members.empty() ? std::nullopt : prefixed(head, members)) {
        found = *special;
    } else if (const auto word = keyword(head)) {
        found = *word;
    } else if (is_a_fudge_die(head)) {
        found = constant(Type::dice, out_.values().intern(Pool{{fudge_die}}));
    } else {
        found = read({Type::unit, actor_row}, find_slot(head, members, true));
    }
    while (!members.empty()) {
        const Expr& name = take(members);
        if (found.type != Type::unit && found.type != Type::zero) {
            mismatch(name.operands[0], Type::unit, found.type);
        }
        found = read(found, find_slot(name, members, false));
    }
    return found;
}

bool FormulaCompiler::is_a_fudge_die(const Expr& name) const {
    return name.key == "df" && rules_.find(rules_.attributes, name.key, formula_->where) < 0;
}

bool FormulaCompiler::lapses(const Location& where, const std::string& name) const {
    if (!rules_.stored_in || where.source != rules_.stored_in) {
        return false;
    }
    lapsed.warn(where, fmt::format("The house rule's {} no longer applies, and counts for nothing, "
                                   "since the rules have no such name now.",
                                   in_quotes(name)));
    return true;
}

void FormulaCompiler::lapse_if_stored(const Expr& name) const {
    if (lapses(formula_->locate(name.begin), name.name)) {
        throw Lapse();
    }
}

std::string FormulaCompiler::no_such(const std::string& prefix, const std::string& name) const {
    Names known;
    for (const Variable& variable : variables) {
        if (variable.key.starts_with(prefix + ".")) {
            known.push_back(variable.key.substr(prefix.size() + 1));
        }
    }
    return !known.empty() ? unknown(prefix, name, known)
           : prefix == "input"
               ? fmt::format("no pipeline that leads here takes {}", in_quotes(name))
               : fmt::format("no pipeline that leads here gives {}; a caller reads step.ID.{}",
                             in_quotes(name), name);
}

// A lender's name and the next are one, as in LENDER.morale.
Expr FormulaCompiler::in_full(const Expr& name, Members& rest) const {
    Expr full{.name = name.name, .key = name.key, .begin = name.begin, .end = name.end};
    if (!rest.empty() && rules_.loan_from(name.key) != nullptr) {
        full.key += "." + rest.front()->key;
        full.name += "." + take(rest).name;
    }
    return full;
}

std::optional<Value> FormulaCompiler::prefixed(const Expr& head, Members& members) {
    const Expr& name = *members.front();
    if (head.key == "option") {
        const Option& option =
            rules_.options[index_of(rules_.options, in_full(take(members), members), "option")];
        Value found = constant(option.type, value_of(option, out_.values()));
        // A house rule may narrow the values, while its parent's formulas still name them all.
        found.domain = option.origin.where.source == formula_->where.source &&
                               option.value.where.source == formula_->where.source
                           ? &option.values
                           : nullptr;
        return found;
    }
    if (head.key == "term") {
        return term(in_full(take(members), members), {});
    }
    if (head.key == "step") {
        return step_output(head, members);
    }
    if (head.key == "table") {
        error(name, fmt::format("a table needs a key, as in table.{}(key)", name.name));
    }
    if (const Variable* variable = find_variable(variables, head.key + "." + name.key)) {
        take(members);
        return variable->value;
    }
    if ((head.key == "input" || head.key == "result") && !scenario_.slots.find(head.key)) {
        error(name, no_such(head.key, name.name));
    }
    if (head.key != "battle") {
        return std::nullopt;
    }
    take(members);
    const Value battle = constant(Type::unit, row::battle);
    if (const int own = rules_.find(rules_.attributes, name.key, formula_->where);
        own >= 0 && rules_.attributes[own].owner == Owner::battle) {
        return read(battle, scenario_.first_attribute + own);
    }
    Names known{"round", "seconds", "gap", "day", "width", "depth"};
    if (find_key(known, name.name) < 0) {
        for (const Attribute& attribute : rules_.attributes) {
            if (attribute.owner == Owner::battle) {
                known.push_back(attribute.name);
            }
        }
        lapse_if_stored(name);
        error(name, unknown("attribute of the battle", name.name, known));
    }
    const int builtin = scenario_.slots.index_of_folded("battle." + name.key);
    return read(battle, builtin >= 0 ? builtin : scenario_.slots.index_of_folded(name.key));
}

std::optional<Value> FormulaCompiler::keyword(const Expr& name) {
    const std::string& key = name.key;
    if (const Variable* variable = find_variable(variables, key)) {
        return variable->value;
    }
    if (key == "true" || key == "false") {
        return constant(Type::boolean, key == "true" ? 1 : 0);
    }
    if (key == "nobody" || key == "actor" || key == "target") {
        used_target = used_target || key == "target";
        return Value{Type::unit, key == "actor"    ? actor_row
                                 : key == "target" ? target_row
                                                   : Operand()};
    }
    if (key == "it") {
        if (!has_it) {
            error(name,
                  "\"it\" means something only inside a search, such as nearest(enemies, ...)");
        }
        return Value{Type::unit, it_row};
    }
    if (key == "inherited") {
        if (!inherited_) {
            error(name,
                  "there is nothing to inherit: the parent ruleset has no entry of this name");
        }
        return std::function(inherited_)();
    }
    if (key == "destination" && proposed_destination) {
        return Value{Type::unit, *proposed_destination};
    }
    return std::nullopt;
}

Value FormulaCompiler::step_output(const Expr& head, Members& members) {
    if (members.size() < 2) {
        error(head, "write step.ID.OUTPUT");
    }
    const Expr& id = take(members);
    const Expr& name = take(members);
    const auto step = std::find_if(steps.rbegin(), steps.rend(),
                                   [&](const StepOutputs& each) { return each.key == id.key; });
    earliest_step_read =
        std::min<std::size_t>(earliest_step_read, std::max<long>(0, steps.rend() - step - 1));
    if (step == steps.rend()) {
        Names known;
        for (const StepOutputs& each : steps) {
            if (!each.outputs.empty()) {
                known.push_back(*each.id);
            }
        }
        lapse_if_stored(id);
        error(id, unknown("earlier step", id.name, known));
    }
    if (!step->runs) {
        return {};
    }
    if (const Variable* output = find_variable(step->outputs, name.key)) {
        return output->value;
    }
    lapse_if_stored(name);
    Names known;
    std::ranges::transform(step->outputs, std::back_inserter(known), &Variable::name);
    error(name, unknown(fmt::format("output of step {},", id.name), name.name, known));
}

int FormulaCompiler::find_slot(const Expr& name, Members& rest, bool is_bare) const {
    const Named<Slot>& slots = scenario_.slots;
    const Expr full = in_full(name, rest);
    std::string key = full.key;
    std::string spelt = full.name;
    if (key == "described" && !rest.empty()) {
        key += "." + (rest.front()->key == "armour" ? "armor" : rest.front()->key);
        spelt += "." + take(rest).name;
        if (!rest.empty()) {
            key += "." + rest.front()->key;
            spelt += "." + take(rest).name;
        }
    }
    // The engine's later names give way to a ruleset's own, so that adding one breaks nobody.
    if (const int own = rules_.find(rules_.attributes, key, formula_->where); own >= 0) {
        return scenario_.first_attribute + own;
    }
    const int found = slots.index_of_folded(key);
    if (found >= 0 && found < scenario_.first_attribute) {
        return found;
    }
    if (const int engines = slots.index_of_folded("engine." + key); engines >= 0) {
        return engines;
    }
    if (found >= 0) {
        error(name,
              in_quotes(spelt) +
                  " is the borrower's; a lent module reads only the engine's names and its own");
    }
    lapse_if_stored(name);
    Names known = slots.names();
    for (const Variable& variable : is_bare ? variables : std::vector<Variable>()) {
        known.push_back(variable.name);
    }
    known.insert(known.end(), {"actor", "target", "nobody"});
    const std::string prefix = find_variable(variables, "input." + key) ? "input."
                               : rules_.terms.find(spelt)               ? "term."
                               : rules_.options.find(spelt)             ? "option."
                               : slots.find("described." + spelt)       ? "described."
                               : slots.find("battle." + spelt)          ? "battle."
                                                                        : "";
    error(name, unknown("name", spelt, prefix.empty() ? known : Names()) +
                    (prefix.empty() ? "" : fmt::format("; did you mean \"{}{}\"?", prefix, spelt)));
}

Operand FormulaCompiler::owner_of(const Value& row, int slot) {
    const Owner owner = scenario_.slots[slot].owner;
    if (owner == Owner::battle) {
        return out_.constant(row::battle);
    }
    const bool is_side =
        row.slot == &scenario_.slots[slot::side] || row.slot == &scenario_.slots[slot::enemy];
    return owner == Owner::side && !is_side ? read(row, slot::side).at : row.at;
}

Value FormulaCompiler::read(const Value& row, int slot) {
    const Slot& about = scenario_.slots[slot];
    Value found{about.type, {}, {}, &about, &about.domain};
    if (is_always_zero(slot)) {
        return found;
    }
    out_.program().reads[slot] = true;
    if (possible_ == nullptr) {
        used_slots.emplace_back(slot, row.at == actor_row);
    }
    const Operand owner = owner_of(row, slot);
    if (counts_whole_units && slot <= slot::dead && scenario_.has_parts()) {
        found.at = out_.compute(Op::measure, owner, out_.constant(slot),
                                static_cast<int>(Measure::whole_unit));
        return found;
    }
    const auto fixed = out_.constant_in(owner);
    const auto in_bank = [&](Bank bank) { return Operand{bank}.plus(slot); };
    if (fixed == row::battle && about.change == Slot::Change::never && possible_ != nullptr) {
        found.at = out_.constant(scenario_.at(scenario_.initial, row::battle, slot));
    } else if (fixed != row::nobody) {
        found.at = fixed == row::battle  ? in_bank(Bank::battle)
                   : owner == actor_row  ? in_bank(Bank::actor)
                   : owner == target_row ? in_bank(Bank::target)
                   : owner == it_row     ? in_bank(Bank::it)
                                         : out_.compute(Op::load, owner, {}, slot);
    }
    return found;
}

const Formula& FormulaCompiler::parsed(const std::string& text, const Location& where) {
    Formula& formula = parsed_[{where.source.get(), where.line, where.column, text}];
    return formula ? formula : formula = parse_formula(text, where);
}

const Formula& FormulaCompiler::parsed(const Node& node) {
    Formula& formula = parsed_[{&node, 0, 0, ""}];
    return formula ? formula : formula = parse_formula(node);
}

FormulaCompiler::Destination FormulaCompiler::destination(const Assignment& assignment) {
    const Formula& formula = parsed(assignment.name, assignment.where);
    const Inside inside(*this, formula);
    const Expr& root = *formula.root;
    if (root.kind != Expr::Kind::name && root.kind != Expr::Kind::member) {
        error(root, "expected the name of an attribute");
    }
    if (root.kind == Expr::Kind::member && root.operands[0].is_name("battle") &&
        rules_.find(rules_.attributes, root.key, formula_->where) < 0 &&
        find_key({"round", "seconds", "gap", "day", "width", "depth"}, root.name) >= 0) {
        error(root,
              fmt::format(
                  "battle.{} can be read, but not set; {}", root.name,
                  root.key == "gap" ? "it is the distance at the outset, and the "
                                      "stages move and place change where units stand"
                  : root.key == "seconds"
                      ? "the stage elapse passes time"
                      : "to keep a number of your own, declare an attribute under \"battle\""));
    }
    Members none;
    const int slot = find_slot(root, none, false);
    if (scenario_.slots[slot].change < Slot::Change::by_rules) {
        error(root, fmt::format("{} cannot be set by a step; a stage such as casualties, rout or "
                                "place changes it, if anything does",
                                in_quotes(root.name)));
    }
    const bool is_anothers = root.kind == Expr::Kind::member && !root.operands[0].is_name("battle");
    const Value row{Type::unit, is_anothers ? as(Type::unit, root.operands[0]) : actor_row};
    return {owner_of(row, slot), slot};
}

std::vector<Variable> FormulaCompiler::prefixed_variables() const {
    std::vector<Variable> prefixed;
    std::ranges::copy_if(variables, std::back_inserter(prefixed), [](const Variable& each) {
        return each.key.find('.') != std::string::npos;
    });
    return prefixed;
}

const Term& FormulaCompiler::term_named(const Expr& name) const {
    if (rules_.find(rules_.terms, name.key, formula_->where) < 0) {
        lapse_if_stored(name);
    }
    return rules_.terms[index_of(rules_.terms, name, "term")];
}

Value FormulaCompiler::term(const Expr& name, Arguments arguments) {
    const Term& term = term_named(name);
    if (arguments.size() != term.parameters.size()) {
        error(name,
              fmt::format("write term.{}{}", term.name,
                          term.parameters.empty() ? "" : "(" + join(term.parameters, ", ") + ")"));
    }
    std::vector<Variable> given = prefixed_variables();
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        Value argument =
            named(value(arguments[at]), term.parameters[at], formula_->source_of(arguments[at]));
        // The term may search, and so change what "it" is; and may use an argument twice.
        for (Operand* part : {&argument.at, &argument.bonus}) {
            if (part->bank == Bank::it || part->bank == Bank::temp) {
                const Operand kept = out_.temp();
                out_.emit(Op::copy, kept, std::exchange(*part, kept));
            }
        }
        given.push_back({term.parameters[at], fold_key(term.parameters[at]), argument});
    }
    const Scoped own_variables(variables, std::move(given));
    const Scoped quiet(cues_inputs, false);
    const Scoped untraced(traces_inputs, traces_inputs && traces_within);
    const Scoped by_parts(counts_whole_units, false);
    return layer_of_term(term, static_cast<int>(term.value.size()) - 1);
}

int FormulaCompiler::layer_at_or_below(const Term& term, int layer) {
    while (layer >= 0 && !term.value[layer]) {
        --layer;
    }
    return layer;
}

std::function<Value()> FormulaCompiler::parent_of(const Term& term, int layer) {
    if (layer_at_or_below(term, layer - 1) < 0) {
        return nullptr;
    }
    return [this, &term, layer] { return layer_of_term(term, layer - 1); };
}

Value FormulaCompiler::layer_of_term(const Term& term, int layer) {
    const int own = layer_at_or_below(term, layer);
    const Scoped inheritance(inherited_, parent_of(term, own));
    return value(term.value[own]);
}

Operand FormulaCompiler::attribute(int index) {
    const Scoped no_rolls(may_roll, false);
    return layer_of_attribute(index, static_cast<int>(rules_.layers.size()) - 1);
}

Operand FormulaCompiler::layer_of_attribute(int index, int layer) {
    if (layer < 0) {
        return {};
    }
    const Attribute& attribute = rules_.attributes[index];
    const Formula& formula = attribute.value[layer];
    const auto derived = [&] {
        if (!formula) {
            return layer_of_attribute(index, layer - 1);
        }
        std::function<Value()> parent;
        if (attribute.origin.where.source != formula.where.source) {
            parent = [this, &attribute, index, layer] {
                const Scoped quiet(cues_inputs, false);
                return Value{attribute.type, layer_of_attribute(index, layer - 1)};
            };
        }
        const Scoped inheritance(inherited_, std::move(parent));
        return as(attribute.type, formula, &attribute.values);
    };
    const auto statement = scenario_.statement_of.find({index, layer});
    if (statement == scenario_.statement_of.end()) {
        return derived();
    }
    const Operand result = out_.temp();
    const Operand stated = out_.temp(2);
    const Label not_stated = out_.label();
    const Label end = out_.label();
    out_.emit(Op::stated, stated, {}, {}, statement->second, not_stated);
    {
        const Scoped given(variables,
                           {{"stated", "stated", {attribute.type, stated}},
                            {"stated_for", "statedfor", {Type::number, stated.plus(1)}}});
        out_.copy(result,
                  attribute.when_stated ? as(attribute.type, attribute.when_stated) : stated);
    }
    out_.jump(Op::jump, end);
    out_.bind(not_stated);
    out_.copy(result, derived());
    out_.bind(end);
    return result;
}

}  // namespace muster
