#include "battle/roster.hpp"

#include "battle/spreadsheet.hpp"
#include "battle/vocabulary.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace muster {
namespace {

std::span<const Node> types_in(const Node& roster) {
    const Node* types = roster.find("types");
    return types != nullptr ? types->as_list() : std::span<const Node>();
}

std::set<std::string> shipped_type_names(const Library& library) {
    std::set<std::string> names;
    for (const Node& roster : shipped_rosters(library)) {
        for (const Node& type : types_in(roster)) {
            names.insert(fold_key(type.text_of("name")));
        }
    }
    return names;
}

void gather_texts(const Node& node, std::string_view key, std::set<std::string>& found) {
    if (node.folded_key == key) {
        found.insert(fold_key(node.text));
    }
    for (const Node& item : node.items) {
        gather_texts(item, key, found);
    }
}

struct Inclusion {
    Node file;
    Node columns;
};

Inclusion inclusion_of(const Node& item) {
    if (!item.is_map()) {
        return {item};
    }
    Diagnostics problems;
    Fields fields(item, "an include", problems);
    const Node* file = fields.require("file");
    const Node* columns = fields.find("columns");
    fields.reject_unread();
    problems.throw_errors();
    return {*file, columns != nullptr ? *columns : Node()};
}

// The file itself; or, where columns are given, the one list of objects in it.
const Node* records_in(const Node& file, const Node& columns) {
    if (file.is_list() || columns.is_null()) {
        return file.is_list() ? &file : nullptr;
    }
    const auto is_records = [](const Node& it) {
        return it.is_list() && !it.items.empty() && it.items[0].is_map();
    };
    if (std::ranges::count_if(file.items, is_records) != 1 || file.find("words") != nullptr ||
        file.find("include") != nullptr) {
        fail(columns.where, "columns are for a CSV or a list of objects, and {} is neither",
             Location{file.where.source}.text());
    }
    return &*std::ranges::find_if(file.items, is_records);
}

class Gatherer {
public:
    explicit Gatherer(const Library& library) : library_(library) {}

    void gather(Node& document, const Path& folder) {
        const Node* listed = document.find("include");
        if (listed == nullptr) {
            return;
        }
        const Node includes = *listed;
        document.erase("include");
        const auto names = includes.as_list();
        for (const Node& item : std::views::reverse(names)) {
            const auto [name, columns] = inclusion_of(item);
            const Path file = library_.reach(folder, name);
            std::error_code unreadable;
            if (!is_regular_file(file, unreadable)) {
                fail(name.where, "there is no file {}", file.string());
            }
            if (std::ranges::count(open_, canonical(file)) > 0) {
                fail(name.where, "{} includes itself", in_quotes(name.text));
            }
            if (!read_.insert(canonical(file)).second) {
                continue;
            }
            bytes_ += file_size(file);
            if (read_.size() > limits::files_included || bytes_ > limits::file_bytes) {
                fail(name.where, "the files included pass the limit of {} files or {} bytes",
                     limits::files_included, format_count(limits::file_bytes));
            }
            absorb(document, load(file, columns));
        }
    }

    Node load(const Path& file, const Node& columns = {}) {
        if (is_spreadsheet(file)) {
            return listed(file, nullptr, columns);
        }
        Node roster = load_yaml(file);
        if (const Node* records = records_in(roster, columns)) {
            return listed(file, records, columns);
        }
        Diagnostics problems;
        Fields fields(roster, "a roster", problems);
        fields.expect_format("roster");
        for (const char* key : {"name", "about", "include", "words", "types"}) {
            fields.find(key);
        }
        fields.reject_unread();
        problems.throw_errors();
        open_.push_back(canonical(file));
        gather(roster, file.parent_path());
        open_.pop_back();
        return roster;
    }

