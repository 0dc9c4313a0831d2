#include "campaign/campaign.hpp"

#include "battle/roster.hpp"
#include "compile/prepare.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"
#include "rules/loader.hpp"
#include "table/save.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

// What belongs to one battle, and not to the troops.
const Names keys_of_the_field{"at", "facing", "inside", "hidden", "arrives", "orders"};

void merge_options(Node& options, const Node& more) {
    for (const Node& ruleset : more.as_map()) {
        options.branch(ruleset.key).overlay(ruleset);
    }
}

Node roster_side(Node side) {
    side.erase("wins");
    for (const char* key : {"units", "heroes"}) {
        if (const Node* listed = side.find(key)) {
            Node list = Node::list();
            for (Node entry : listed->as_list()) {
                std::ranges::for_each(keys_of_the_field,
                                      [&](const std::string& each) { entry.erase(each); });
                list.items.push_back(std::move(entry));
            }
            side.set(key, std::move(list));
        }
    }
    return side;
}

// Where the line of this number starts.
std::size_t offset_of_line(std::string_view text, int line) {
    std::size_t offset = 0;
    while (--line > 0) {
        offset = text.find_first_of("\r\n", offset);
        offset += text.substr(offset).starts_with("\r\n") ? 2 : 1;
    }
    return offset;
}

}  // namespace

Campaign::Campaign(std::string text, Path file, const Library& library)
    : text_(std::move(text)), file_(std::move(file)), library_(library.for_stored_rules()) {
    const Node document = parse_yaml(text_, file_);
    Diagnostics problems;
    Fields fields(document, "a campaign", problems);
    fields.expect_format("campaign");
    if (document.find("kind") == nullptr) {
        problems.error(document.where,
                       "this is not a campaign; \"muster campaign new\" starts one");
    }
    problems.throw_errors();
    name_ = fields.text("name", file_.stem());
    fields.text("about");
    fields.with("options", [&](const Node& options) { merge_options(options_, options); });
    if (const Node* ruleset = fields.require("ruleset")) {
        ruleset_ = *ruleset;
    }
    roll_.roster = Node::map(document.where);
    for (const char* key : {"include", "words", "types", "sides"}) {
        fields.with(key, [&](const Node& part) { roll_.roster.set(key, part); });
    }
    warnings_ = gather_includes(roll_.roster, file_.parent_path(), library);
    absorb(roll_.roster,
           troops_of(private_rulesets(ruleset_, file_.parent_path(), library), library));
    roll_.roster = read_battle(roll_.roster, {}, library).document;
    if (document.items.back().folded_key != "history") {
        problems.error(
            document.items.back().key_where,
            "a campaign ends with its \"history\"; this file is cut short, or has keys after it");
    }
    fields.each_item("history", [&](const Node& entry) { take(entry, problems); });
    fields.reject_unread();
    problems.throw_errors();
    in_camp(roll_, library);
}

Campaign Campaign::open(const Path& file, const Library& library) {
    return {read_text(file), file, library};
}

Campaign Campaign::begin(const Scenario& scenario, const Path& file, const Library& library) {
    const Node battle = self_contained(scenario);
    Node document = parse_yaml("{muster: 1, kind: campaign}", file);
    document.set("name", Node::of_text(file.stem()));
    for (const char* key : {"ruleset", "options", "words", "types"}) {
        if (const Node* part = battle.find(key)) {
            document.set(key, *part);
        }
    }
    for (Node& type :
         document.find("types") ? std::span(document.find("types")->items) : std::span<Node>()) {
        type.erase("orders");
    }
    std::ranges::transform(battle.find("sides")->items,
                           std::back_inserter(document.set("sides", Node::list()).items),
                           roster_side);
    return {
        "# The ruleset and the armies as the campaign began. Edit them freely, and add "
        "comments.\n" +
            to_yaml(document) +
            "\n# Muster adds to the end. A unit's present state is in the last entry that names "
            "it.\nhistory:\n",
        file, library};
}

void Campaign::enlist(const Node& side, const Node& recruit, bool is_hero) {
    Node& sides = *roll_.roster.find("sides");
    Node& army = sides.items[side.as_choice(
        {sides.items[0].text_of("name"), sides.items[1].text_of("name")}, "side")];
    army.append(is_hero ? "heroes" : "units", recruit);
}

