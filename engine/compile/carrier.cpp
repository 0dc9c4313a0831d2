#include "compile/carrier.hpp"

#include "compile/inference.hpp"
#include "compile/parade.hpp"
#include "compile/prepare.hpp"
#include "compile/statements.hpp"
#include "input/yaml.hpp"
#include "rules/loader.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr double most_men_alone_on_parade = 1000;

bool is_for(const Ruleset& rules, const Stat& stat) {
    return find_key(rules.layers, stat.ruleset) >= 0;
}

// Null unless these rules can take the number from a troop that stands alone.
const Attribute* attribute_stated(const Ruleset& rules, const Troop& troop, const Stat& stat) {
    const Attribute* attribute =
        rules.attributes.find(same_key(stat.value.key, "armour") ? "armor" : stat.value.key);
    Values scratch;
    const bool fits =
        is_for(rules, stat) && attribute != nullptr && attribute->type != Type::unit &&
        attribute->owner <= (troop.hero ? Owner::hero : Owner::unit) &&
        Diagnostics().attempt([&] { read_stated_value(stat.value, *attribute, scratch); });
    return fits ? attribute : nullptr;
}

// Wounds and the like say nothing of what a troop is.
bool is_of_the_moment(const Ruleset& rules, const Stat& stat) {
    const Attribute* attribute = rules.attributes.find(stat.value.key);
    return attribute != nullptr && (attribute->state || attribute->lasting);
}

// All that a troop's sheet under these rules can depend on.
std::string key_of(const Troop& troop, const Ruleset& rules, const Battle& battle) {
    std::string key =
        fmt::format("{} {} {} {} {} {} {} {} {} {}", rules.name, troop.hero, troop.count,
                    troop.level, troop.shield, troop.ranks, troop.front,
                    fmt::join(troop.words, ","), fmt::join(troop.traits, ","), rules.fingerprint);
    for (const Node& given : troop.entry.items) {
        key += " " + given.folded_key;
    }
    for (const Stat& stat : troop.stats) {
        key += fmt::format(" {}.{}={}/{}", stat.ruleset, stat.value.key,
                           stat.value.is_scalar() ? stat.value.text : to_yaml_line(stat.value),
                           stat.stated_for);
    }
    for (const Option& option : rules.options) {
        key += " " + option.value.text;
    }
    const Node* words = battle.document.find("words");
    return key + (words != nullptr ? to_yaml_line(*words) : "");
}

}  // namespace

Carrier::Carrier(const Library& library, std::vector<Node> others)
    : library_(library.for_stored_rules()), others_(std::move(others)) {}

std::span<const Node> Carrier::usual_types() {
    if (shipped_.is_null()) {
        shipped_ = *load_yaml(library_.share() / "rulesets/troops.yaml").find("types");
    }
    return shipped_.items;
}

const Ruleset* Carrier::ruleset_named(const std::string& name, const Battle& battle) {
    const auto [known, is_new] =
        rulesets_.try_emplace(fold_key(name) + " " + to_yaml_line(battle.options));
    const auto load = [&](const Node& reference, const Path& beside) {
        Diagnostics().attempt([&] {
            known->second = fitted_to(battle, load_ruleset(reference, beside, library_), library_);
        });
    };
    const auto load_if_it_holds = [&](const Node& reference, const Path& beside) {
        if (!known->second && std::ranges::any_of(private_rulesets(reference, beside, library_),
                                                  [&](const PrivateRuleset& it) {
                                                      return same_key(it.name, name);
                                                  })) {
            load(reference, beside);
        }
    };
    if (is_new && library_.find_ruleset(name)) {
        load(Node::scalar(name), {});
    } else if (is_new) {
        load_if_it_holds(battle.ruleset, battle.folder);
        std::for_each(others_.rbegin(), others_.rend(),
                      [&](const Node& other) { load_if_it_holds(other, {}); });
    }
    return known->second ? &*known->second : nullptr;
}

// What is stated for the root that all systems extend belongs to no one of them.
bool Carrier::is_in_use(const std::string& name, const Ruleset& rules, const Battle& battle) {
    const int layer = find_key(rules.layers, name);
    const Ruleset* root =
        layer == 0 && rules.layers.size() > 1 ? ruleset_named(name, battle) : nullptr;
    return layer >= 0 && (root == nullptr || !root->abstract);
}

