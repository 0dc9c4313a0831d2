#include "report/rule_guide.hpp"

#include "report/rule_links.hpp"

#include <algorithm>

namespace muster {
namespace {

// The text from `from` on is what the links were found in.
Json pieces_of(const std::string& text, const std::vector<RuleLink>& links, std::size_t from = 0) {
    Json pieces = Json::array();
    std::size_t done = 0;
    const auto add_plain = [&](std::size_t until) {
        if (until > done) {
            pieces.push_back(text.substr(done, until - done));
        }
    };
    for (const auto& [begin, end, section, entry] : links) {
        add_plain(from + begin);
        pieces.push_back({{"text", text.substr(from + begin, end - begin)},
                          {"section", section},
                          {"entry", entry}});
        done = from + end;
    }
    add_plain(text.size());
    return pieces;
}

void add_formulas(Json& json, const Rule& rule, const Rule& whole, const std::string& section,
                  const Ruleset& ruleset) {
    json["formulas"] = Json::array();
    for (const Fact& fact : rule.facts) {
        const auto links = [&](const std::string& text) {
            return fact.formula && !text.empty()
                       ? links_in(text, fact.formula.where, whole, section, ruleset)
                       : std::vector<RuleLink>();
        };
        const std::vector<RuleLink> named{{0, fact.text.size(), fact.section, fact.text}};
        json["formulas"].push_back(
            {{"key",
              pieces_of(fact.key, links(fact.changes), fact.key.size() - fact.changes.size())},
             {"text", pieces_of(fact.text, fact.section.empty() ? links(fact.text) : named)}});
    }
    for (std::size_t index = 0; index < rule.steps.size(); ++index) {
        add_formulas(json["steps"][index], rule.steps[index], whole, section, ruleset);
    }
}

// As a house rule would have to write it: whole, and with a lender's names in full.
std::string written_out(const Formula& formula, const Ruleset& ruleset) {
    std::string text = one_line(formula.text);
    if (formula && !ruleset.namespace_at(formula.where).empty()) {
        const std::vector<RuleLink> links = links_in(text, formula.where, {}, "modifiers", ruleset);
        std::for_each(links.rbegin(), links.rend(), [&](const RuleLink& link) {
            text.replace(link.begin, link.end - link.begin, link.entry);
        });
    }
    return text;
}

void add_written_modifiers(Json& groups, const Ruleset& ruleset) {
    for (Json& group : groups) {
        std::size_t index = 0;
        for (const Modifier& modifier :
             ruleset.modifiers.find(group["name"].get<std::string>())->modifiers) {
            group["steps"][index++]["written"] = {{"add", written_out(modifier.add, ruleset)},
                                                  {"when", written_out(modifier.when, ruleset)}};
        }
    }
}

// A ruling that stands alone has none.
bool has_name(const Json& rule) {
    return !rule["name"].get_ref<const std::string&>().empty();
}

void mark_rules(Json& rules, const Json& parents, bool shows_all) {
    const auto identity = [](const Json& rule) {
        return fold_key(rule[has_name(rule) ? "name" : "about"].get<std::string>());
    };
    if (rules.is_null()) {
        rules = Json::array();
    }
    std::vector<Json> unmatched(parents.begin(), parents.end());
    for (Json& rule : rules) {
        const auto found = std::ranges::find(unmatched, identity(rule), identity);
        Json was = found == unmatched.end() ? Json::object() : *found;
        const bool is_removed = rule["facts"].contains("removed");
        if (!is_removed && (rule.contains("steps") || was.contains("steps"))) {
            mark_rules(rule["steps"], was.value("steps", Json::array()), shows_all);
        }
        if (found == unmatched.end()) {
            rule["change"] = "added";
            continue;
        }
        unmatched.erase(found);
        const auto differs = [&](const char* key) {
            return rule.value(key, Json()) != was.value(key, Json());
        };
        if (std::ranges::any_of(std::array{"facts", "written", "table", "values"}, differs) ||
            (!shows_all && !is_removed && rule["changed"])) {
            was.erase("steps");
            rule["change"] = is_removed ? "dropped" : "changed";
            rule["was"] = std::move(was);
        }
    }
    for (Json& gone : unmatched) {
        const auto place = std::min(
            std::find(parents.begin(), parents.end(), gone) - parents.begin(), std::ssize(rules));
        gone["change"] = "dropped";
        rules.insert(rules.begin() + place, std::move(gone));
    }
}

}  // namespace

Json guide_json(const Ruleset& ruleset) {
    Json json = rules_json(ruleset);
    for (const auto& [section, rules] : rule_book(ruleset)) {
        for (std::size_t index = 0; index < rules.size(); ++index) {
            add_formulas(json[section][index], rules[index], rules[index], section, ruleset);
        }
    }
    add_written_modifiers(json["modifiers"], ruleset);
    return json;
}

void mark_against(Json& guide, const Json& parents_guide) {
    for (const std::string& section : rule_section_names()) {
        Json parents = parents_guide[section];
        if (section == "rulings") {
            // One with a name repeats a rule of another section, and is marked there.
            std::erase_if(parents.get_ref<Json::array_t&>(), has_name);
            std::ranges::copy_if(guide[section], std::back_inserter(parents), has_name);
        }
        // Elsewhere a change may lie in what is not shown, such as a step's narration.
        const bool shows_all =
            find_key({"options", "tables", "modifiers", "rulings"}, section) >= 0;
        mark_rules(guide[section], parents, shows_all);
    }
}

}  // namespace muster
