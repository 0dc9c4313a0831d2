#include "inquiry/factors.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

// Each key of a description with its value, in a form that --set takes.
std::map<std::string, std::string> description_by_key(const Battle& battle, const Troop& troop) {
    std::map<std::string, std::string> values;
    for (const WordKind& kind : battle.vocabulary.kinds) {
        if (kind.describes_troops() && kind.name != "structure") {
            values[kind.name] = battle.word(troop, kind.name);
        }
    }
    Names traits;
    for (const int trait : troop.traits) {
        traits.push_back(battle.vocabulary.kind("traits").words[trait]);
    }
    values["traits"] = "[" + join(traits, ", ") + "]";
    values["shield"] = troop.shield ? "true" : "false";
    values["hidden"] = troop.hidden ? "true" : "false";
    values["level"] = format_number(troop.level);
    return values;
}

std::string in_words(const std::string& key, const std::string& value) {
    return key == "hidden"   ? "ambush"
           : key == "shield" ? key
           : key == "level"  ? "level " + value
           : key == "traits" ? value.substr(1, value.size() - 2)
           : key == "weapon" || key == "missile" || key == "mount" ? value
                                                                   : value + " " + key;
}

Names other_values(const Option& option) {
    Names others = option.values;
    if (option.type == Type::boolean) {
        others = {"true", "false"};
    } else if (option.type == Type::number && others.empty()) {
        const double value = option.value.as_number();
        for (const double other : {value / 2, value == 0 ? 1 : value * 2}) {
            const double usual = value == std::round(value) ? std::floor(other) : other;
            others.push_back(
                format_number(std::clamp(usual, option.range.low, option.range.high), 9));
        }
    }
    std::erase(others, option.value.text);
    return others;
}

class FactorFinder {
public:
    FactorFinder(const Question& question, const Variant& variant, const Scenario& scenario)
        : question_(question), variant_(variant), battle_(scenario.battle), rules_(scenario.rules) {
        plain_.words.resize(battle_.vocabulary.kinds.size());
        plain_.level = battle_.vocabulary.kind("training").number(0, "level");
    }

    std::vector<Factor> find() {
        for (const Troop* troop :
             leading_troops(battle_, limits::units_examined, [](const Troop&) { return true; })) {
            add(Factor::Kind::unit, troop->group, {.without = {troop->group}}).side = troop->side;
            add_words(*troop);
        }
        std::set<std::string> places;
        for (const Place& place : battle_.places) {
            if (place.kind != Place::Kind::waypoint && places.size() < limits::units_examined &&
                places.insert(place.name).second) {
                add(Factor::Kind::place, place.name, {.without = {place.name}});
            }
        }
        add_modifiers();
        add_rulings();
        return std::move(factors_);
    }

private:
    Factor& add(Factor::Kind kind, const std::string& what, Variant change) {
        return factors_.emplace_back(Factor{kind, what, what, std::move(change)});
    }

    void add_words(const Troop& troop) {
        const auto plain = description_by_key(battle_, plain_);
        for (const auto& [key, value] : description_by_key(battle_, troop)) {
            if (value == plain.at(key) || (key == "level" && troop.entry.find(key) == nullptr)) {
                continue;
            }
            Variant change{.settings = {fmt::format("{}.{}={}", troop.group, key, plain.at(key))}};
            if (Diagnostics().attempt([&] { spare_the_others(troop, key, change); })) {
                Factor& factor = add(Factor::Kind::word, troop.group + ": " + in_words(key, value),
                                     std::move(change));
                factor.side = troop.side;
                factor.about =
                    key == "weapon" ? "A plain " + plain.at(key) + " takes its place." : "";
            }
        }
    }

    // Those who are `like` this one would change with it.
    void spare_the_others(const Troop& changed, const std::string& key, Variant& change) const {
        const Battle after = question_.battle(variant_.with(change));
        std::set<std::string> spared{changed.group};
        for (std::size_t index = 0; index < battle_.troops.size(); ++index) {
            const Troop& other = battle_.troops[index];
            if (!spared.insert(other.group).second) {
                continue;
            }
            const std::string value = description_by_key(battle_, other).at(key);
            if (description_by_key(after, after.troops[index]).at(key) != value) {
                change.settings.push_back(fmt::format("{}.{}={}", other.group, key, value));
            }
        }
    }

    void add_modifiers() {
        std::set<std::string> seen;
        for (const ModifierGroup& group : rules_.modifiers) {
            for (const Modifier& modifier : group.modifiers) {
                if (const std::string name = group.name + "." + modifier.name;
                    seen.insert(name).second) {
                    Factor& factor = add(Factor::Kind::modifier, name, {.without = {name}});
                    factor.about = one_line(modifier.origin.about);
                    factor.is_supplied = modifier.origin.basis == "supplied";
                }
            }
        }
    }

    void add_rulings() {
        for (const Option& option : rules_.options) {
            // Whether dice are rolled is a way to ask, and no ruling.
            if (option.origin.basis != "supplied" ||
                rules_.dice_variant.find(option.name) != nullptr) {
                continue;
            }
            const bool is_lent = option.name.find('.') != std::string::npos;
            for (const std::string& other : other_values(option)) {
                Factor& factor = add(
                    Factor::Kind::ruling,
                    fmt::format("{}: {}, not {}", option.name, option.value.text, other),
                    {.options = {(is_lent ? "" : rules_.name + ".") + option.name + "=" + other}});
                factor.subject = option.name;
                factor.about = one_line(option.origin.about);
                factor.is_supplied = true;
            }
        }
    }

    const Question& question_;
    const Variant& variant_;
    const Battle& battle_;
    const Ruleset& rules_;
    Troop plain_;
    std::vector<Factor> factors_;
};

}  // namespace

const Names& factor_kinds() {
    static const Names kinds{"unit", "word", "place", "modifier", "ruling"};
    return kinds;
}

std::vector<Factor> factors_of(const Question& question, const Variant& variant,
                               const Scenario& scenario) {
    return FactorFinder(question, variant, scenario).find();
}

std::vector<const Troop*> leading_troops(const Battle& battle, std::size_t most,
                                         const std::function<bool(const Troop&)>& counts) {
    std::map<std::string, double> men;
    std::vector<const Troop*> firsts;
    for (const Troop& troop : battle.troops) {
        if (counts(troop) && !men.contains(troop.group)) {
            firsts.push_back(&troop);
        }
        men[troop.group] += troop.count;
    }
    std::ranges::stable_sort(firsts, std::greater(),
                             [&](const Troop* troop) { return men[troop->group]; });
    firsts.resize(std::min(firsts.size(), most));
    return firsts;
}

}  // namespace muster
