// The commands that only read.
#include "api/flags.hpp"
#include "compile/prepare.hpp"
#include "compile/programs.hpp"
#include "report/battle_pages.hpp"
#include "report/odds_pages.hpp"
#include "report/rule_book.hpp"
#include "rules/loader.hpp"

namespace muster {
namespace {

Ruleset ruleset_named(const Node& name, const Names& options, const Context& context) {
    Ruleset ruleset = load_ruleset(name, context.folder, context.library);
    apply_option_flags(ruleset, options, context.library);
    return ruleset;
}

struct RunCommand : Command {
    RunCommand()
        : Command("run", "Fight one battle, and tell it scene by scene.",
                  {"ford.yaml --seed 7 --map",
                   "ford.yaml --rounds 1 --dice \"20 6 1 =16\" --explain"}) {}

    Argument<Path> battle{this, battle_operand};
    Rolling rolling{this};
    Argument<int> rounds{this, flag::rounds};
    Argument<bool> explain{this, flag::explain};
    Argument<bool> map{this, flag::map};
    Argument<bool> brief{this, {"brief", "", "Print only how the battle was won, and the result."}};
    Argument<int> threads{this, flag::threads};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        forbid_together({&brief, &explain});
        forbid_together({&brief, &map});
        const Luck luck = rolling.luck();
        const ScenarioPtr scenario = changes.scenario(context.question(*battle), rounds.if_given());
        return answer_with_account(fight(scenario, luck, *map, context.watch), *explain, *brief);
    }
};

struct OddsCommand : Command {
    OddsCommand()
        : Command("odds", "Find who wins, how often, and at what cost.",
                  {"ford.yaml --within 0.5%", "duel.yaml --exact"}) {}

    Argument<Path> battle{this, battle_operand};
    Sampling sampling{this};

    Answer answer(const Context& context) const override {
        const Effort effort = sampling.effort(context);
        const ScenarioPtr scenario =
            sampling.changes.scenario(context.question(*battle), sampling.rounds.if_given());
        return answer_with(compared({scenario->rules.name}, find_odds(scenario, effort)), odds_json,
                           odds_page);
    }
};

struct CompareCommand : Command {
    CompareCommand()
        : Command(
              "compare", "Find the odds under every ruleset or variant, side by side.",
              {"ford.yaml",
               "ford.yaml --vary \"Raiders.count=60..180:20\" --format html --output ford.html"}) {}

    Argument<Path> battle{this, battle_operand};
    Comparing comparing{this};

    Answer answer(const Context& context) const override {
        const Effort effort = comparing.sampling.effort(context);
        const std::vector<Sweep> sweeps = comparing.sweeps();
        Comparison comparison =
            compare(comparing.applied_to(context.question(*battle)), sweeps, effort);
        const bool failed = !comparison.failures.empty();
        Answer answer = answer_with(std::move(comparison), comparison_json, comparison_page);
        answer.failed = failed;
        return answer;
    }
};

struct ShowCommand : Command {
    ShowCommand()
        : Command("show", "Print each unit's sheet, and the field.",
                  {"ford.yaml --explain", "ford.yaml --format html --output cards.html"}) {}

    Argument<Path> battle{this, battle_operand};
    Argument<bool> explain{this, flag::explain};
    Argument<std::string> program{
        this,
        {.name = "program",
         .placeholder = "STAGE",
         .about = "Print the compiled rules instead: plain, pruned, specialised or optimised.",
         .choices = compiler_stages()}};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        forbid_together({&program, &explain});
        const ScenarioPtr scenario = changes.scenario(context.question(*battle));
        if (program.is_given()) {
            return answer_with(listing_of(compile_up_to(*program, *scenario), *scenario),
                               listing_json, listing_page);
        }
        const bool explained = *explain;
        return {[=] { return sheets_json(*scenario, explained); },
                [=](bool) { return sheets_page(*scenario, explained); }};
    }
};

struct StrikeCommand : Command {
    StrikeCommand()
        : Command("strike", "Work out one attack exactly, or roll it once with --dice or --seed.",
                  {"ford.yaml --by Knights --at Slingers --order charge"}) {}

    Argument<Path> battle{this, battle_operand};
    Argument<Node> by{this, {"by", "UNIT", "Who attacks."}};
    Argument<Node> at{this, {"at", "UNIT", "Who is attacked."}};
    Argument<Node> order{
        this,
        {"order", "ORDER", "attack (the default), charge or shoot.", {}, StrikeOrder().order}};
    Rolling rolling{this};
    Argument<bool> exact{this, flag::exact};
    Argument<int> trials{this, flag::trials({})};
    Argument<int> threads{this, flag::threads};
    Argument<bool> explain{this, flag::explain};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        const StrikeOrder strike{by.required(), at.required(), *order};
        forbid_together({&rolling.dice, &trials, &exact});
        if (rolling.dice.is_given() || (rolling.seed.is_given() && !trials.is_given() && !*exact)) {
            const Luck luck = rolling.luck();
            const ScenarioPtr scenario = changes.scenario(context.question(*battle));
            return answer_with_account(strike_once(scenario, find_strike(*scenario, strike), luck),
                                       *explain);
        }
        const Effort effort{given_or_drawn(rolling.seed),
                            trials.if_given().value_or(default_trials),
                            0,
                            !trials.is_given(),
                            *threads,
                            context.watch};
        const Question question = changes.applied_to(context.question(*battle));
        std::vector<Struck> strikes;
        for (const Variant& variant : question.rulesets.empty()
                                          ? std::vector{Variant()}
                                          : rulesets_to_compare(for_several(question))) {
            if (strikes.empty() || !strikes.back().odds.interrupted) {
                strikes.push_back(strike_odds(question.scenario(variant), strike, effort));
            }
        }
        return answer_with(std::move(strikes), strikes_json, strikes_page);
    }
};

