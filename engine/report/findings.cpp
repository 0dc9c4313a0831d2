#include "report/findings.hpp"

#include "report/phrases.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

const Names result_names{"pass", "warn", "skip", "fail", "crash", "hang"};

bool has_failed(const Finding& finding) {
    return finding.result > Finding::Result::skip;
}

bool needs_telling(const Finding& finding) {
    return has_failed(finding) || finding.result == Finding::Result::warn;
}

std::string command_for(const Finding& finding, const Findings& all) {
    return fmt::format("muster check {}{}", as_typed({all.path}),
                       all.kit_flags ? *all.kit_flags + " --only " + finding.name : "");
}

}  // namespace

int Findings::failures() const {
    return static_cast<int>(std::ranges::count_if(found, has_failed));
}

Json findings_json(const Findings& all) {
    Json checks = Json::array();
    for (const Finding& finding : all.found) {
        checks.push_back(
            {{"name", finding.name},
             {"result", result_names[static_cast<int>(finding.result)]},
             {"details", finding.details},
             {"reproduce", needs_telling(finding) ? Json(command_for(finding, all)) : Json()}});
    }
    return Json{{"path", all.path}, {"sound", all.failures() == 0}, {"checks", std::move(checks)}};
}

Page findings_page(const Findings& all) {
    Page made{all.path};
    Grid grid;
    for (const Finding& finding : all.found) {
        const Tone tone = has_failed(finding)                       ? Tone::bad
                          : finding.result == Finding::Result::pass ? Tone::good
                                                                    : Tone::faint;
        grid.rows.push_back(
            {{result_names[static_cast<int>(finding.result)], tone},
             finding.name,
             {needs_telling(finding) ? "see below" : join(finding.details, "; "), Tone::faint}});
    }
    made.add(std::move(grid));
    std::set<std::string> faults;
    for (const Finding& finding : all.found) {
        // One fault often fails many checks, and is told once.
        if (needs_telling(finding) &&
            faults.insert(finding.details.at(0).substr(0, finding.details[0].find(" (step ")))
                .second) {
            // Unwrapped, so that a battle or a command can be copied.
            Drawing details;
            for (const std::string& line : finding.details) {
                details.lines.push_back({"  " + line});
            }
            details.lines.push_back(
                {{"  To reproduce: " + command_for(finding, all), Tone::strong}});
            made.add(Heading{finding.name});
            made.add(std::move(details));
        }
    }
    made.add(all.failures() == 0 ? Paragraph{"It is sound.", Tone::good}
                                 : Paragraph{fmt::format("{} of {} checks failed.", all.failures(),
                                                         all.found.size()),
                                             Tone::bad});
    return made;
}

}  // namespace muster
