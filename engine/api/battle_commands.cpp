// The commands that only read.
#include "api/answers.hpp"
#include "compile/prepare.hpp"
#include "compile/programs.hpp"
#include "report/author_reports.hpp"
#include "report/battle_pages.hpp"
#include "report/odds_pages.hpp"
#include "report/phrases.hpp"
#include "report/rule_book.hpp"
#include "rules/loader.hpp"

namespace muster {
namespace {

Ruleset ruleset_named(const Node& name, const Names& options, const Context& context) {
    Ruleset ruleset = load_ruleset(name, context.folder, context.library);
    apply_option_flags(ruleset, options, context.library);
    return ruleset;
}

Answer with_version_of(Answer answer, const Ruleset& rules) {
    return amended(std::move(answer), [version = rules.version](Json& json) {
        json["ruleset_version"] = version.empty() ? Json() : Json(version);
    });
}

// With the rules' own tallies, and the trace if one was asked for.
Answer answer_with_run(Account account, bool explained, bool is_brief, bool is_traced) {
    const auto end = std::make_shared<const Account>(Account{
        .scenario = account.scenario, .state = account.state, .trace = std::move(account.trace)});
    const auto to_json = [=](Json& json) {
        if (Json tallies = tallies_json(*end->scenario, end->state); !tallies.is_null()) {
            json["tallies"] = std::move(tallies);
        }
        if (is_traced) {
            json["trace"] = trace_json(end->trace);
        }
    };
    const auto to_page = [=](Page& page) {
        add_tallies(page, *end->scenario, end->state);
        if (is_traced) {
            add_trace(page, end->trace);
        }
    };
    return amended(answer_with_account(std::move(account), explained, is_brief), to_json, to_page);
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
    Argument<Names> trace{
        this,
        {"trace", "PIPELINE",
         "List each step of this pipeline: why it was skipped, or what it changed."}};
    Argument<int> threads{this, flag::threads};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        forbid_together({&brief, &explain});
        forbid_together({&brief, &map});
        const Luck luck = rolling.luck();
        const ScenarioPtr scenario =
            changes.scenario(seeded(context.question(*battle), luck.seed), rounds.if_given());
        for (const std::string& name : *trace) {
            scenario->rules.pipelines.require(name, "pipeline", Location::of("--trace"));
        }
        try {
            return with_version_of(
                answer_with_run(fight(scenario, luck, *map, context.watch, *trace), *explain,
                                *brief, trace.is_given()),
                scenario->rules);
        } catch (const BrokenOff& failure) {
            const bool explained = *explain;
            throw PartlyAnswered(
                failure,
                with_version_of({[=] { return broken_off_json(failure, explained); },
                                 [=](bool) { return broken_off_page(failure, explained); }},
                                scenario->rules));
        }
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
        const ScenarioPtr scenario = sampling.changes.scenario(
            seeded(context.question(*battle), effort.seed), sampling.rounds.if_given());
        const auto to_page = [](const Compared& result, bool with_figures) {
            Page page = odds_page(result, with_figures);
            add_tallies(page, {&result, 1});
            return page;
        };
        return answer_with(compared({scenario->rules.name}, find_odds(scenario, effort)), odds_json,
                           to_page);
    }
};

struct CompareCommand : Command {
    CompareCommand()
        : Command(
              "compare", "Find the odds under every ruleset or variant, side by side.",
              {"ford.yaml",
               "ford.yaml --vary \"Raiders.count=60..180:20\" --format html --output ford.html"}) {}

    Argument<Path> battle{this, battle_operand};
    Argument<bool> what_if{
        this,
        {"what-if", "", "Measure --set, --option and --without against the battle as it stands."}};
    Comparing comparing{this};

    Answer answer(const Context& context) const override {
        const Effort effort = comparing.sampling.effort(context);
        const std::vector<Sweep> sweeps = comparing.sweeps();
        Question question = comparing.applied_to(seeded(context.question(*battle), effort.seed));
        Variant proposal;
        if (*what_if) {
            proposal = std::exchange(question.changes, {.rounds = question.changes.rounds});
        }
        Comparison comparison = compare(question, sweeps, effort, proposal);
        const bool failed = !comparison.failures.empty();
        // The figures fight many battles again, so a page is kept for its exports.
        const auto pages = std::make_shared<std::map<bool, Page>>();
        const auto to_page = [pages](const Comparison& result, bool with_figures) {
            if (!pages->contains(with_figures)) {
                add_tallies((*pages)[with_figures] = comparison_page(result, with_figures),
                            result.rows);
            }
            return pages->at(with_figures);
        };
        Answer answer = answer_with(std::move(comparison), comparison_json, to_page);
        answer.failed = failed;
        return answer;
    }
};

struct ShowCommand : Command {
    ShowCommand()
        : Command("show", "Print each unit's sheet, and the field.",
                  {"ford.yaml --explain", "ford.yaml --format html --output cards.html",
                   "ford.yaml --formula \"men(actor) * described.level\""}) {}

