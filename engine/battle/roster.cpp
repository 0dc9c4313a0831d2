#include "battle/roster.hpp"

#include "input/csv.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace muster {
namespace {

// A column headed RULESET.ATTRIBUTE is a stat.
Node roster_of_sheet(const Path& file) {
    Node types = parse_csv(read_text(file), file, "name");
    for (Node& type : types.items) {
        for (const Node& cell : std::exchange(type.items, {})) {
            const Names path = split(cell.key, '.');
            if (path.size() == 1) {
                const bool is_remark = find_key({"notes", "remarks", "comments"}, cell.key) >= 0;
                type.set(is_remark ? "about" : cell.key, cell);
                continue;
            }
            Node& stats = type.branch("stats").branch(path[path.size() - 2]);
            stats.key_where = cell.key_where;
            stats.set(path.back(), cell);
        }
    }
    Node roster = Node::map(types.where);
    roster.set("types", std::move(types));
    return roster;
}

// What the document defines itself comes later, and wins.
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
        for (const Node& name : std::views::reverse(names)) {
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
            absorb(document, load(file));
        }
    }

    Node load(const Path& file) {
        const std::string extension = fold_key(file.extension().string());
        if (extension == ".csv" || extension == ".tsv") {
            return roster_of_sheet(file);
        }
        Node roster = load_yaml(file);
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

private:
    const Library& library_;
    std::vector<Path> open_;
    std::set<Path> read_;
    std::uintmax_t bytes_ = 0;
};

}  // namespace

void gather_includes(Node& document, const Path& folder, const Library& library) {
    Gatherer(library).gather(document, folder);
}

Node load_roster(const Path& file, const Library& library) {
    return Gatherer(library).load(file);
}

std::vector<Node> shipped_rosters(const Library& library) {
    std::vector<Path> folders = library.ruleset_folders();
    folders.insert(folders.begin(), library.share() / "rulesets");
    std::vector<Node> rosters;
    Diagnostics ignored;
    for (const Path& folder : folders) {
        if (exists(folder / "troops.yaml")) {
            ignored.attempt([&] {
                Node roster = load_roster(folder / "troops.yaml", library);
                roster.set("types", roster.find("types") ? *roster.find("types") : Node::list());
                rosters.push_back(std::move(roster));
            });
        }
    }
    return rosters;
}

}  // namespace muster
