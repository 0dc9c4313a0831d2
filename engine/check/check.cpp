#include "check/check.hpp"

#include "analysis/pairings.hpp"
#include "api/answers.hpp"
#include "battle/spreadsheet.hpp"
#include "campaign/campaign.hpp"
#include "check/conformance.hpp"
#include "check/soundness.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "table/save.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

struct CheckCommand : Command {
    CheckCommand()
        : Command("check", "Find out whether a battle, roster, ruleset or plugin is sound.",
                  {"ford.yaml", "my-rules --only mirror"}) {}

    Argument<std::string> path{this, operand<std::string>("path", "PATH")};
    Argument<Names> only{this, {"only", "CHECK", "Run only this check of a ruleset."}};
    Argument<int> battles{
        this, {"battles", "N", "Generate N battles for a ruleset's checks.", {1, 1e6}, 30}};
    Argument<int> time_limit{
        this,
        {"time-limit", "SECONDS", "The time allowed for one case of a check.", {1, 86400}, 20}};
    Argument<bool> record{this,
                          {"record", "", "First record the ruleset's golden playthrough afresh."}};
    Argument<Names> columns{this, flag::columns};
    Changes changes{this};

    Answer answer(const Context& context) const override;
};

class Checker {
public:
    Checker(const CheckCommand& given, const Context& context) : given_(given), context_(context) {}

    Findings check() {
        std::error_code absent;
        const Path path = path_;
        if (const auto folder = library_.find_ruleset(path_); folder && !exists(path, absent)) {
            return ruleset_folder(*folder);
        }
        if (is_directory(path, absent) || path.filename() == "ruleset.yaml") {
            return ruleset_folder(is_directory(path, absent) ? path : absolute(path).parent_path());
        }
        if (path.extension() == ".so") {
            return {path_, {inspect_library(path, seconds_)}};
        }
        if (is_spreadsheet(path) || given_.columns.is_given()) {
            return roster(path);
        }
        const Node file = load_yaml(path, limits::save_bytes);
        const std::string kind = kind_of(file);
        if (kind == "ruleset") {
            return ruleset(path_, {});
        }
        if (kind == "example") {
            return example(path);
        }
        if (kind == "campaign") {
            return campaign(Campaign::open(path, library_));
        }
        if (kind == "save") {
            return {path_, {{"opens", Finding::Result::pass, {open_save(file, library_).notice}}}};
        }
        return kind == "roster" || file.is_list()
                   ? roster(path)
                   : battle(given_.changes.applied_to(context_.question(path)));
    }

private:
    Findings ruleset_folder(const Path& given) {
        if (!exists(given / "ruleset.yaml")) {
            fail(Location::of(path_), "this folder has no ruleset.yaml");
        }
        const Path folder = canonical(given);
        library_.trust(folder);
        if (*given_.record) {
            create_directories(folder / "examples");
            const Path file = folder / "examples/playthrough.yaml";
            write_atomically(
                file, with_line_ends_of(exists(file) ? read_text(file) : "",
                                        record_playthrough(library_.name_of(folder), library_)));
        }
        return ruleset(library_.name_of(folder), folder);
    }

    Findings ruleset(const std::string& name, const Path& folder) {
        const auto progress = [&](const std::string& check, double share) {
            if (context_.watch && !context_.watch(check, share)) {
                throw Fault("interrupted");
            }
        };
        const int battles = *given_.battles;
        std::string flags = given_.battles.is_given() ? fmt::format(" --battles {}", battles) : "";
        for (const std::string& search : *given_.ruleset_path) {
            flags += " --ruleset-path " + search;
        }
        return {path_, inspect({library_, name, folder, *given_.only, seconds_, battles, progress}),
                flags};
    }

    Findings example(const Path& file) {
        const Path folder = canonical(file).parent_path().parent_path();
        const std::string ruleset =
            !given_.changes.ruleset.is_given() && exists(folder / "ruleset.yaml")
                ? folder.string()
                : only_one(given_.changes.ruleset);
        return {path_, {run_in_child("examples", seconds_, [&](const Announce& announce) {
                    return fmt::format("{} checks",
                                       run_examples(file, ruleset, library_, announce));
                })}};
    }

    Findings loading_under(Finding first, const Names& rulesets) const {
        std::vector<Finding> findings{std::move(first)};
        for (const std::string& name : rulesets) {
            findings.push_back({name});
        }
        return {path_, std::move(findings)};
    }

    Findings roster(const Path& file) {
        const Question question =
            given_.changes.applied_to(about_roster(file, given_.columns, context_));
        const std::string types =
            counted(static_cast<double>(listed_types(question).size()), "type");
        return loading_under({"reads", Finding::Result::pass, {types}}, load_under_each(question));
    }

    Findings battle(const Question& question) {
        const std::string troops =
            fmt::format("{} units and heroes", question.battle().troops.size());
        return loading_under({"reads", Finding::Result::pass, {troops}}, load_under_each(question));
    }

    Findings campaign(const Campaign& opened) {
        std::ranges::for_each(opened.warnings(), context_.warn);
        const ScenarioPtr camp = opened.camp();
        Diagnostics problems;
        Names others = other_rulesets_named(camp->battle, camp->rules.layers, library_);
        for (const std::string& name : others) {
            const Node ruleset = Node::scalar(name);
            problems.attempt([&] { opened.camp(&ruleset); });
        }
        problems.throw_errors();
        return loading_under({"opens", Finding::Result::pass, {camp->rules.title}}, others);
    }

    const CheckCommand& given_;
    const Context& context_;
    Library library_ = context_.library;
    std::string path_ = *given_.path;
    int seconds_ = *given_.time_limit;
};

Answer CheckCommand::answer(const Context& context) const {
    const Findings findings = Checker(*this, context).check();
    Answer answer = answer_with(findings, findings_json, findings_page);
    answer.failed = findings.failures() > 0;
    return answer;
}

}  // namespace

std::unique_ptr<Command> check_command() {
    return std::make_unique<CheckCommand>();
}

}  // namespace muster
