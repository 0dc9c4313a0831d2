#include "analysis/question.hpp"

#include "battle/roster.hpp"
#include "battle/settings.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {

Question::Question(const Library& library, Node document, Path folder, std::string name)
    : library(library),
      document(std::move(document)),
      folder(std::move(folder)),
      name(std::move(name)) {
    warnings = gather_includes(this->document, this->folder, library);
}

Question Question::about(const Path& file, const Library& library) {
    return {library, load_yaml(file), file.parent_path(), file.stem()};
}

Battle Question::battle(const Names& more_settings) const {
    Node changed = document;
    for (const Names* list : {&settings, &more_settings}) {
        for (const std::string& setting : *list) {
            apply_setting(changed, parse_setting(setting, "--set"));
        }
    }
    const Node* ruleset = changed.find("ruleset");
    std::vector<PrivateRuleset> own =
        private_rulesets(ruleset != nullptr ? *ruleset : Node(), folder, library);
    for (const std::string& named : rulesets) {
        std::ranges::move(private_rulesets(Node::scalar(named), {}, library),
                          std::back_inserter(own));
    }
    absorb(changed, troops_of(own, library));
    Battle battle = read_battle(std::move(changed), folder, library);
    std::ranges::transform(own, std::back_inserter(battle.private_rulesets), &PrivateRuleset::name);
    if (battle.name.empty()) {
        battle.name = name;
    }
    if (rounds) {
        battle.limit = Moment{static_cast<double>(*rounds)};
    }
    return battle;
}

ScenarioPtr Question::scenario(const Variant& variant) const {
    Battle fought = battle(variant.settings);
    Names all_options = options;
    std::ranges::copy(variant.options, std::back_inserter(all_options));
    Ruleset rules = ruleset_for(fought, library, variant.ruleset, all_options);
    ScenarioPtr made = prepare(std::move(fought), std::move(rules), library);
    if (warn) {
        std::ranges::for_each(made->warnings, warn);
    }
    return made;
}

}  // namespace muster
