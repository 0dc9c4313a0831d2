#include "campaign/campaign.hpp"

#include "battle/roster.hpp"
#include "campaign/camp.hpp"
#include "campaign/founding.hpp"
#include "compile/carrier.hpp"
#include "compile/prepare.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"
#include "rules/loader.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

// "armor mail", "no shield", "leads Archers and Levy", "tactics 14 under RULESET"
std::string change_text(const Node& setting) {
    const Names path = split(setting.key, '.');
    const bool is_a_stat = path.size() > 2 && same_key(path[0], "stats");
    const std::string key =
        is_a_stat ? join(Names(path.begin() + 2, path.end()), " ") : setting.key;
    const bool is_a_switch = find_key({"shield", "general"}, key) >= 0;
    Names values;
    for (const Node& value : setting.as_list()) {
        values.push_back(value.is_scalar() ? value.text : to_yaml_line(value));
    }
    const std::string text = values.empty() || (is_a_switch && parse_bool(setting.text) == false)
                                 ? "no " + key
                             : is_a_switch ? key
                                           : key + " " + list_in_words(values);
    return is_a_stat ? text + " under " + path[1] : text;
}

std::string changes_text(const Node& settings) {
    Names parts;
    std::ranges::transform(settings.items, std::back_inserter(parts), change_text);
    return join(parts, ", ");
}

}  // namespace

Campaign::Campaign(std::string text, Path file, const Library& library, bool ends_in_news)
    : file_(std::move(file)), library_(library.for_stored_rules()) {
    const auto read = std::make_shared<Read>();
    read->text = std::move(text);
    const Node& document = read->document = parse_campaign(read->text, file_);
    Diagnostics problems;
    Fields fields(document, "a campaign", problems);
    fields.expect_format("campaign");
    if (document.find("kind") == nullptr) {
        problems.error(document.where,
                       "this is not a campaign; \"muster campaign new\" starts one");
    }
    problems.throw_errors();
    read->name = fields.text("name", file_.stem());
    fields.text("about");
    fields.require("ruleset");
    fields.require("sides");
    for (const char* key : {"options", "include", "words", "types", "history"}) {
        fields.find(key);
    }
    if (document.items.back().folded_key != "history") {
        problems.error(
            document.items.back().key_where,
            "a campaign ends with its \"history\"; this file is cut short, or has keys after it");
    }
    fields.reject_unread();
    problems.throw_errors();
    read->annals = read_annals(document, file_.parent_path(), ends_in_news, library, problems);
    problems.throw_errors();
    read->camp = read_battle(camp_document(read->annals.armies, document.where), {}, library);
    read_ = read;
}

Campaign Campaign::open(const Path& file, const Library& library) {
    return {read_text(file, limits::save_bytes), file, library};
}

Campaign Campaign::begin(const Scenario& scenario, const Path& file, const Library& library) {
    Node document = parse_yaml("{muster: 1, kind: campaign}", file);
    document.set("name", Node::of_text(file.stem()));
    document.overlay(founding_roster(scenario, library));
    return {
        "# The ruleset and the armies as the campaign began. Edit them freely, and add "
        "comments.\n" +
            to_yaml(document) +
            "\n# Muster adds to the end. A unit's present state is in the last entry that names "
            "it.\nhistory:\n",
        file, library};
}

std::string Campaign::version() const {
    return fmt::format("{}-{:016x}", history().size(), hash_text(text()));
}

std::vector<Diagnostic> Campaign::warnings() const {
    std::vector<Diagnostic> all = annals().warnings;
    // A ruleset that cannot be loaded fails the commands that need it, and not those that mend it.
    Diagnostics().attempt([&] {
        if (annals().ruleset.is_map()) {
            std::ranges::copy(
                prepare_empty(load_ruleset(annals().ruleset, file_.parent_path(), library_),
                              library_)
                    ->rules.warnings,
                std::back_inserter(all));
        }
    });
    return all;
}

void Campaign::put_under_its_rules(Question& question) const {
    Node& battle = question.document;
    if (const Node* own = battle.find("ruleset")) {
        absorb(battle, troops_of(private_rulesets(*own, question.folder, library_), library_));
    }
    const Node& ruleset = annals().ruleset;
    battle.set("ruleset", ruleset.is_scalar() && library_.find_ruleset(ruleset.text)
                              ? ruleset
                              : load_ruleset(ruleset, file_.parent_path(), library_).portable);
    overlay_each(battle.branch("options"), annals().options);
    absorb(battle, armies().troops);
    if (const Node* words = armies().troops.find("words")) {
        overlay_each(battle.branch("words"), *words);
    }
    question.house_rules = annals().house_rules;
}

