#include "analysis/pairings.hpp"

#include "battle/roster.hpp"
#include "input/yaml.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

Node side_of_one(const std::string& side, Contingent men) {
    const Location where = men.type != nullptr ? men.type->where : Location();
    Node unit = Node::map(where);
    unit.set("name", Node::of_text(side + " " + (men.type != nullptr ? men.type->name : "men")));
    if (men.type != nullptr) {
        unit.set("like", *men.type->entry.find("name"));
    }
    unit.set("count", Node::of_number(men.count));
    Node army = Node::map(where);
    army.set("name", Node::of_text(side));
    army.set("units", Node::list()).items.push_back(std::move(unit));
    return army;
}

}  // namespace

Node two_plain_men() {
    return parse_yaml(
        "[{name: Blue, units: [{name: (blue), count: 1}]},"
        " {name: Red, units: [{name: (red), count: 1}]}]",
        "");
}

Question roster_question(const Path& roster, const Library& library, const Node& columns) {
    std::vector<Diagnostic> warnings;
    Node document = load_roster(roster, library, warnings, columns);
    document.erase("kind");
    document.set("sides", two_plain_men());
    Question question(library, std::move(document), roster.parent_path(), roster.stem());
    question.warnings = std::move(warnings);
    return question;
}

std::vector<Troop> listed_types(const Question& roster, const Variant& variant) {
    const Node* listed = roster.kinds.empty() ? roster.document.find("types") : nullptr;
    std::set<std::string> names(roster.kinds.begin(), roster.kinds.end());
    for (const Node& type : listed != nullptr ? listed->as_list() : std::span<const Node>()) {
        names.emplace(trim(type.text_of("name")));
    }
    std::vector<Troop> types = roster.battle(variant).types;
    std::erase_if(types, [&](const Troop& type) { return !names.contains(type.name); });
    return types;
}

std::vector<Troop> types_to_pair(const Question& roster, const Variant& variant,
                                 const Names& named) {
    std::vector<Troop> types = listed_types(roster, variant);
    Names known;
    std::ranges::transform(types, std::back_inserter(known), &Troop::name);
    std::set<std::string> wanted;
    for (const std::string& given : named) {
        for (const std::string& name :
             find_key(known, given) < 0 ? split(given, ',') : Names{given}) {
            wanted.insert(
                known[Node::scalar(name, Location::of("--type")).as_choice(known, "type")]);
        }
    }
    std::erase_if(
        types, [&](const Troop& type) { return !wanted.empty() && !wanted.contains(type.name); });
    if (types.size() < 2 || types.size() > limits::types_in_a_matrix) {
        fail(roster.document.where, "this needs 2 to {} \"types\", and has {}; --type picks some",
             limits::types_in_a_matrix, types.size());
    }
    return types;
}

double usual_count(const Troop& type) {
    return type.entry.find("count") != nullptr ? type.count : men_in_a_matrix;
}

ScenarioPtr duel_of(const Question& roster, const Variant& variant, Contingent first,
                    Contingent second) {
    Question duel = roster;
    duel.document.set("sides", Node::list()).items = {side_of_one("Blue", first),
                                                      side_of_one("Red", second)};
    return duel.prepared(variant);
}

std::vector<std::pair<std::size_t, std::size_t>> pairs_below(std::size_t size) {
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (std::size_t first = 0; first < size; ++first) {
        for (std::size_t second = first + 1; second < size; ++second) {
            pairs.emplace_back(first, second);
        }
    }
    return pairs;
}

}  // namespace muster
