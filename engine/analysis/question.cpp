#include "analysis/question.hpp"

#include "battle/roster.hpp"
#include "battle/settings.hpp"
#include "compile/carrier.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"

#include <algorithm>
#include <mutex>

namespace muster {

Variant Variant::with(const Variant& more) const {
    Variant both = *this;
    for (const auto list : {&Variant::options, &Variant::settings, &Variant::without}) {
        std::ranges::copy(more.*list, std::back_inserter(both.*list));
    }
    both.ruleset = more.ruleset.empty() ? ruleset : more.ruleset;
    both.rounds = more.rounds ? more.rounds : rounds;
    return both;
}

Names Variant::flags() const {
    Names words;
    for (const auto& [flag, list] : {std::pair("--option", &options), std::pair("--set", &settings),
                                     std::pair("--without", &without)}) {
        for (const std::string& value : *list) {
            words.insert(words.end(), {flag, value});
        }
    }
    return words;
}

// Reading a ruleset takes longer than all else that a variant needs, so each is read once.
struct Question::Shelf {
    std::mutex mutex;
    std::map<std::string, Ruleset> rulesets;
    std::optional<Carrier> carrier;
};

Question::Question(const Library& library, Node document, Path folder, std::string name)
    : library(library),
      document(std::move(document)),
      folder(std::move(folder)),
      name(std::move(name)),
      shelf_(std::make_shared<Shelf>()) {
    warnings = gather_includes(this->document, this->folder, library);
}

Question Question::about(const Path& file, const Library& library) {
    return {library, load_yaml(file), file.parent_path(), file.stem()};
}

bool Question::means_its_own(const std::string& ruleset) const {
    return ruleset == "own" && !library.find_ruleset(ruleset);
}

Battle Question::battle(const Variant& variant) const {
    const Variant all = changes.with(variant);
    Node changed = document;
    for (const std::string& setting : all.settings) {
        apply_setting(changed, parse_setting(setting, "--set"));
    }
    for (const std::string& name : all.without) {
        Node item = Node::of_text(name);
        item.where = Location::of("--without");
        changed.append("without", std::move(item));
    }
    const Node* ruleset = changed.find("ruleset");
    std::vector<PrivateRuleset> own =
        private_rulesets(ruleset != nullptr ? *ruleset : Node(), folder, library);
    for (const std::string& named : rulesets) {
        std::ranges::move(private_rulesets(Node::scalar(named), {}, library),
                          std::back_inserter(own));
    }
    absorb(changed, troops_of(own, library));
    for (const Node& held : house_rules) {
        std::ranges::move(private_rulesets(held, {}, library), std::back_inserter(own));
    }
    Battle battle = read_battle(std::move(changed), folder, library);
    std::ranges::transform(own, std::back_inserter(battle.private_rulesets), &PrivateRuleset::name);
    if (battle.name.empty()) {
        battle.name = name;
    }
    if (all.rounds) {
        battle.limit = Moment{static_cast<double>(*all.rounds)};
    }
    return battle;
}

Ruleset Question::loaded(const Battle& battle, const std::string& chosen) const {
    const std::string key = chosen.empty() ? to_yaml_line(battle.ruleset) : "--ruleset " + chosen;
    std::unique_lock lock(shelf_->mutex);
    if (!shelf_->rulesets.contains(key)) {
        const Node* held = house_rule_named(
            house_rules, chosen.empty() ? battle.ruleset.text_of("name") : chosen, library);
        shelf_->rulesets.emplace(key, held != nullptr
                                          ? load_ruleset(chosen.empty() ? battle.ruleset : *held,
                                                         {}, library.for_stored_rules())
                                          : load_ruleset_of(battle, library, chosen));
    }
    const Ruleset& ruleset = shelf_->rulesets.at(key);
    lock.unlock();
    return ruleset;
}

Carrier& Question::carrier() const {
    const std::lock_guard lock(shelf_->mutex);
    if (!shelf_->carrier) {
        std::vector<Node> known = house_rules;
        for (const std::string& named : rulesets) {
            known.push_back(Node::scalar(named));
        }
        shelf_->carrier.emplace(library, std::move(known));
    }
    return *shelf_->carrier;
}

ScenarioPtr Question::prepared(const Variant& variant) const {
    Battle fought = battle(variant);
    Ruleset rules = loaded(fought, means_its_own(variant.ruleset) ? "" : variant.ruleset);
    // Where several rulesets run, only some may have the modifier.
    const bool runs_one = !runs_several || (rulesets.size() == 1 && rulesets[0] != "all");
    for (const Node& name : fought.lifted) {
        if (runs_one && find_key(changes.with(variant).without, name.text) >= 0) {
            name.as_choice(rules.modifier_names(), rules.name + " modifier");
        }
    }
    rules = fitted_to(fought, std::move(rules), library, changes.with(variant).options);
    return prepare(std::move(fought), std::move(rules), library, &carrier());
}

ScenarioPtr Question::scenario(const Variant& variant) const {
    ScenarioPtr made = prepared(variant);
    if (warn) {
        std::ranges::for_each(made->warnings, warn);
    }
    return made;
}

}  // namespace muster
