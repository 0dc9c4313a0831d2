#include "ask/answers.hpp"

#include "compile/prepare.hpp"
#include "report/battle_pages.hpp"
#include "report/odds_pages.hpp"
#include "report/rule_book.hpp"
#include "ruleset/loader.hpp"

#include <algorithm>

namespace muster {
namespace {

template <class Result, class ToJson, class ToPage>
Answer answer_with(Result result, const ToJson& to_json, const ToPage& to_page) {
    const auto kept = std::make_shared<const Result>(std::move(result));
    return {[kept, to_json = to_json] { return to_json(*kept); },
            [kept, to_page = to_page](bool with_figures) {
                if constexpr (std::is_invocable_v<ToPage, const Result&, bool>) {
                    return to_page(*kept, with_figures);
                } else {
                    return to_page(*kept);
                }
            }};
}

// For the commands that run under one ruleset.
ScenarioPtr scenario_of(const Request& request) {
    const std::string chosen = request.text("ruleset");
    return request.question().scenario({"", chosen});
}

Ruleset ruleset_named(const Node& name, const Request& request) {
    Ruleset ruleset = load_ruleset(name, request.folder, request.library);
    apply_option_flags(ruleset, request.all("option"), request.library);
    return ruleset;
}

// An option that names no ruleset is ambiguous where several run.
Question question_for_several(const Question& question) {
    for (const std::string& option : question.options) {
        if (option.substr(0, option.find('=')).find('.') == std::string::npos &&
            question.rulesets.size() != 1) {
            throw UsageError("several rulesets run here, so write --option RULESET.{}", option);
        }
    }
    return question;
}

}  // namespace

const Names& format_names() {
    static const Names names{"text", "json", "csv", "markdown", "html"};
    return names;
}

std::string Answer::in_format(std::string_view format, Terminal terminal) const {
    return format == "json"       ? to_text(document_of(json()))
           : format == "csv"      ? to_csv(page(false))
           : format == "markdown" ? to_markdown(page(false))
           : format == "html"     ? to_html(page(true))
                                  : to_text(page(false), terminal);
}

Answer answer_with_account(Account account, bool explained) {
    return answer_with(
        std::move(account), [=](const Account& it) { return account_json(it, explained); },
        [=](const Account& it) { return account_page(it, explained); });
}

Answer answer_run(const Request& request) {
    const Luck luck = request.luck();
    return answer_with_account(fight(scenario_of(request), luck, request.has("map"), request.watch),
                               request.has("explain"));
}

Answer answer_odds(const Request& request) {
    const Effort effort = request.effort();
    const ScenarioPtr scenario = scenario_of(request);
    return answer_with(compared({scenario->rules.name}, find_odds(scenario, effort)), odds_json,
                       odds_page);
}

Answer answer_compare(const Request& request) {
    const Effort effort = request.effort();
    std::vector<Sweep> sweeps;
    std::ranges::transform(request.all("vary"), std::back_inserter(sweeps), parse_sweep);
    const Question question = request.question();
    const bool runs_one = !sweeps.empty() && question.rulesets.empty();
    Comparison comparison =
        compare(runs_one ? question : question_for_several(question), sweeps, effort);
    const bool failed = !comparison.failures.empty();
    Answer answer = answer_with(std::move(comparison), comparison_json, comparison_page);
    answer.failed = failed;
    return answer;
}

Answer answer_show(const Request& request) {
    const ScenarioPtr scenario = scenario_of(request);
    const bool explained = request.has("explain");
    return {[=] { return sheets_json(*scenario, explained); },
            [=](bool) { return sheets_page(*scenario, explained); }};
}

Answer answer_strike(const Request& request) {
    const StrikeOrder strike{request.word("by"), request.word("at"),
                             request.has("order") ? request.word("order") : StrikeOrder().order};
    request.forbid_together({"dice", "trials", "exact"});
    if (request.has("dice") ||
        (request.has("seed") && !request.has("trials") && !request.has("exact"))) {
        const Luck luck = request.luck();
        const ScenarioPtr scenario = scenario_of(request);
        return answer_with_account(strike_once(scenario, find_strike(*scenario, strike), luck),
                                   request.has("explain"));
    }
    Effort effort = request.effort();
    effort.exact = !request.has("trials");
    const Question question = request.question();
    std::vector<Struck> strikes;
    for (const Variant& variant : question.rulesets.empty()
                                      ? std::vector{Variant()}
                                      : rulesets_to_compare(question_for_several(question))) {
        if (strikes.empty() || !strikes.back().odds.interrupted) {
            strikes.push_back(strike_odds(question.scenario(variant), strike, effort));
        }
    }
    return answer_with(std::move(strikes), strikes_json, strikes_page);
}

Answer answer_roll(const Request& request) {
    request.forbid_together({"dice", "exact"});
    const Luck luck = request.luck();
    const Formula formula = parse_formula(join(request.operands, " "), Location::of("the formula"));
    Ruleset ruleset;
    ruleset.layers = {ruleset.name = "dice"};
    if (request.has("ruleset")) {
        ruleset = ruleset_named(request.word("ruleset"), request);
    }
    const ScenarioPtr scenario = prepare_empty(std::move(ruleset), request.library);
    if (request.has("exact")) {
        return answer_with(spread_of(*scenario, formula), spread_json, spread_page);
    }
    return answer_with(
        roll_formula(*scenario, formula, luck),
        [=](const Rolled& it) { return roll_json(it, luck); },
        [=](const Rolled& it) { return roll_page(it, luck); });
}

Answer answer_rulesets(const Request& request) {
    return answer_with(request.library.list(), rulesets_json, rulesets_page);
}

Answer answer_rules(const Request& request) {
    request.forbid_together({"chart", "section"});
    const ScenarioPtr scenario = prepare_empty(
        ruleset_named(Node::scalar(request.operands.at(0)), request), request.library);
    if (request.has("chart")) {
        const Node name = request.word("chart");
        const int chart = scenario->rules.charts.require(name.text, "chart", name.where);
        return {[=] { return chart_json(scenario->rules.charts[chart], *scenario); },
                [=](bool) { return chart_page(scenario->rules.charts[chart], *scenario); }};
    }
    const std::string section = request.has("section")
                                    ? rule_section_names()[request.word("section").as_choice(
                                          rule_section_names(), "section")]
                                    : "";
    return {[=] { return rules_json(scenario->rules); },
            [=](bool) { return rules_page(scenario->rules, section); }};
}

Answer answer_balance(const Request& request) {
    const Node unit = request.word("unit");
    Effort effort = request.effort();
    effort.trials = request.has("trials") ? effort.trials : trials_for_each_of_many;
    return answer_with(balance(question_for_several(request.question()), unit, effort),
                       balance_json, balance_page);
}

Answer answer_matrix(const Request& request) {
    Effort effort = request.effort();
    effort.trials = request.has("trials") ? effort.trials : trials_for_each_of_many;
    const Question roster =
        request.with_flags(roster_question(request.operands.at(0), request.library));
    return answer_with(matrix(question_for_several(roster), effort), matrix_json, matrix_page);
}

}  // namespace muster