    Argument<Path> battle{this, battle_operand};
    Argument<bool> explain{this, flag::explain};
    Argument<std::string> program{
        this,
        {.name = "program",
         .placeholder = "STAGE",
         .about = "Print the compiled rules instead: plain, pruned, specialised or optimised.",
         .choices = compiler_stages()}};
    Argument<Node> formula{this, {"formula", "FORMULA", "Work this out for each unit instead."}};
    Argument<Node> unit{this, {"unit", "UNIT", "Work the formula out for this unit alone."}};
    Argument<Node> target{this, {"target", "UNIT", "Who the formula's target is."}};
    Argument<std::uint64_t> seed{
        this, {"seed", "N", "Roll head counts that are dice from this seed. The default is 0."}};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        forbid_together({&program, &explain});
        forbid_together({&program, &formula});
        if (unit.is_given() || target.is_given()) {
            formula.required();
        }
        const ScenarioPtr scenario = changes.scenario(seeded(context.question(*battle), *seed));
        return with_version_of(shown(scenario), scenario->rules);
    }

    Answer shown(const ScenarioPtr& scenario) const {
        if (formula.is_given()) {
            const Formula asked = parse_formula(*formula);
            const auto values = evaluate_for(*scenario, asked, unit.if_given(), target.if_given());
            return {[=] { return evaluated_json(*scenario, asked, values); },
                    [=](bool) { return evaluated_page(*scenario, asked, values); }};
        }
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
            const ScenarioPtr scenario =
                changes.scenario(seeded(context.question(*battle), luck.seed));
            return with_version_of(
                answer_with_account(strike_once(scenario, find_strike(*scenario, strike), luck),
                                    *explain),
                scenario->rules);
        }
        const Effort effort{given_or_drawn(rolling.seed),
                            trials.if_given().value_or(default_trials),
                            0,
                            !trials.is_given(),
                            *threads,
                            context.watch};
        const Question question =
            changes.applied_to(seeded(context.question(*battle), effort.seed));
        std::vector<Struck> strikes;
        Names unfinished;
        for (const Variant& variant : question.rulesets.empty()
                                          ? std::vector{Variant()}
                                          : rulesets_to_compare(for_several(question))) {
            if (!strikes.empty() && strikes.back().odds.interrupted) {
                unfinished.push_back(variant.label);
                continue;
            }
            const ScenarioPtr scenario = question.scenario(variant);
            RowName& name = strikes.emplace_back(strike_odds(scenario, strike, effort)).name;
            name = {variant, scenario->rules};
            name.label = name.label.empty() ? name.ruleset : name.label;
        }
        const Coverage coverage{.interrupted = strikes.back().odds.interrupted,
                                .unfinished = unfinished};
        return amended(
            answer_with(std::move(strikes), strikes_json, strikes_page),
            [=](Json& json) {
                json.update(
                    {{"interrupted", coverage.interrupted}, {"unfinished", coverage.unfinished}});
            },
            [=](Page& page) { add_coverage(page, coverage); });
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
        Answer answer = *exact
                            ? answer_with(spread_of(*scenario, formula), spread_json, spread_page)
                            : answer_with(
                                  roll_formula(*scenario, formula, luck),
                                  [=](const Rolled& it) { return roll_json(it, luck); },
                                  [=](const Rolled& it) { return roll_page(it, luck); });
        const std::string hint = hint_about(formula);
        if (hint.empty()) {
            return answer;
        }
        return amended(
            std::move(answer), [=](Json& json) { json["hint"] = hint; },
            [=](Page& page) { page.add(Paragraph{hint}); });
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
        const Question question =
            for_several(sampling.applied_to(seeded(context.question(*battle), effort.seed)));
        return answer_with(balance(question, varied, effort), balance_json, balance_page);
    }
};

struct MatrixCommand : Command {
    MatrixCommand()
        : Command("matrix", "Fight every troop type of a roster against every other.",
                  {"troops.csv --set field.gap=100 --format html --output troops.html"}) {}

    Argument<Path> roster{this, operand<Path>("file", "ROSTER", Role::battle)};
    Argument<Names> columns{this, flag::columns};
    Argument<Names> types{this, flag::types};
    Argument<int> budget{this, flag::budget};
    Sampling sampling{this, trials_for_each_of_many};

    Answer answer(const Context& context) const override {
        const Effort effort = sampling.effort(context);
        const Question question =
            sampling.applied_to(about_roster(*roster, columns, context, effort.seed));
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
