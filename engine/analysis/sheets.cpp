#include "analysis/sheets.hpp"

#include "compile/pipelines.hpp"
#include "machine/machine.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

bool has_attribute(const Scenario& scenario, int row, const Attribute& attribute) {
    return attribute.owner == Owner::unit ||
           (attribute.owner == Owner::hero && scenario.at(scenario.initial, row, slot::hero) != 0);
}

bool is_stated_for(const Scenario& scenario, const Troop& troop, const Attribute& attribute) {
    return std::ranges::any_of(troop.stats, [&](const Stat& stat) {
        const bool is_own = find_key(scenario.rules.layers, stat.ruleset) >= 0;
        return same_key((is_own ? "" : stat.ruleset + ".") + stat.value.key, attribute.name);
    });
}

}  // namespace

std::vector<Shown> attributes_of(const Scenario& scenario, const State& state, const Values& values,
                                 int row) {
    std::vector<Shown> all;
    int slot = scenario.first_attribute;
    for (const Attribute& attribute : scenario.rules.attributes) {
        const double value = scenario.at(state, row, slot++);
        if (has_attribute(scenario, row, attribute) && !attribute.bookkeeping) {
            all.push_back(shown(attribute.name, attribute.type, value, scenario, values));
        }
    }
    return all;
}

std::vector<Sheet> sheets_of(const Scenario& scenario, bool explained) {
    const auto& attributes = scenario.rules.attributes;
    PipelineCompiler compiler(scenario, Style::quiet);
    std::vector<Routine> conditions;
    std::vector<Routine> explanations;
    for (int index = 0; index < attributes.size(); ++index) {
        const Formula& condition = attributes[index].sheet;
        conditions.push_back(condition ? compiler.formula(condition, Type::boolean) : Routine());
        explanations.push_back(explained ? compiler.explanation(index) : Routine());
    }
    const Program program = compiler.finish();
    TypedChance no_dice("");
    Narrator narrator(no_dice);
    Machine machine(scenario, program, no_dice, &narrator);
    std::vector<Sheet> sheets;
    for (const Troop& troop : scenario.battle.troops) {
        const int row = scenario.parts[sheets.size()].first;
        Sheet& sheet = sheets.emplace_back();
        for (Shown& value : attributes_of(scenario, scenario.initial, scenario.values, row)) {
            const int index = attributes.index_of(value.name);
            SheetLine line{&attributes[index], std::move(value)};
            line.stated = is_stated_for(scenario, troop, *line.attribute);
            line.listed = line.stated ||
                          (!line.attribute->state &&
                           (!conditions[index] || machine.evaluate(conditions[index], row) != 0));
            if (explained && line.listed) {
                machine.evaluate(explanations[index], row);
                line.inputs = std::move(narrator.events().back().inputs);
                narrator.events().clear();
            }
            sheet.push_back(std::move(line));
        }
    }
    return sheets;
}

std::vector<Evaluated> evaluate_for(const Scenario& scenario, const Formula& formula,
                                    const std::optional<Node>& troops,
                                    const std::optional<Node>& target) {
    PipelineCompiler compiler(scenario, Style::quiet);
    compiler.formulas().cues_inputs = true;
    const Routine routine = located(formula.where, [&] { return compiler.formula(formula, {}); });
    if (compiler.formulas().used_target && !target) {
        fail(formula.where, "this reads \"target\"; say who that is with --target");
    }
    const Program program = compiler.finish();
    std::vector<int> asked(scenario.parts.size());
    std::iota(asked.begin(), asked.end(), 0);
    const int aim =
        target ? scenario.parts[scenario.battle.troops_named(*target).front()].first : row::nobody;
    std::vector<Evaluated> all;
    for (const int troop : troops ? scenario.battle.troops_named(*troops) : asked) {
        TypedChance no_dice("");
        Narrator narrator(no_dice);
        Machine machine(scenario, program, no_dice, &narrator);
        const double value = machine.evaluate(routine, scenario.parts[troop].first, aim);
        all.push_back({troop, shown("value", routine.type, value, scenario, machine.values()),
                       narrator.draft().inputs});
        std::erase_if(all.back().inputs,
                      [&](const Shown& input) { return input.name == formula.text; });
    }
    return all;
}

std::string description_of(const Battle& battle, const Troop& troop) {
    Names parts;
    if (troop.hero || troop.entry.find("level") != nullptr) {
        parts.push_back("level " + format_number(troop.level));
    }
    for (int index = 0; index < battle.vocabulary.kinds.size(); ++index) {
        const WordKind& kind = battle.vocabulary.kinds[index];
        if (kind.describes_troops() && (troop.words[index] != 0 || kind.name == "weapon")) {
            const bool needs_its_noun =
                kind.name == "armor" || kind.name == "quality" || kind.name == "spell";
            parts.push_back(kind.words[troop.words[index]] +
                            (needs_its_noun ? " " + kind.name : ""));
        }
    }
    if (troop.shield) {
        parts.emplace_back("shield");
    }
    for (const int trait : troop.traits) {
        parts.push_back(battle.vocabulary.kind("traits").words[trait]);
    }
    return join(parts, ", ");
}

}  // namespace muster