    // A row that was set aside is a type after all, if a `like` can mean nothing else.
    std::vector<Diagnostic> settle_asides(Node& document) {
        if (asides_.empty()) {
            return warnings_;
        }
        std::set<std::string> wanted;
        std::set<std::string> taken = shipped_type_names(library_);
        gather_texts(document, "like", wanted);
        for (const Node& type : types_in(document)) {
            taken.insert(fold_key(type.text_of("name")));
        }
        std::vector<Diagnostic> warnings = warnings_;
        Node meant = Node::map();
        Node& types = meant.set("types", Node::list());
        for (const Aside& aside : asides_) {
            const std::string name = fold_key(aside.type.text_of("name"));
            if (wanted.contains(name) && taken.insert(name).second) {
                types.items.push_back(aside.type);
            } else if (warnings.size() < limits::errors_reported) {
                warnings.push_back(aside.warning);
            }
        }
        absorb(document, meant);
        return warnings;
    }

private:
    // With no `records`, the file is a spreadsheet.
    Node listed(const Path& file, const Node* records, const Node& map) {
        Columns columns(map, library_.ruleset_names(), records == nullptr);
        Node roster = Node::map(Location::of(file));
        roster.set("types", records != nullptr
                                ? read_records(*records, columns)
                                : read_spreadsheet(read_text(file), file, columns, asides_));
        if (const auto warning = columns.warning(roster.where)) {
            warnings_.push_back(*warning);
        }
        return roster;
    }

    const Library& library_;
    std::vector<Aside> asides_;
    std::vector<Diagnostic> warnings_;
    std::vector<Path> open_;
    std::set<Path> read_;
    std::uintmax_t bytes_ = 0;
};

}  // namespace

void absorb(Node& document, const Node& roster) {
    if (const Node* words = roster.find("words")) {
        Node merged = *words;
        for (const Node& kind : document.branch("words").as_map()) {
            merged.branch(kind.key).overlay(kind);
        }
        document.set("words", std::move(merged));
    }
    if (const Node* types = roster.find("types")) {
        Node merged = Node::list(types->where);
        std::set<std::string> own_names;
        if (const Node* own = document.find("types")) {
            for (const Node& type : own->as_list()) {
                own_names.insert(fold_name(merged.items.emplace_back(type).text_of("name")));
            }
        }
        std::vector<Node> inherited;
        std::ranges::copy_if(
            types->as_list(), std::back_inserter(inherited),
            [&](const Node& type) { return !own_names.contains(fold_name(type.text_of("name"))); });
        merged.items.insert(merged.items.begin(), inherited.begin(), inherited.end());
        document.set("types", std::move(merged));
    }
}

std::vector<Diagnostic> gather_includes(Node& document, const Path& folder,
                                        const Library& library) {
    Gatherer gatherer(library);
    gatherer.gather(document, folder);
    return gatherer.settle_asides(document);
}

Node load_roster(const Path& file, const Library& library, std::vector<Diagnostic>& warnings,
                 const Node& columns) {
    Gatherer gatherer(library);
    Node roster = gatherer.load(file, columns);
    std::ranges::move(gatherer.settle_asides(roster), std::back_inserter(warnings));
    return roster;
}

Node troops_of(const std::vector<PrivateRuleset>& rulesets, const Library& library) {
    Node troops = Node::map();
    for (const PrivateRuleset& ruleset : rulesets) {
        if (ruleset.troops) {
            absorb(troops, Gatherer(library).load(*ruleset.troops));
        }
        if (!ruleset.words.is_null()) {
            Node roster = Node::map();
            roster.set("words",
                       Vocabulary::shipped(library).new_among(ruleset.words, ruleset.name));
            absorb(troops, roster);
        }
    }
    if (Node* types = troops.find("types")) {
        const std::set<std::string> shipped = shipped_type_names(library);
        std::erase_if(types->items, [&](const Node& type) {
            return shipped.contains(fold_key(type.text_of("name")));
        });
    }
    return troops;
}

std::vector<Node> shipped_rosters(const Library& library) {
    std::vector<Path> folders = library.ruleset_folders();
    folders.insert(folders.begin(), library.share() / "rulesets");
    std::vector<Node> rosters;
    Diagnostics ignored;
    for (const Path& folder : folders) {
        if (exists(folder / "troops.yaml")) {
            ignored.attempt([&] {
                Node roster = Gatherer(library).load(folder / "troops.yaml");
                roster.set("types", roster.find("types") ? *roster.find("types") : Node::list());
                rosters.push_back(std::move(roster));
            });
        }
    }
    return rosters;
}

}  // namespace muster
