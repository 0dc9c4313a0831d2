#include "compile/health.hpp"

#include "compile/pipelines.hpp"
#include "machine/machine.hpp"

namespace muster {

Formula health_formula(const Ruleset& rules) {
    return rules.terms.find("health_lost") != nullptr
               ? parse_formula("term.health_lost", rules.where)
               : Formula();
}

std::vector<Health> health_of(const Scenario& scenario, const State& state) {
    const Formula formula = health_formula(scenario.rules);
    PipelineCompiler compiler(scenario, Style::quiet);
    const Routine routine = formula ? compiler.formula(formula, Type::number) : Routine();
    const Program program = compiler.finish();
    NoChance no_chance;
    Machine machine(scenario, program, no_chance);
    std::vector<int> lasting;
    for (int index = 0; routine && index < scenario.rules.attributes.size(); ++index) {
        const Attribute& attribute = scenario.rules.attributes[index];
        if (attribute.lasting && attribute.type <= Type::integer) {
            lasting.push_back(index);
        }
    }
    std::vector<Health> all(scenario.parts.size());
    for (std::size_t troop = 0; troop < all.size(); ++troop) {
        if (scenario.battle.troops[troop].count != 1) {
            continue;
        }
        const int row = scenario.parts[troop].first;
        double* attributes = machine.board().cells_of(row) + scenario.first_attribute;
        for (const int index : lasting) {
            attributes[index] = scenario.at(state, row, scenario.first_attribute + index);
        }
        const double tallied = routine ? machine.evaluate(routine, row) : 0;
        all[troop].lost = std::min(1.0, 1 - scenario.at(state, row, slot::standing) + tallied);
        for (const int index : lasting) {
            const double kept = std::exchange(attributes[index], attributes[index] + 1);
            const double point = machine.evaluate(routine, row) - tallied;
            attributes[index] = kept;
            if (point > all[troop].point) {
                all[troop] = {all[troop].lost, index, point};
            }
        }
    }
    return all;
}

std::pair<std::string, std::string> filed_as(const Ruleset& rules, int attribute) {
    const std::string& name = rules.attributes[attribute].name;
    const std::size_t dot = name.find('.');
    return {dot != std::string::npos ? name.substr(0, dot)
                                     : rules.layers[rules.attributes[attribute].origin.layer],
            name.substr(dot + 1)};
}

}  // namespace muster
