#include "compile/prepare.hpp"

#include "battle/settings.hpp"
#include "compile/carrier.hpp"
#include "compile/charts.hpp"
#include "compile/derivation.hpp"
#include "compile/health.hpp"
#include "compile/layout.hpp"
#include "compile/notes.hpp"
#include "compile/programs.hpp"
#include "compile/statements.hpp"
#include "input/yaml.hpp"
#include "machine/machine.hpp"
#include "rules/loader.hpp"

#include <algorithm>

namespace muster {
namespace {

void warn_of_unknown_rulesets(const Scenario& scenario, const Library& library,
                              Diagnostics& problems) {
    Names known = library.ruleset_names();
    std::ranges::copy(scenario.rules.layers, std::back_inserter(known));
    std::ranges::copy(scenario.battle.private_rulesets, std::back_inserter(known));
    for (const Node& name : scenario.battle.rulesets_named()) {
        if (find_key(known, name.text) < 0) {
            problems.warn(name.where, unknown("ruleset", name.text, known));
        }
    }
}

// A misspelt name in a house rule makes a new entry that nothing reads.
void warn_of_unused_rules(const Ruleset& rules, PipelineCompiler& compiler) {
    const int top = static_cast<int>(rules.layers.size()) - 1;
    const auto is_new = [&](const auto& list) {
        return !list.empty() && list.front().origin.layer == top &&
               list.front().origin.module.empty();
    };
    Diagnostics& problems = compiler.problems();
    for (int index = 0; index < rules.pipelines.size(); ++index) {
        const Pipeline& pipeline = rules.pipelines[index];
        if (!compiler.has_called(index) && is_new(pipeline.steps)) {
            problems.warn(pipeline.steps.front().origin.where,
                          "no step calls pipeline " + in_quotes(pipeline.name));
        }
    }
    for (int index = 0; index < rules.modifiers.size(); ++index) {
        const ModifierGroup& group = rules.modifiers[index];
        if (!compiler.formulas().used_groups[index] && is_new(group.modifiers)) {
            problems.warn(group.modifiers.front().origin.where,
                          fmt::format("no formula reads modifiers({})", group.name));
        }
    }
    for (int index = 0; index < rules.orders.size(); ++index) {
        const Order& order = rules.orders[index];
        if (!compiler.has_obeyed(index) && order.phases.size() == 1 &&
            is_new(order.phases[0].steps)) {
            problems.warn(
                order.origin.where,
                fmt::format("no \"obey\" step runs order {}; does its \"do\" need a phase?",
                            in_quotes(order.name)));
        }
    }
}

// Compiles every formula that could ever run, to find every error.
void check_rules(const Scenario& scenario, PipelineCompiler& compiler) {
    const Ruleset& rules = scenario.rules;
    Diagnostics& problems = compiler.problems();
    compiler.battle();
    for (const char* name : {"attack", "deploy", "rest"}) {
        compiler.pipeline(name, name != std::string_view("deploy"));
    }
    compiler.stranded_heroes();
    for (int index = 0; index < rules.attributes.size(); ++index) {
        const Attribute& attribute = rules.attributes[index];
        problems.attempt([&] {
            compiler.derivation(index);
            if (attribute.when_stated) {
                const Scoped given(compiler.formulas().variables,
                                   {{"stated", "stated", {attribute.type, actor_row}},
                                    {"stated_for", "statedfor", {Type::number, actor_row}}});
                compiler.formula(attribute.when_stated, attribute.type);
            }
        });
    }
    for (const Attribute& attribute : rules.attributes) {
        if (attribute.sheet) {
            problems.attempt([&] { compiler.formula(attribute.sheet, Type::boolean); });
        }
    }
    if (const Formula health = health_formula(rules)) {
        problems.attempt([&] { compiler.formula(health, Type::number); });
    }
    for (const NoteRule& note : rules.notes) {
        if (note.when) {
            problems.attempt([&] { compiler.formula(note.when, Type::boolean); });
        }
    }
    for (const Chart& chart : rules.charts) {
        problems.attempt([&] { compile_chart(chart, compiler); });
    }
    warn_of_unused_rules(rules, compiler);
}

void lift_modifiers(Ruleset& rules, const std::vector<Node>& lifted) {
    const Names known = rules.modifier_names();
    for (const Node& name : lifted) {
        if (find_key(known, name.text) < 0) {
            rules.warnings.push_back(
                {name.where, unknown(rules.name + " modifier", name.text, known), true});
        }
        for (ModifierGroup& group : rules.modifiers) {
            std::erase_if(group.modifiers, [&](const Modifier& modifier) {
                return same_key(group.name + "." + modifier.name, name.text);
            });
        }
    }
}

void note_inferences(Scenario& scenario) {
    constexpr std::size_t most = 4;
    Names told;
    for (std::size_t index = 0; index < scenario.carried.size(); ++index) {
        const Carried& carried = scenario.carried[index];
        const std::string text =
            fmt::format("{} ({})", scenario.battle.troops[index].group, carried.words_text());
        if (!carried.words.empty() && (told.empty() || told.back() != text)) {
            told.push_back(text);
        }
    }
    if (told.size() > most) {
        told[most - 1] = fmt::format("{} others", told.size() - most + 1);
        told.resize(most);
    }
    if (!told.empty()) {
        scenario.notes.push_back(
            {"stated", fmt::format("Words are inferred from another system's numbers for {}.",
                                   list_in_words(told))});
    }
}

void run_deploy(Scenario& scenario) {
    if (scenario.rules.pipelines.find("deploy") == nullptr) {
        return;
    }
    const Program program = compile(scenario, Style::quiet, [](PipelineCompiler& compiler) {
        compiler.out().program().main = compiler.pipeline("deploy", false);
    });
    NoChance no_chance;
    Machine machine(scenario, program, no_chance);
    machine.finish();
    scenario.initial = machine.board().state();
    scenario.values = machine.values();
}

}  // namespace

void apply_option_flags(Ruleset& ruleset, const Names& options, const Library& library,
                        const Names& private_rulesets) {
    for (const std::string& flag : options) {
        const Node value = parse_setting(flag, "--option");
        const std::size_t dot = value.key.rfind('.');
        const std::string owner =
            dot == std::string::npos ? ruleset.name : value.key.substr(0, dot);
        if (find_key(ruleset.layers, owner) >= 0 || ruleset.loan_from(owner) != nullptr) {
            Node one = Node::map();
            one.set(value.key.substr(dot + 1), value);
            ruleset.set_options(one, ruleset.loan_from(owner) != nullptr ? owner : "");
        } else if (!library.find_ruleset(owner) && find_key(private_rulesets, owner) < 0) {
            fail(value.where, unknown("ruleset", owner, library.ruleset_names()));
        }
    }
}

Ruleset load_ruleset_of(const Battle& battle, const Library& library, const std::string& chosen) {
    if (chosen.empty() && battle.ruleset.is_null()) {
        fail(battle.document.where, "this battle names no \"ruleset\"; add one, or give --ruleset");
    }
    Ruleset ruleset =
        chosen.empty() ? load_ruleset(battle.ruleset, battle.folder, library)
                       : load_ruleset(Node::scalar(chosen, Location::of("--ruleset")), {}, library);
    if (ruleset.abstract) {
        fail(chosen.empty() ? battle.ruleset.where : Location::of("--ruleset"),
             "{} exists only to be extended", in_quotes(ruleset.name));
    }
    return ruleset;
}

Ruleset fitted_to(const Battle& battle, Ruleset ruleset, const Library& library,
                  const Names& options) {
    for (const std::string& layer : ruleset.layers) {
        if (const Node* given = battle.options.find(layer)) {
            ruleset.set_options(*given);
        }
    }
    for (const Loan& loan : ruleset.loans) {
        if (const Node* given = battle.options.find(loan.lender)) {
            ruleset.set_options(*given, loan.lender);
        }
    }
    apply_option_flags(ruleset, options, library, battle.private_rulesets);
    lift_modifiers(ruleset, battle.lifted);
    return ruleset;
}

Ruleset ruleset_for(const Battle& battle, const Library& library) {
    return fitted_to(battle, load_ruleset_of(battle, library), library);
}

const Node* house_rule_named(const std::vector<Node>& house_rules, const std::string& name,
                             const Library& library) {
    const Path path = (Path(name) / "").parent_path();
    const std::string stem = path.filename() == "ruleset.yaml" ? path.parent_path().filename()
                             : path.extension() == ".yaml"     ? path.stem()
                                                               : path.filename();
    const auto found =
        std::find_if(house_rules.rbegin(), house_rules.rend(), [&](const Node& held) {
            return same_key(held.text_of("name"), stem) || same_key(held.text_of("name"), name);
        });
    const bool is_at_hand = found == house_rules.rend() || library.find_ruleset(name) ||
                            !private_rulesets(Node::scalar(name), {}, library).empty();
    return is_at_hand ? nullptr : &*found;
}

void work_out_rows(Scenario& scenario) {
    for (const Names* words : {&status_names(), &aspect_names()}) {
        std::ranges::for_each(*words, [&](const std::string& word) { scenario.values.word(word); });
    }
    declare_slots(scenario);
    Diagnostics problems;
    for (const Table& table : scenario.rules.tables) {
        problems.attempt([&] { scenario.tables.emplace_back(table, scenario.values); });
    }
    for (const TerrainRule& rule : scenario.rules.terrain) {
        const Names& kinds = scenario.battle.vocabulary.kind("terrain").words;
        if (const std::string message = unknown("terrain", rule.name, kinds);
            find_key(kinds, rule.name) < 0 && message.ends_with('?')) {
            problems.error(scenario.rules.where, message);
        }
    }
    problems.attempt([&] { read_statements(scenario); });
    problems.throw_errors();
    scenario.plugins_read = scenario.plugins_write = std::vector<bool>(scenario.stride());
    bind_plugins(scenario);
    located(scenario.rules.where, [&] { derive_attributes(scenario); });
}

std::shared_ptr<const Scenario> prepare(Battle battle, Ruleset ruleset, const Library& library,
                                        Carrier* carrier) {
    auto made = std::make_shared<Scenario>();
    Scenario& scenario = *made;
    scenario.rules = std::move(ruleset);
    scenario.battle = std::move(battle);
    scenario.carried = carrier != nullptr ? carrier->carry(scenario.battle, scenario.rules)
                                          : Carrier(library).carry(scenario.battle, scenario.rules);
    work_out_rows(scenario);
    located(scenario.rules.where, [&] {
        PipelineCompiler checker(scenario, Style::narrated);
        checker.only_check();
        check_rules(scenario, checker);
        checker.problems().throw_errors();
        warn_of_unknown_rulesets(scenario, library, checker.problems());
        std::ranges::copy(checker.formulas().lapsed.warnings(),
                          std::back_inserter(scenario.rules.warnings));
        scenario.warnings = scenario.rules.warnings;
        std::ranges::copy(checker.problems().warnings(), std::back_inserter(scenario.warnings));
        // Every word that any program can make now has its handle, so states suit them all.
        scenario.values = checker.out().values();
        scenario.reads_losses =
            checker.out().program().reads[slot::lost] || scenario.plugins_read[slot::lost];
        run_deploy(scenario);
        scenario.notes =
            notes_on(scenario, checker.out().program().reads, checker.formulas().used_words);
        note_inferences(scenario);
    });
    return made;
}

Battle plain_battle(const Library& library) {
    const Node document = parse_yaml(
        "sides: [{name: Red, units: [{name: Reds, count: 20}]},"
        " {name: Blue, units: [{name: Blues, count: 20}]}]",
        "a plain battle");
    return read_battle(document, {}, library);
}

std::shared_ptr<const Scenario> prepare_empty(Ruleset ruleset, const Library& library) {
    return prepare(plain_battle(library), std::move(ruleset), library);
}

}  // namespace muster