struct RollCommand : Command {
    RollCommand()
        : Command("roll", "Roll dice or a formula, or list its chances with --exact.",
                  {"3d6+2", "\"4d6kh3\" --exact"}) {}

    Argument<Names> words{this, operand<Names>("formula", "FORMULA")};
    Argument<bool> exact{this, flag::exact};
    Rolling rolling{.command = this, .replays_trials = false};
    Argument<Names> ruleset{this, flag::ruleset};
    Argument<Names> option{this, flag::option};

    Answer answer(const Context& context) const override {
        forbid_together({&rolling.dice, &exact});
        const Luck luck = rolling.luck();
        const Formula formula = parse_formula(join(*words, " "), Location::of("the formula"));
        Ruleset rules;
        rules.layers = {rules.name = "dice"};
        if (ruleset.is_given()) {
            rules = ruleset_named(Node::scalar(only_one(ruleset), Location::of("--ruleset")),
                                  *option, context);
        }
        const ScenarioPtr scenario = prepare_empty(std::move(rules), context.library);
        if (*exact) {
            return answer_with(spread_of(*scenario, formula), spread_json, spread_page);
        }
        return answer_with(
            roll_formula(*scenario, formula, luck),
            [=](const Rolled& it) { return roll_json(it, luck); },
            [=](const Rolled& it) { return roll_page(it, luck); });
    }
};

struct BalanceCommand : Command {
    BalanceCommand()
        : Command("balance",
                  "Find how many men in one unit make an even fight, under each ruleset.",
                  {"ford.yaml --unit Raiders"}) {}

    Argument<Path> battle{this, battle_operand};
    Argument<Node> unit{this, flag::unit};
    Sampling sampling{this, trials_for_each_of_many};

    Answer answer(const Context& context) const override {
        const Node& varied = unit.required();
        const Effort effort = sampling.effort(context);
        const Question question = for_several(sampling.applied_to(context.question(*battle)));
        return answer_with(balance(question, varied, effort), balance_json, balance_page);
    }
};

struct MatrixCommand : Command {
    MatrixCommand()
        : Command("matrix", "Fight every troop type of a YAML or CSV roster against every other.",
                  {"troops.csv --set field.gap=100 --format html --output troops.html"}) {}

    Argument<Path> roster{this, operand<Path>("file", "ROSTER")};
    Argument<Names> types{this, flag::types};
    Argument<int> budget{this, flag::budget};
    Sampling sampling{this, trials_for_each_of_many};

    Answer answer(const Context& context) const override {
        const Effort effort = sampling.effort(context);
        const Question question =
            sampling.applied_to(context.heeded(roster_question(*roster, context.library)));
        return answer_with(matrix(for_several(question), *types, budget.if_given(), effort),
                           matrix_json, matrix_page);
    }
};

struct RulesetsCommand : Command {
    RulesetsCommand() : Command("rulesets", "List the rulesets that are installed.", {""}) {}

    Answer answer(const Context& context) const override {
        return answer_with(context.library.list(), rulesets_json, rulesets_page);
    }
};

struct RulesCommand : Command {
    RulesCommand()
        : Command("rules",
                  "Print a ruleset's options, attributes, tables, orders, pipelines and rulings.",
                  {"my-rules --section options"}) {}

    Argument<std::string> ruleset{this, operand<std::string>("name", "NAME")};
    Argument<Node> section{
        this,
        {"section", "NAME", "Print one section, such as options, attributes, orders or rulings."}};
    Argument<Node> chart{this,
                         {"chart", "NAME", "Work out one of the ruleset's printable charts."}};
    Argument<Names> option{this, flag::option};

    Answer answer(const Context& context) const override {
        forbid_together({&chart, &section});
        const ScenarioPtr scenario =
            prepare_empty(ruleset_named(Node::scalar(*ruleset), *option, context), context.library);
        if (chart.is_given()) {
            const int index = scenario->rules.charts.require(chart->text, "chart", chart->where);
            return {[=] { return chart_json(scenario->rules.charts[index], *scenario); },
                    [=](bool) { return chart_page(scenario->rules.charts[index], *scenario); }};
        }
        const Names& sections = rule_section_names();
        const std::string only =
            section.is_given() ? sections[section->as_choice(sections, "section")] : "";
        return {[=] { return rules_json(scenario->rules); },
                [=](bool) { return rules_page(scenario->rules, only); }};
    }
};

}  // namespace

void add_battle_commands(Commands& commands) {
    add_commands<RunCommand, OddsCommand, CompareCommand, ShowCommand, StrikeCommand, RollCommand,
                 BalanceCommand, MatrixCommand>(commands);
    add_inquiry_commands(commands);
    add_commands<RulesetsCommand, RulesCommand>(commands);
}

}  // namespace muster
