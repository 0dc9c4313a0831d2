#include "serve/outline.hpp"

#include "analysis/sheets.hpp"
#include "battle/head_counts.hpp"
#include "battle/roster.hpp"
#include "battle/spreadsheet.hpp"
#include "battle/troop_reader.hpp"
#include "input/csv.hpp"
#include "input/edits.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster::serve {
namespace {

class Describer {
public:
    explicit Describer(const Draft& draft)
        : likeness_(draft.likeness()), counts_(draft.document.find("count_seed")) {
        battle_.vocabulary = draft.vocabulary();
    }

    const Vocabulary& vocabulary() const { return battle_.vocabulary; }

    // As far as it can be read.
    Json describe(const Node& entry, EntryKind kind, Diagnostics&& problems = {}) {
        return describe(entry, kind, problems);
    }

    Json describe(const Node& entry, EntryKind kind, Diagnostics& problems) {
        Json json{{"inherited", Json::object()}, {"description", ""}, {"count", nullptr}};
        problems.attempt([&] {
            json["inherited"] = json_of(likeness_.inherited_by(entry).entry);
            Resolved resolved = likeness_.resolve(entry);
            resolved.entry.erase("copies");
            counts_.settle(resolved.entry, kind == EntryKind::type);
            const Troop troop = read_troops(resolved, kind, battle_.vocabulary, problems).front();
            json["description"] = description_of(battle_, troop);
            json["count"] = troop.hero || resolved.entry.find("count") != nullptr
                                ? json_number(troop.count)
                                : Json();
        });
        return json;
    }

private:
    Likeness likeness_;
    HeadCounts counts_;
    Battle battle_;
};

Json kind_json(const WordKind& kind, const Node& file) {
    Json json{{"name", kind.name}, {"numbers", Json::array()}, {"words", Json::array()}};
    for (const std::string& number : kind.numbers) {
        const bool is_flag = file.find("flags")->find(number) != nullptr;
        const Node& about = *file.find(is_flag ? "flags" : "numbers");
        const Node* own = about.find(kind.name + "." + number);
        json["numbers"].push_back({{"name", number},
                                   {"about", own != nullptr ? own->text : about.text_of(number)},
                                   {"flag", is_flag}});
    }
    for (std::size_t word = 0; word < kind.words.size(); ++word) {
        static const Names sources{"main", "usual", "ruleset", "battle"};
        Json numbers = Json::object();
        for (std::size_t which = 0; which < kind.numbers.size(); ++which) {
            numbers[kind.numbers[which]] = json_number(kind.values[word][which]);
        }
        json["words"].push_back({{"name", kind.words[word]},
                                 {"from", sources[static_cast<int>(kind.sources[word])]},
                                 {"numbers", std::move(numbers)}});
    }
    return json;
}

// Headings that are ours are read as they stand, and the first gives the names if none does.
Node usual_columns(const std::vector<Node>& headings, const Names& rulesets) {
    Node columns = Node::map();
    const bool has_names =
        std::ranges::count(headings, "name", [](const Node& it) { return fold_key(it.text); }) > 0;
    for (const Node& heading : headings) {
        const int key = find_key(type_keys, heading.text);
        const bool is_a_stat =
            is_stat(heading.text) && find_key(rulesets, split(heading.text, '.')[0]) >= 0;
        columns.set(heading.text, !has_names && columns.items.empty() ? Node::scalar("name")
                                  : key >= 0                          ? Node::scalar(type_keys[key])
                                  : is_a_stat                         ? heading
                                                                      : Node());
    }
    return columns;
}

}  // namespace

Json troops_json(Draft& draft) {
    Describer describer(draft);
    Json troops = Json::array();
    for (const DraftEntry& entry : entries_of(draft.document)) {
        if (entry.kind != DraftEntry::Kind::side && !entry.is_place()) {
            troops.push_back(describer.describe(*entry.node, entry.kind == DraftEntry::Kind::hero
                                                                 ? EntryKind::hero
                                                             : entry.is_troop() ? EntryKind::unit
                                                                                : EntryKind::type));
        }
    }
    return troops;
}

Json vocabulary_json(Draft& draft) {
    // A type is described by itself, whatever the units are called.
    draft.document.erase("sides");
    Describer describer(draft);
    Json json{{"words", Json::object()}, {"types", Json::array()}, {"orders", standard_orders()}};
    const Node file = load_yaml(draft.library->share() / "rulesets/vocabulary.yaml");
    for (const WordKind& kind : describer.vocabulary().kinds) {
        json["words"][kind.name] = kind.words;
        json["kinds"].push_back(kind_json(kind, file));
    }
    const auto add_types = [&](Node& roster, const Json& from) {
        for (const Node& type : items_under(&roster, "types")) {
            Json& added = json["types"].emplace_back(
                Json{{"name", type.text_of("name")}, {"from", from}, {"entry", json_of(type)}});
            added.update(describer.describe(type, EntryKind::type));
        }
    };
    add_types(draft.brought, "file");
    add_types(draft.document, "file");
    for (Node& roster : shipped_rosters(*draft.library)) {
        const Path folder = Path(*roster.where.source).parent_path();
        add_types(roster,
                  exists(folder / "ruleset.yaml") ? Json(folder.filename().string()) : Json());
    }
    return json;
}

Json spreadsheet_json(const Draft& draft, const std::string& text, const Path& name, Node columns) {
    constexpr std::size_t most_samples = 3;
    check_text(text, Location::of(name));
    const Names rulesets = draft.library->ruleset_names();
    const Records records = parse_csv(text, name, "name");
    const Node usual = usual_columns(records.headings, rulesets);
    columns = columns.is_null() ? usual : columns;
    Json json{{"columns", json_of(columns)},
              {"keys", type_keys},
              {"headings", Json::array()},
              {"types", Json::array()}};
    for (const Node& heading : usual.items) {
        Names samples;
        for (auto row = records.rows.begin();
             row != records.rows.end() && samples.size() < most_samples; ++row) {
            if (const Node* cell = row->find(heading.key)) {
                samples.push_back(cell->text);
            }
        }
        json["headings"].push_back(
            {{"name", heading.key}, {"usual", json_of(heading)}, {"samples", samples}});
    }
    std::vector<Diagnostic> problems;
    try {
        Columns reading(columns, rulesets, true);
        std::vector<Aside> asides;
        Draft listing = draft;
        listing.document.erase("sides");
        const Node& types =
            listing.document.set("types", read_spreadsheet(text, name, reading, asides));
        std::ranges::transform(asides, std::back_inserter(problems), &Aside::warning);
        Describer describer(listing);
        Diagnostics found;
        for (const Node& type : types.items) {
            json["types"].emplace_back(describer.describe(type, EntryKind::type, found))["name"] =
                type.text_of("name");
        }
        json["warnings"] = json_of(std::exchange(problems, {}));
        found.throw_errors();
    } catch (const InputError& error) {
        problems = error.problems();
    }
    json["problems"] = json_of(problems);
    return json;
}

}  // namespace muster::serve