void Campaign::take(const Node& entry, Diagnostics& problems) {
    Fields fields(entry, "an entry of the history", problems);
    int deeds = 0;
    const auto deed = [&](const char* key, const std::function<void(const Node&)>& use) {
        deeds += fields.find(key) != nullptr ? 1 : 0;
        fields.with(key, use);
    };
    deed("fought", [&](const Node&) { days_since_battle_ = 0; });
    deed("rested", [&](const Node& days) {
        const auto count = static_cast<int>(days.as_number({1, limits::days, true}));
        day_ += count;
        days_since_battle_ += count;
    });
    deed("switched", [&](const Node& ruleset) { ruleset_ = ruleset; });
    deed("recruited", [&](const Node& recruit) {
        const bool is_hero = fields.flag("hero");
        if (const Node* side = recruit.is_map() ? fields.require("side") : nullptr) {
            enlist(*side, recruit, is_hero);
        }
    });
    fields.with("options", [&](const Node& options) { merge_options(options_, options); });
    fields.with("troops", [&](const Node& troops) { absorb(roll_.roster, troops); });
    fields.with("units", [&](const Node& units) { roll_.units.overlay(units); });
    for (const char* key :
         {"day", "ruleset", "seed", "id", "winner", "end", "rounds", "men", "about"}) {
        fields.find(key);
    }
    fields.reject_unread();
    if (deeds != 1) {
        fail(entry.where,
             "an entry has one of \"fought\", \"rested\", \"switched\" or \"recruited\"");
    }
    history_.push_back(entry);
}

std::vector<Diagnostic> Campaign::warnings() const {
    std::vector<Diagnostic> all = warnings_;
    // A ruleset that cannot be loaded fails the commands that need it, and not those that mend it.
    Diagnostics().attempt([&] {
        if (ruleset_.is_map()) {
            std::ranges::copy(
                prepare_empty(load_ruleset(ruleset_, file_.parent_path(), library_), library_)
                    ->rules.warnings,
                std::back_inserter(all));
        }
    });
    return all;
}

Node Campaign::under_its_rules(Node battle) const {
    battle.set("ruleset", load_ruleset(ruleset_, file_.parent_path(), library_).portable);
    merge_options(battle.branch("options"), options_);
    return battle;
}

ScenarioPtr Campaign::camp(const Node* ruleset) const {
    Battle battle = in_camp(roll_, library_);
    battle.name = name_;
    battle.folder = file_.parent_path();
    battle.ruleset = ruleset != nullptr ? *ruleset : ruleset_;
    battle.options = options_;
    Ruleset rules = ruleset_for(battle, library_);
    return prepare(std::move(battle), std::move(rules), library_);
}

Campaign Campaign::with(const Node& entry) const {
    Node dated = Node::map();
    dated.set("day", Node::of_number(day_));
    dated.overlay(entry);
    // Each unit gets a line of its own, and the entry the indentation of those before it.
    const std::size_t dash = history_.empty() ? 2 : std::max(history_.back().where.column, 3) - 3;
    std::string added = text_.ends_with('\n') || text_.ends_with('\r') ? "" : "\n";
    const char* lead = "- ";
    const auto add_line = [&](const char* before, const Node& node, bool with_value) {
        added +=
            fmt::format("{:{}}{}{}:{}\n", "", dash, before, to_yaml_line(Node::of_text(node.key)),
                        with_value ? " " + to_yaml_line(node) : "");
    };
    for (const Node& item : dated.items) {
        const bool is_long = item.key == "units" && !item.items.empty();
        add_line(std::exchange(lead, "  "), item, !is_long);
        for (const Node& unit : is_long ? item.as_map() : std::span<const Node>()) {
            add_line("    ", unit, true);
        }
    }
    added = with_line_ends_of(text_, added);
    check_text(text_ + added, Location::of(file_));
    Node listed;
    if (!Diagnostics().attempt([&] { listed = parse_yaml(text_ + added, file_).items.back(); }) ||
        listed.items.size() != history_.size() + 1) {
        fail(Location::of(file_),
             "\"history\" must be a list with a dash before each entry, or have nothing after its "
             "colon");
    }
    return {text_ + added, file_, library_};
}

Campaign Campaign::without_last_entry() const {
    if (history_.empty()) {
        fail(Location::of(file_), "the history has no entry to undo");
    }
    const std::size_t cut = offset_of_line(text_, history_.back().where.line);
    std::string kept = text_.substr(0, cut);
    for (const std::string& line : split(with_plain_line_ends(text_.substr(cut)), '\n')) {
        kept += line.starts_with('#') ? with_line_ends_of(text_, line + "\n") : "";
    }
    Campaign shorter(kept, file_, library_);
    if (shorter.history_.size() + 1 != history_.size()) {
        fail(history_.back().where,
             "this entry does not start a line of its own; remove it by hand");
    }
    return shorter;
}

std::string summary_of(const Node& entry) {
    const auto name_in = [&](const char* key) {
        return entry.find(key)->is_map() ? entry.find(key)->text_of("name") : entry.text_of(key);
    };
    if (entry.find("fought") != nullptr) {
        const std::string winner = entry.text_of("winner");
        return fmt::format("Fought {}: {}.", name_in("fought"),
                           winner.empty() ? "a draw" : "victory for " + winner);
    }
    if (const Node* days = entry.find("rested")) {
        return fmt::format("Rested for {}.", counted(days->as_number(), "day"));
    }
    if (entry.find("switched") != nullptr) {
        return fmt::format("Switched to {}.", name_in("switched"));
    }
    return entry.find("men") != nullptr
               ? fmt::format("Recruited {} for {}.", entry.text_of("men"), name_in("recruited"))
               : fmt::format("Recruited {}.", name_in("recruited"));
}

}  // namespace muster
