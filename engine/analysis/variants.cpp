#include "analysis/variants.hpp"

#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

Names numbers_between(double first, double last, double step, const Location& where) {
    const double steps = floor_leniently(std::abs(last - first) / step);
    if (!(step > 0) || steps >= limits::variants) {
        fail(where, "the step must be above 0, and give at most {} values", limits::variants);
    }
    Names values;
    for (int index = 0; index <= steps; ++index) {
        values.push_back(format_number(first + (last < first ? -step : step) * index, 9));
    }
    return values;
}

// All that bears on a battle and is not in its cells.
std::string standing_terms(const Scenario& scenario) {
    const Battle& battle = scenario.battle;
    std::string terms;
    const auto add = [&](const Node& owner, std::initializer_list<const char*> keys) {
        for (const char* key : keys) {
            terms += (owner.find(key) != nullptr ? to_yaml_line(*owner.find(key)) : "") + "\n";
        }
    };
    add(battle.document, {"limit", "field", "words"});
    for (const Node& side : battle.document.find("sides")->items) {
        add(side, {"orders", "wins"});
    }
    for (const Troop& troop : battle.troops) {
        add(troop.entry, {"orders", "arrives", "ranks", "front"});
    }
    for (const Option& option : scenario.rules.options) {
        terms += option.value.text + "\n";
    }
    return terms;
}

}  // namespace

std::vector<Variant> rulesets_to_compare(const Question& question) {
    std::vector<Variant> variants;
    for (const std::string& name : question.rulesets.empty() ? Names{"all"} : question.rulesets) {
        if (name != "all") {
            variants.push_back({name, name});
            continue;
        }
        const Node own = question.battle().ruleset;
        if (!own.is_null()) {
            variants.push_back({own.is_map() ? own.text_of("name") : own.text});
        }
        for (const Listing& listing : question.library.list()) {
            if (listing.compare && !same_key(listing.name, own.text) &&
                find_key(question.rulesets, listing.name) < 0) {
                variants.push_back({listing.name, listing.name});
            }
        }
    }
    return variants;
}

Sweep parse_sweep(const std::string& text) {
    const Location where = Location::of("--vary " + text);
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals + 1 == text.size()) {
        fail(where, "write it as PATH=FIRST..LAST:STEP or PATH=A,B,C");
    }
    Sweep sweep{std::string(trim(text.substr(0, equals)))};
    const std::string values = text.substr(equals + 1);
    const std::size_t dots = values.find("..");
    if (dots == std::string::npos) {
        // Commas inside brackets belong to one value.
        for (const Node& value : parse_flag_value("[" + values + "]", *where.source).items) {
            sweep.values.push_back(value.is_scalar() ? value.text : to_yaml_line(value));
        }
        return sweep;
    }
    const Names rest = split(values.substr(dots + 2), ':');
    const auto number_in = [&](std::string_view part) {
        if (measure().finds_ambiguous(part)) {
            fail(where, reads_two_ways(part));
        }
        return parse_number(part);
    };
    const auto first = number_in(values.substr(0, dots));
    const auto last = number_in(rest[0]);
    const auto step = rest.size() > 1 ? number_in(rest[1]) : 1;
    if (!first || !last || !step || rest.size() > 2) {
        fail(where, "write a range as FIRST..LAST:STEP, such as 20..200:20");
    }
    sweep.values = numbers_between(*first, *last, *step, where);
    return sweep;
}

std::vector<Names> combinations_of(const std::vector<Sweep>& sweeps) {
    std::vector<Names> all{{}};
    for (const Sweep& sweep : sweeps) {
        if (all.size() * sweep.values.size() > limits::variants) {
            fail(Location::of("--vary"), "this makes more than {} variants", limits::variants);
        }
        for (const Names& earlier : std::exchange(all, {})) {
            for (const std::string& value : sweep.values) {
                all.emplace_back(earlier).push_back(sweep.path + "=" + value);
            }
        }
    }
    return all;
}

std::vector<Variant> rulesets_to_sweep(const Question& question, const std::vector<Sweep>& sweeps) {
    const bool own_alone =
        !sweeps.empty() && question.rulesets.empty() && !question.battle().ruleset.is_null();
    return own_alone ? std::vector{Variant()} : rulesets_to_compare(question);
}

std::vector<Variant> variants_of(const Question& question, const std::vector<Sweep>& sweeps) {
    std::vector<Variant> variants;
    for (const Variant& ruleset : rulesets_to_sweep(question, sweeps)) {
        for (const Names& settings : combinations_of(sweeps)) {
            variants.push_back(ruleset.with({.settings = settings}));
        }
    }
    return variants;
}

std::string label_of(const Variant& variant, const Scenario& scenario) {
    return scenario.rules.name + (variant.settings.empty() ? "" : ", ") +
           join(variant.settings, ", ");
}

bool are_alike(const Scenario& one, const Scenario& other) {
    return one.rules.fingerprint == other.rules.fingerprint &&
           one.initial.cells == other.initial.cells && standing_terms(one) == standing_terms(other);
}

}  // namespace muster