// The one for which most is stated, unless anything is for the rules in use.
const Ruleset* Carrier::source_of_numbers(const Troop& troop, const Ruleset& rules,
                                          const Battle& battle) {
    if (std::ranges::all_of(troop.stats, [&](const Stat& stat) { return is_for(rules, stat); }) ||
        std::ranges::any_of(troop.stats, [&](const Stat& stat) {
            return !is_of_the_moment(rules, stat) && is_in_use(stat.ruleset, rules, battle);
        })) {
        return nullptr;
    }
    const Ruleset* source = nullptr;
    std::ptrdiff_t most = 0;
    for (const Stat& stat : troop.stats) {
        const Ruleset* other = is_for(rules, stat) ? nullptr : ruleset_named(stat.ruleset, battle);
        if (other == nullptr || other == source || other->abstract ||
            is_of_the_moment(*other, stat)) {
            continue;
        }
        const auto numbers = std::ranges::count_if(troop.stats, [&](const Stat& each) {
            return is_for(*other, each) && !is_of_the_moment(*other, each);
        });
        if (numbers > most) {
            most = numbers;
            source = other;
        }
    }
    return source;
}

Carried Carrier::carry_words(Troop& troop, const Ruleset& rules, const Battle& battle) {
    const Ruleset* source = source_of_numbers(troop, rules, battle);
    if (source == nullptr) {
        return {};
    }
    Troop model = troop;
    std::vector<Carried::Miss> unread;
    std::erase_if(model.stats, [&](const Stat& stat) {
        if (!is_for(*source, stat) || is_of_the_moment(*source, stat)) {
            return true;
        }
        const bool is_read = attribute_stated(*source, troop, stat) != nullptr;
        if (!is_read) {
            unread.push_back({stat.value.key, to_yaml_line(stat.value)});
        }
        return !is_read;
    });
    // At the strength that the numbers were stated for, so that losses do not change its words.
    if (!model.stats.empty() && !model.hero) {
        model.count = std::clamp(model.stats.back().stated_for, 1.0, most_men_alone_on_parade);
    }
    const auto [known, is_new] =
        inferred_.try_emplace(key_of(model, *source, battle), Carried{source->name});
    if (is_new && !Diagnostics().attempt([&] {
            known->second = infer_words(battle.vocabulary, model, *source, usual_types());
        })) {
        for (const Stat& stat : model.stats) {
            known->second.misses.push_back({stat.value.key, to_yaml_line(stat.value)});
        }
    }
    Carried carried = known->second;
    std::ranges::move(unread, std::back_inserter(carried.misses));
    take_words(troop, carried.words, battle.vocabulary);
    return carried;
}

// Of one who is standing, by the tally stated for these rules.
const Health& Carrier::health_under(const Ruleset& rules, Troop troop, const Battle& battle) {
    carry_words(troop, rules, battle);
    std::erase_if(troop.stats, [&](const Stat& stat) {
        return attribute_stated(rules, troop, stat) == nullptr;
    });
    const auto [known, is_new] = healths_.try_emplace(key_of(troop, rules, battle));
    if (is_new && health_formula(rules)) {
        Diagnostics().attempt([&] {
            const Scenario alone = alone_on_parade(battle.vocabulary, troop, rules);
            known->second = health_of(alone, alone.initial).front();
        });
    }
    return known->second;
}

void Carrier::carry_hurt(Troop& troop, const Ruleset& rules, const Battle& battle,
                         Carried& carried) {
    double lost = troop.wounded;
    for (const Stat& stat : troop.stats) {
        const bool is_foreign =
            !is_for(rules, stat) &&
            rules.attributes.find(stat.ruleset + "." + stat.value.key) == nullptr;
        const Ruleset* other = is_foreign ? ruleset_named(stat.ruleset, battle) : nullptr;
        if (other == nullptr || !is_of_the_moment(*other, stat)) {
            continue;
        }
        const Health& health = health_under(*other, troop, battle);
        if (health.tally == other->attributes.index_of(stat.value.key)) {
            carried.tallies.emplace_back(stat.ruleset, stat.value.key);
            // However great the tally, those rules left him standing.
            lost = std::max(lost, std::min(health.lost, 1 - std::min(0.5, health.point)));
        }
    }
    if (lost == 0 || troop.wounded == 1 || troop.dead > 0) {
        return;
    }
    const Health& own = health_under(rules, troop, battle);
    troop.wounded = own.tally < 0 ? lost : 0;
    if (own.tally >= 0 && own.lost == 0) {
        const auto [ruleset, name] = filed_as(rules, own.tally);
        Node points = Node::of_number(
            std::min(round_half_up(lost / own.point), ceil_leniently(1 / own.point) - 1));
        points.rename(name);
        troop.stats.push_back({ruleset, troop.where, std::move(points), 1});
    }
}

std::vector<Carried> Carrier::carry(Battle& battle, const Ruleset& rules) {
    const std::lock_guard lock(mutex_);
    std::vector<Carried> all;
    for (Troop& troop : battle.troops) {
        // His hurt comes first, since it is measured under each ruleset by the words as stated.
        Carried hurt;
        if (troop.count == 1) {
            carry_hurt(troop, rules, battle, hurt);
        }
        all.push_back(carry_words(troop, rules, battle));
        all.back().tallies = std::move(hurt.tallies);
    }
    return all;
}

}  // namespace muster
