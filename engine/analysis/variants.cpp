#include "analysis/variants.hpp"

#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "rules/loader.hpp"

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
    add(battle.document, {"limit", "field", "words", "without"});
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

struct Candidate {
    Variant variant;
    std::string place;  // empty if it is installed
    Path identity;      // the same however its path was written
};

// `reference` is a name, a path from `beside`, or a house rule written in place.
Candidate candidate_for(const Question& question, const Node& reference, const Path& beside,
                        const std::string& source) {
    const Library& library = question.library;
    if (const auto folder =
            reference.is_map() ? std::nullopt : library.find_ruleset(reference.text)) {
        return {{library.name_of(*folder), source}, "", weakly_canonical(*folder)};
    }
    const std::vector<PrivateRuleset> chain = private_rulesets(reference, beside, library);
    const Node* held = house_rule_named(question.house_rules, reference.text, library);
    const std::string name = !chain.empty()    ? chain.front().name
                             : held != nullptr ? held->text_of("name")
                                               : reference.text;
    if (reference.is_map()) {
        return {{name, source}, "in the battle"};
    }
    const Path path = (beside / reference.text / "").lexically_normal().parent_path();
    const Path place = path.filename() == "ruleset.yaml" ? path.parent_path() : path;
    std::error_code unreadable;
    return {{name, source},
            library.is_trusted(place) ? "" : (place.empty() ? path : place).string(),
            weakly_canonical(Path(".") / place, unreadable)};
}

std::vector<Candidate> candidates_named(const Question& question, const std::string& name) {
    const auto named = [&](const std::string& source) {
        return candidate_for(question, Node::scalar(source), {}, source);
    };
    if (name != "all" && !question.means_its_own(name)) {
        return {named(name)};
    }
    std::vector<Candidate> candidates;
    if (const Node own = question.battle().ruleset; !own.is_null() || name != "all") {
        candidates.push_back(candidate_for(question, own, question.folder, ""));
    }
    for (const Listing& listing : question.library.list()) {
        if (name == "all" && listing.compare && find_key(question.rulesets, listing.name) < 0) {
            candidates.push_back(named(listing.name));
        }
    }
    return candidates;
}

}  // namespace

std::vector<Variant> rulesets_to_compare(const Question& question) {
    std::vector<Candidate> candidates;
    for (const std::string& name : question.rulesets.empty() ? Names{"all"} : question.rulesets) {
        for (Candidate& candidate : candidates_named(question, name)) {
            if (std::ranges::count(candidates, candidate.identity, &Candidate::identity) == 0) {
                candidates.push_back(std::move(candidate));
            }
        }
    }
    std::vector<Variant> variants;
    for (const Candidate& candidate : candidates) {
        std::string& label = variants.emplace_back(candidate.variant).label;
        const auto namesakes = std::ranges::count_if(candidates, [&](const Candidate& other) {
            return same_key(other.variant.label, label);
        });
        if (!candidate.place.empty() && (namesakes > 1 || question.library.find_ruleset(label))) {
            label += " (" + candidate.place + ")";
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
    std::vector<Variant> variants = rulesets_to_compare(question);
    variants.resize(own_alone ? 1 : variants.size());
    return variants;
}

std::vector<Variant> variants_of(const Question& question, const std::vector<Sweep>& sweeps) {
    std::vector<Variant> variants;
    for (const Variant& ruleset : rulesets_to_sweep(question, sweeps)) {
        for (const Names& settings : combinations_of(sweeps)) {
            variants.push_back(with_values(ruleset, settings));
        }
    }
    return variants;
}

Variant with_values(const Variant& ruleset, const Names& settings) {
    Variant variant = ruleset.with({.settings = settings});
    variant.label += (settings.empty() ? "" : ", ") + join(settings, ", ");
    return variant;
}

bool descends_from(const Ruleset& heir, const Ruleset& ancestor) {
    if (ancestor.layers.size() >= heir.layers.size() ||
        !std::equal(ancestor.layers.begin(), ancestor.layers.end(), heir.layers.begin())) {
        return false;
    }
    // An installed ruleset is written as its name alone, and the others in full.
    const Node* parent = &heir.portable;
    for (std::size_t layers = heir.layers.size();
         layers > ancestor.layers.size() && parent->is_map(); --layers) {
        parent = parent->find("extends");
    }
    return parent->is_map() ? to_yaml_line(*parent) == to_yaml_line(ancestor.portable)
                            : !ancestor.portable.is_map();
}

bool are_alike(const Scenario& one, const Scenario& other) {
    return one.rules.fingerprint == other.rules.fingerprint &&
           one.initial.cells == other.initial.cells && standing_terms(one) == standing_terms(other);
}

}  // namespace muster
