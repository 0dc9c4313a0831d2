// The pages of `rules` and `rulesets`.
#include "compile/charts.hpp"
#include "report/rule_book.hpp"
#include "rules/modules.hpp"

#include <algorithm>

namespace muster {
namespace {

// A module is named where a rule begins to come from it.
void describe(const Rule& rule, int depth, Lines& list, const std::string& module = {}) {
    Names source{rule.origin.basis, rule.origin.module == module || rule.origin.module.empty()
                                        ? ""
                                        : "from " + rule.origin.module};
    std::erase(source, "");
    const std::string basis =
        source.empty() || rule.name.empty() ? "" : " (" + join(source, ", ") + ")";
    const std::string about = one_line(rule.origin.about);
    list.lines.push_back({fmt::format("{}{}{}{}{}", rule.changed ? "* " : "", rule.name, basis,
                                      about.empty() || rule.name.empty() ? "" : ": ", about),
                          rule.changed ? Tone::second_side : Tone::plain, depth});
    Names facts;
    for (const Fact& fact : rule.facts) {
        facts.push_back(fmt::format("{}: {}", fact.key, fact.text));
    }
    if (!rule.values.empty()) {
        facts.push_back("one of " + list_in_words(rule.values, "or"));
    }
    if (!facts.empty()) {
        list.lines.push_back({join(facts, "; "), Tone::faint, depth + 1});
    }
    for (const Rule& step : rule.steps) {
        describe(step, depth + 1, list, rule.origin.module.empty() ? module : rule.origin.module);
    }
}

void gather_changes(const std::vector<Rule>& rules, const std::string& path, Names& changes) {
    for (const Rule& rule : rules) {
        if (rule.changed) {
            changes.push_back(path + "." + rule.name);
        }
        gather_changes(rule.steps, path + "." + rule.name, changes);
    }
}

void add_section(Page& page, const RuleSection& section) {
    std::string title = section.name == "rulings" ? "supplied rulings" : section.name;
    title[0] = static_cast<char>(std::toupper(title[0]));
    page.add(Heading{title});
    Lines list;
    for (const Rule& rule : section.rules) {
        describe(rule, 0, list);
        page.data.push_back({section.name, rule.name, rule.origin.basis,
                             rule.changed ? "yes" : "no", one_line(rule.origin.about)});
        if (!rule.table.empty()) {
            Grid grid{{}, "lr"};
            for (const Names& line : rule.table) {
                (&line == rule.table.data() ? grid.headings : grid.rows.emplace_back())
                    .assign(line.begin(), line.end());
            }
            grid.headings.resize(grid.headings.size() > 1 ? grid.headings.size() : 0);
            page.add(std::exchange(list, {}));
            page.add(std::move(grid));
        }
    }
    if (!list.lines.empty()) {
        page.add(std::move(list));
    }
}

}  // namespace

Page rules_page(const Ruleset& ruleset, const std::string& section) {
    const Names parents(ruleset.layers.rbegin() + 1, ruleset.layers.rend());
    Page page{ruleset.title,
              std::string(trim(ruleset.name + " " + ruleset.version)) +
                  (parents.empty() ? "" : ", which extends " + join(parents, ", which extends ")),
              {},
              {{"section", "name", "basis", "changed", "about"}}};
    for (const std::string& text : {ruleset.about, ruleset.credit}) {
        if (!text.empty() && section.empty()) {
            page.add(Paragraph{one_line(text)});
        }
    }
    for (const Loan& loan : ruleset.loans) {
        page.add(Paragraph{fmt::format(
            "Its {} comes from {}, whose names here begin \"{}.\". Its own steps for that are "
            "marked as removed, and its own options and rulings for it have no effect.",
            slot_names()[loan.slot], loan.lender, loan.lender)});
    }
    const std::vector<RuleSection> book = rule_book(ruleset);
    Names changes;
    std::for_each(book.begin(), book.end() - 1,
                  [&](const RuleSection& each) { gather_changes(each.rules, each.name, changes); });
    if (!changes.empty()) {
        page.add(Paragraph{
            fmt::format("* marks what differs from {}: {}.", parents[0], join(changes, ", ")),
            Tone::second_side});
    }
    for (const RuleSection& each : book) {
        if (section.empty() ? !each.rules.empty() : each.name == section) {
            add_section(page, each);
        }
    }
    return page;
}

Page chart_page(const Chart& chart, const Scenario& scenario) {
    Page page{scenario.rules.title + ": " + chart.name, one_line(chart.origin.about)};
    Grid grid{{chart.rows.label + " \\ " + chart.columns.label}, "lr"};
    std::ranges::transform(chart.columns.values, std::back_inserter(grid.headings), &Node::text);
    for (const std::vector<Shown>& line : work_out(chart, scenario)) {
        std::vector<Cell> cells{chart.rows.values[grid.rows.size()].text};
        std::ranges::transform(line, std::back_inserter(cells), &Shown::text);
        grid.rows.push_back(std::move(cells));
    }
    page.add(std::move(grid));
    return page;
}

Page listing_page(const std::vector<Listed>& listing) {
    Page page{.data = {{"position", "step", "instruction"}}};
    Lines lines;
    for (const auto& [step, instruction] : listing) {
        const std::size_t position = lines.lines.size();
        lines.lines.push_back({fmt::format("{} [{}] {}", position, step, instruction)});
        page.data.push_back({static_cast<double>(position), step, instruction});
    }
    page.add(std::move(lines));
    return page;
}

Page rulesets_page(const std::vector<Listing>& listings) {
    Page page;
    Grid grid{{"Name", "Title", "Version", "Extends", "Plugin"}};
    Lines problems;
    for (const Listing& listing : listings) {
        if (!listing.abstract) {
            grid.rows.push_back({{listing.name, Tone::strong},
                                 listing.title,
                                 listing.version,
                                 listing.extends,
                                 listing.plugin ? listing.plugin->filename().string() : "none"});
        }
        if (!listing.problem.empty()) {
            problems.lines.push_back({listing.name + ": " + listing.problem, Tone::bad});
        }
    }
    page.add(std::move(grid));
    if (!problems.lines.empty()) {
        page.add(std::move(problems));
    }
    return page;
}

}  // namespace muster
