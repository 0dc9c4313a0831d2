#include "api/answers.hpp"

#include "analysis/pairings.hpp"
#include "battle/columns.hpp"
#include "battle/head_counts.hpp"
#include "battle/settings.hpp"
#include "rules/loader.hpp"

namespace muster {
namespace {

// Those named by path come first, and so hide an installed one of the same name.
std::map<std::string, std::string> versions_for(const Question& question) {
    std::map<std::string, std::string> versions;
    const auto add = [&](const Node& reference, const Path& beside) {
        for (const PrivateRuleset& ruleset :
             private_rulesets(reference, beside, question.library)) {
            versions.emplace(fold_key(ruleset.name), ruleset.version);
        }
    };
    for (const std::string& named : question.rulesets) {
        add(Node::scalar(named), {});
    }
    Node document = question.document;
    for (const std::string& setting : question.changes.settings) {
        apply_setting(document, parse_setting(setting, "--set"));
    }
    if (const Node* own = document.find("ruleset")) {
        add(*own, question.folder);
    }
    for (const Listing& listing : question.library.list()) {
        versions.emplace(fold_key(listing.name), listing.version);
    }
    return versions;
}

}  // namespace

Question seeded(Question question, std::uint64_t seed) {
    seed_head_counts(question.document, seed);
    return question;
}

Question about_roster(const Path& file, const Argument<Names>& columns, const Context& context) {
    return context.heeded(roster_question(file, context.library, columns_of_flags(*columns)));
}

Answer amended(Answer answer, std::function<void(Json&)> to_json,
               std::function<void(Page&)> to_page) {
    if (to_json) {
        answer.json = [made = std::move(answer.json), more = std::move(to_json)] {
            Json json = made();
            more(json);
            return json;
        };
    }
    if (to_page) {
        answer.page = [made = std::move(answer.page),
                       more = std::move(to_page)](bool with_figures) {
            Page page = made(with_figures);
            more(page);
            return page;
        };
    }
    return answer;
}

Answer with_versions(Answer answer, const Question& question) {
    return amended(std::move(answer), [question](Json& json) {
        auto versions = versions_for(question);
        const auto add_to = [&](Json& result) {
            if (result.contains("ruleset")) {
                const std::string& version =
                    versions[fold_key(result["ruleset"].get<std::string>())];
                result["ruleset_version"] = version.empty() ? Json() : Json(version);
            }
        };
        add_to(json);
        if (json.contains("results")) {
            std::for_each(json["results"].begin(), json["results"].end(), add_to);
        }
    });
}

}  // namespace muster