ScenarioPtr Campaign::camp(const Node* ruleset) const {
    if (ruleset == nullptr && camp_) {
        return camp_;
    }
    Battle battle = encamped();
    battle.name = name();
    battle.folder = file_.parent_path();
    battle.ruleset = ruleset != nullptr ? *ruleset : annals().ruleset;
    battle.options = annals().options;
    Ruleset rules = ruleset_for(battle, library_);
    Carrier carrier(library_, annals().house_rules);
    const ScenarioPtr made = prepare(std::move(battle), std::move(rules), library_, &carrier);
    return ruleset == nullptr ? camp_ = made : made;
}

bool Campaign::counts_men(const std::string& ruleset, const std::string& attribute) const {
    const auto [known, is_new] = counting_men_.try_emplace(fold_key(ruleset));
    if (is_new) {
        const Node* held = house_rule_named(annals().house_rules, ruleset, library_);
        Diagnostics().attempt([&, &names = known->second] {
            const Ruleset rules =
                load_ruleset(held != nullptr ? *held : Node::scalar(ruleset), {}, library_);
            for (const Attribute& each : rules.attributes) {
                if (each.adds_up) {
                    names.push_back(each.name);
                }
            }
        });
    }
    return find_key(known->second, attribute) >= 0;
}

Node Campaign::share_of(const Node& lasting, double share) const {
    Node part = lasting;
    for (Node& ruleset : part.items) {
        for (Node& value : ruleset.items) {
            if (share != 1 && counts_men(ruleset.key, value.key)) {
                value.text = format_number(round_half_up(share * value.as_number()));
            }
        }
    }
    return part;
}

Campaign Campaign::with(const Node& entry) const {
    Node dated = Node::map();
    dated.set("day", Node::of_number(annals().day));
    dated.overlay(entry);
    if (!annals().roll.is_null() && entry.find("roll") == nullptr) {
        dated.set("roll", annals().roll);
    }
    const Node& listed = read_->document.items.back();
    const std::string longer =
        with_entry(text(), history().empty() ? nullptr : &history().back(), dated);
    check_text(longer, Location::of(file_), limits::save_bytes);
    const bool takes_a_dash =
        listed.is_null() || (listed.is_list() && !listed.items.empty() &&
                             listed.items.front().where.line > listed.key_where.line);
    if (takes_a_dash) {
        Campaign changed(longer, file_, library_, true);
        if (changed.history().size() == history().size() + 1) {
            return changed;
        }
    }
    fail(Location::of(file_),
         "\"history\" must be a list with a dash before each entry, or have nothing after its "
         "colon");
}

Campaign Campaign::without_last_entry() const {
    if (history().empty()) {
        fail(Location::of(file_), "the history has no entry to undo");
    }
    Campaign shorter(without_entry(text(), history().back()).text, file_, library_);
    if (shorter.history().size() + 1 != history().size()) {
        fail(history().back().where,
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
    if (entry.find("changed") != nullptr) {
        return fmt::format("Changed {}: {}.", name_in("changed"), changes_text(*entry.find("set")));
    }
    if (entry.find("merged") != nullptr) {
        return fmt::format("Merged {} into {}.", name_in("merged"), name_in("into"));
    }
    if (entry.find("split") != nullptr) {
        return fmt::format("Split {} off {} as {}.", entry.find("as")->text_of("count"),
                           name_in("split"), name_in("as"));
    }
    if (entry.find("transferred") != nullptr) {
        return fmt::format("Transferred {} to {}.", name_in("transferred"), name_in("side"));
    }
    if (entry.find("disbanded") != nullptr) {
        return fmt::format("Disbanded {}.", name_in("disbanded"));
    }
    return entry.find("recruited")->is_map()
               ? fmt::format("Recruited {} for {}.", name_in("recruited"), name_in("side"))
               : fmt::format("Recruited {} for {}.", entry.text_of("men"), name_in("recruited"));
}

}  // namespace muster
