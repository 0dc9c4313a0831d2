// libFuzzer's targets, chosen by FUZZ_TARGET. Whatever the bytes, the answer must be a result or
// a refusal.
#include "battle/spreadsheet.hpp"
#include "campaign/campaign.hpp"
#include "compile/prepare.hpp"
#include "compile/statements.hpp"
#include "input/yaml.hpp"
#include "report/game_report.hpp"
#include "rules/loader.hpp"
#include "table/save.hpp"

namespace muster {
namespace {

// Paths in the input lead nowhere.
const Library& library() {
    static const Library confined = [] {
        Library shipped(MUSTER_BUILD, {});
        shipped.confine_to(MUSTER_BUILD "/nowhere");
        return shipped;
    }();
    return confined;
}

void fight_briefly(Battle battle, const Ruleset& rules) {
    battle.limit = Moment{3};
    account_json(fight(prepare(std::move(battle), rules, library()), {}), true);
}

void formula(const std::string& text) {
    static const ScenarioPtr scenario =
        prepare_empty(load_ruleset("fortune", library()), library());
    const std::size_t bar = text.find('|');
    parse_dice(text);
    roll_formula(
        *scenario, parse_formula(text.substr(0, bar), {}),
        {1, 0, bar == std::string::npos ? std::nullopt : std::optional(text.substr(bar + 1))});
}

void battle(const std::string& text) {
    static const Ruleset rules = load_ruleset("fangs", library());
    fight_briefly(read_battle(parse_yaml(text, "fuzz"), {}, library()), rules);
}

// The first line is a map of columns, or is blank. The rest is read as CSV and as a JSON list.
void roster(const std::string& text) {
    static const Ruleset rules = load_ruleset("adnd", library());
    static const Node plain = plain_battle(library()).document;
    const std::string map = text.substr(0, text.find('\n'));
    const std::string list = text.substr(map.size());
    for (const bool is_spreadsheet : {true, false}) {
        Diagnostics().attempt([&] {
            Columns columns(columns_of_flags(map.empty() ? Names() : Names{map}), {"adnd"},
                            is_spreadsheet);
            std::vector<Aside> asides;
            Node document = plain;
            document.set("types", is_spreadsheet ? read_spreadsheet(list, "fuzz", columns, asides)
                                                 : read_records(parse_yaml(list, "fuzz"), columns));
            columns.warning({});
            for (const Troop& type : read_battle(std::move(document), {}, library()).types) {
                for (const Stat& stat : type.stats) {
                    Values values;
                    if (const Attribute* attribute = rules.attributes.find(stat.value.key)) {
                        read_stated_value(stat.value, *attribute, values);
                    }
                }
            }
        });
    }
}

void ruleset(const std::string& text) {
    static const Battle duel =
        read_battle(parse_yaml("{field: {gap: 50}, sides: [{name: A, units: [{name: As, count: "
                               "9}], heroes: [{name: H, leads: As}]},"
                               " {name: B, units: [{name: Bs, count: 9, missile: sling}]}]}",
                               "duel"),
                    {}, library());
    fight_briefly(duel, load_ruleset(parse_yaml(text, "fuzz"), {}, library()));
}

void save(const std::string& text) {
    const Node document = parse_yaml(text, "fuzz");
    if (kind_of(document) == "campaign") {
        Campaign(text, "fuzz", library()).camp();
        return;
    }
    Game game = open_save(document, library()).game;
    game_json(game);
    game.change_control({"auto"});
    SaveWriter().text(game);
}

}  // namespace
}  // namespace muster

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace muster;
    static const auto target = std::map<std::string, void (*)(const std::string&)>{
        {"formula", formula},
        {"roster", roster},
        {"battle", battle},
        {"ruleset", ruleset},
        {"save", save}}.at(std::getenv("FUZZ_TARGET"));
    // libFuzzer keeps pointers into every library that it has seen, so none may be unloaded.
    static const std::vector<Ruleset> loaded = [] {
        std::vector<Ruleset> all;
        for (const std::string& name : library().ruleset_names()) {
            all.push_back(load_ruleset(name, library()));
        }
        return all;
    }();
    const std::string text(bytes, bytes + size);
    try {
        check_text(text, {});
        target(text);
    } catch (const InputError&) {
        return 0;
    } catch (const Fault&) {
        return 0;
    }
    return 0;
}
