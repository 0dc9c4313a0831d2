#include "check/check.hpp"

#include "analysis/matrix.hpp"
#include "battle/spreadsheet.hpp"
#include "check/conformance.hpp"
#include "check/soundness.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "play/campaign.hpp"
#include "play/save.hpp"
#include "report/phrases.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr int default_seconds = 20;
constexpr int default_battles = 30;

bool has_failed(const Finding& finding) {
    return finding.result > Finding::Result::skip;
}

bool needs_telling(const Finding& finding) {
    return has_failed(finding) || finding.result == Finding::Result::warn;
}

Answer answer_with_findings(const std::string& path, std::vector<Finding> findings,
                            const std::optional<std::string>& kit_flags = {}) {
    const auto failures = std::ranges::count_if(findings, has_failed);
    const auto command = [=](const Finding& finding) {
        const bool is_plain = path.find_first_of(" \"$&;()") == std::string::npos;
        return fmt::format("muster check {}{}", is_plain ? path : "'" + path + "'",
                           kit_flags ? *kit_flags + " --only " + finding.name : "");
    };
    const auto json = [=] {
        Json checks = Json::array();
        for (const Finding& finding : findings) {
            checks.push_back(
                {{"name", finding.name},
                 {"result", result_names()[static_cast<int>(finding.result)]},
                 {"details", finding.details},
                 {"reproduce", needs_telling(finding) ? Json(command(finding)) : Json()}});
        }
        return Json{{"path", path}, {"sound", failures == 0}, {"checks", std::move(checks)}};
    };
    const auto page = [=](bool) {
        Page made{path};
        Grid grid;
        for (const Finding& finding : findings) {
            const Tone tone = has_failed(finding)                       ? Tone::bad
                              : finding.result == Finding::Result::pass ? Tone::good
                                                                        : Tone::faint;
            grid.rows.push_back(
                {{result_names()[static_cast<int>(finding.result)], tone},
                 finding.name,
                 {needs_telling(finding) ? "see below" : join(finding.details, "; "),
                  Tone::faint}});
        }
        made.add(std::move(grid));
        std::set<std::string> faults;
        for (const Finding& finding : findings) {
            // One fault often fails many checks, and is told once.
            if (needs_telling(finding) &&
                faults.insert(finding.details.at(0).substr(0, finding.details[0].find(" (step ")))
                    .second) {
                // Unwrapped, so that a battle or a command can be copied.
                Drawing details;
                for (const std::string& line : finding.details) {
                    details.lines.push_back({"  " + line});
                }
                details.lines.push_back({{"  To reproduce: " + command(finding), Tone::strong}});
                made.add(Heading{finding.name});
                made.add(std::move(details));
            }
        }
        made.add(failures == 0
                     ? Paragraph{"It is sound.", Tone::good}
                     : Paragraph{fmt::format("{} of {} checks failed.", failures, findings.size()),
                                 Tone::bad});
        return made;
    };
    return {json, page, failures > 0};
}

class Checker {
public:
    explicit Checker(const Request& request)
        : request_(request),
          library_(request.library),
          path_(request.operands.at(0)),
          seconds_(
              static_cast<int>(request.number("time-limit", default_seconds, {1, 86400, true}))) {}

    Answer check() {
        std::error_code absent;
        const Path path = path_;
        if (const auto folder = library_.find_ruleset(path_); folder && !exists(path, absent)) {
            return ruleset_folder(*folder);
        }
        if (is_directory(path, absent) || path.filename() == "ruleset.yaml") {
            return ruleset_folder(is_directory(path, absent) ? path : absolute(path).parent_path());
        }
        if (path.extension() == ".so") {
            return answer_with_findings(path_, {inspect_library(path, seconds_)});
        }
        if (is_spreadsheet(path)) {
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
            return answer_with_findings(
                path_, {{"opens", Finding::Result::pass, {open_save(file, library_).notice}}});
        }
        return kind == "roster" ? roster(path) : battle(request_.question());
    }

private:
    Answer ruleset_folder(const Path& given) {
        if (!exists(given / "ruleset.yaml")) {
            fail(Location::of(path_), "this folder has no ruleset.yaml");
        }
        const Path folder = canonical(given);
        library_.trust(folder);
        if (request_.has("record")) {
            create_directories(folder / "examples");
            const Path file = folder / "examples/playthrough.yaml";
            write_atomically(file,
                             with_line_ends_of(exists(file) ? read_text(file) : "",
                                               record_playthrough(folder.filename(), library_)));
        }
        return ruleset(folder.filename(), folder);
    }

    Answer ruleset(const std::string& name, const Path& folder) {
        const auto progress = [&](const std::string& check, double share) {
            if (request_.watch && !request_.watch(check, share)) {
                throw Fault("interrupted");
            }
        };
        const auto battles =
            static_cast<int>(request_.number("battles", default_battles, {1, 1e6, true}));
        std::string flags = request_.has("battles") ? fmt::format(" --battles {}", battles) : "";
        for (const std::string& search : request_.all("ruleset-path")) {
            flags += " --ruleset-path " + search;
        }
        return answer_with_findings(
            path_,
            inspect({library_, name, folder, request_.all("only"), seconds_, battles, progress}),
            flags);
    }

    Answer example(const Path& file) {
        const Path folder = canonical(file).parent_path().parent_path();
        const std::string ruleset =
            request_.text("ruleset", exists(folder / "ruleset.yaml") ? folder.string() : "");
        return answer_with_findings(
            path_, {run_in_child("examples", seconds_, [&](const Announce& announce) {
                return fmt::format("{} checks", run_examples(file, ruleset, library_, announce));
            })});
    }

    Answer loading_under(Finding first, const Names& rulesets) const {
        std::vector<Finding> findings{std::move(first)};
        for (const std::string& name : rulesets) {
            findings.push_back({name});
        }
        return answer_with_findings(path_, std::move(findings));
    }

    Answer roster(const Path& file) {
        const Question question = request_.with_flags(roster_question(file, library_));
        const std::string types =
            counted(static_cast<double>(listed_types(question).size()), "type");
        return loading_under({"reads", Finding::Result::pass, {types}}, load_under_each(question));
    }

    Answer battle(const Question& question) {
        const std::string troops =
            fmt::format("{} units and heroes", question.battle().troops.size());
        return loading_under({"reads", Finding::Result::pass, {troops}}, load_under_each(question));
    }

    Answer campaign(const Campaign& opened) {
        if (request_.warn) {
            std::ranges::for_each(opened.warnings(), request_.warn);
        }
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

    const Request& request_;
    Library library_;
    std::string path_;
    int seconds_;
};

}  // namespace

Answer answer_check(const Request& request) {
    return Checker(request).check();
}

}  // namespace muster
