#include "check/soundness.hpp"

#include "analysis/comparison.hpp"
#include "compile/prepare.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

// A type as a troop that stands alone: a hero if only a hero could have its stats, and without
// what names another unit.
Troop on_parade(Troop type, const Ruleset& rules) {
    constexpr double men = 20;
    const auto attribute_of = [&](const Stat& stat) {
        return find_key(rules.layers, stat.ruleset) < 0 ? nullptr
                                                        : rules.attributes.find(stat.value.key);
    };
    type.hero = std::ranges::any_of(type.stats, [&](const Stat& stat) {
        return attribute_of(stat) != nullptr && attribute_of(stat)->owner == Owner::hero;
    });
    std::erase_if(type.stats, [&](const Stat& stat) {
        return attribute_of(stat) != nullptr && attribute_of(stat)->type == Type::unit;
    });
    type.count = type.hero ? 1 : men;
    return type;
}

void load_types(const Scenario& scenario, const Library& library, Diagnostics& problems) {
    constexpr std::size_t most_at_once = 200;
    const std::vector<Troop>& types = scenario.battle.types;
    Battle parade = plain_battle(library);
    parade.vocabulary = scenario.battle.vocabulary;
    parade.document.where = scenario.battle.document.where;
    for (std::size_t first = 0; first < types.size(); first += most_at_once) {
        Battle some = parade;
        for (std::size_t index = first; index < std::min(types.size(), first + most_at_once);
             ++index) {
            some.troops.push_back(on_parade(types[index], scenario.rules));
        }
        problems.attempt([&] { prepare(std::move(some), scenario.rules, library); });
    }
}

}  // namespace

Names other_rulesets_named(const Battle& battle, const Names& known, const Library& library) {
    std::set<std::string> mentioned;
    for (const Node& name : battle.rulesets_named()) {
        mentioned.insert(fold_key(name.text));
    }
    Names others;
    for (const Listing& listing : library.list()) {
        if (!listing.abstract && mentioned.contains(fold_key(listing.name)) &&
            find_key(known, listing.name) < 0) {
            others.push_back(listing.name);
        }
    }
    return others;
}

Names load_under_each(const Question& question) {
    std::vector<Variant> variants = rulesets_to_compare(question);
    if (question.rulesets.empty()) {
        Names usual;
        std::ranges::transform(variants, std::back_inserter(usual), &Variant::label);
        for (const std::string& name :
             other_rulesets_named(question.battle(), usual, question.library)) {
            variants.push_back({name, name});
        }
    }
    Names loaded;
    Diagnostics problems;
    for (const Variant& variant : variants) {
        problems.attempt([&] {
            const ScenarioPtr scenario = question.scenario(variant);
            loaded.push_back(scenario->rules.name);
            if (!scenario->battle.types.empty()) {
                load_types(*scenario, question.library, problems);
            }
        });
    }
    problems.throw_errors();
    return loaded;
}

}  // namespace muster
