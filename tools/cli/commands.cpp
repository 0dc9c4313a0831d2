#include "cli/commands.hpp"

#include "check/check.hpp"
#include "cli/play.hpp"
#include "cli/starters.hpp"
#include "play/campaign_answers.hpp"
#include "serve/server.hpp"

#include <algorithm>

namespace muster::cli {
namespace {

const std::vector<Flag> flags{
    {"ruleset", "NAME|PATH", "Use this ruleset, and not the file's. Repeat it to compare several.", true},
    {"ruleset-path", "DIR", "Also look for rulesets in this folder of ruleset folders.", true},
    {"option", "RULESET.KEY=VALUE", "Set a ruleset's option. RULESET. may be left out where one runs.", true},
    {"set", "PATH=VALUE", "Change the battle, as in Orcs.count=200 or field.gap=0.", true},
    {"vary", "PATH=VALUES", "Try each value, as in Orcs.count=20..200:20 or Orcs.armor=none,mail.", true},
    {"rounds", "N", "Stop after N rounds. The default is the file's limit, or 1,000."},
    {"seed", "N", "Repeat the same dice. Without it, a seed is drawn and printed."},
    {"trial", "K", "Replay trial K, from 0, of the odds for that seed."},
    {"dice", "FACES", "Use these faces, in the order called for. =16 is a whole pool's total."},
    {"trials", "N", "Fight N times. The default is 10,000, or 2,000 in balance and matrix."},
    {"within", "SHARE", "Fight until each chance is known this closely either way, as in 0.5%."},
    {"exact", "", "Work out the exact chances in place of rolling."},
    {"threads", "N", "Use N threads. The default is all cores, and the result is the same."},
    {"explain", "", "Add the dice, modifiers and formulas behind each number."},
    {"map", "", "Draw the field after each round in which it changes."},
    {"by", "UNIT", "Who attacks."},
    {"at", "UNIT", "Who is attacked."},
    {"order", "ORDER", "attack (the default), charge or shoot."},
    {"unit", "UNIT", "The unit in question."},
    {"chart", "NAME", "Work out one of the ruleset's printable charts."},
    {"section", "NAME", "Print one section, such as options, attributes, orders or rulings."},
    {"only", "CHECK", "Run only this check of a ruleset.", true},
    {"battles", "N", "Generate N battles for a ruleset's checks. The default is 30."},
    {"time-limit", "SECONDS", "The time allowed for one case of a check (default 20), or one request (default 60)."},
    {"record", "", "First record the ruleset's golden playthrough afresh."},
    {"save", "FILE", "Keep a new game in this file. The default is the battle's name with .save.yaml."},
    {"campaign", "FILE", "Fight with this campaign's troops and rules, and write the losses back."},
    {"type", "WHO", "Ask for the dice of all, heroes, a side or a unit.", true},
    {"doctrine", "WHO", "Leave the orders of all, a side or a unit to the doctrine.", true},
    {"from", "BATTLE", "The battle whose units make the roster."},
    {"days", "N", "How many days. The default is 1."},
    {"dry-run", "", "Show what would happen, and change nothing."},
    {"count", "N", "How many men."},
    {"side", "SIDE", "The side that a new unit or hero joins."},
    {"like", "TYPE", "The troop type or unit that a new one is like."},
    {"with", "KEY=VALUE", "Describe a new one, as in weapon=pike or level=5.", true},
    {"hero", "", "The recruit is a hero."},
    {"port", "N", "Listen on this port, or on any for 0. The default is 8417 if that is free."},
    {"format", "FORMAT", "text (the default), json, csv, markdown or html."},
    {"output", "FILE", "Write the result to this file."},
};

Names operator+(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

}  // namespace

const std::vector<Command>& commands() {
    static const Names printing{"format", "output", "ruleset-path"};
    static const Names changing = Names{"ruleset", "option", "set"} + printing;
    static const Names sampling = Names{"trials", "within", "exact", "seed", "threads", "rounds"} + changing;
    static const std::vector<Command> all{
        {"run", "BATTLE", "Fight one battle, and tell it scene by scene.",
         {"run ford.yaml --seed 7 --map", "run ford.yaml --rounds 1 --dice \"20 6 1 =16\" --explain"},
         Names{"seed", "trial", "dice", "rounds", "explain", "map", "threads"} + changing, answer_run},
        {"odds", "BATTLE", "Find who wins, how often, and at what cost.",
         {"odds ford.yaml --within 0.5%", "odds duel.yaml --exact"}, sampling, answer_odds},
        {"compare", "BATTLE", "Find the odds under every ruleset or variant, side by side.",
         {"compare ford.yaml", "compare ford.yaml --vary \"Raiders.count=60..180:20\" --format html --output ford.html"},
         Names{"vary"} + sampling, answer_compare},
        {"show", "BATTLE", "Print each unit's sheet, and the field.",
         {"show ford.yaml --explain", "show ford.yaml --format html --output cards.html"}, Names{"explain"} + changing, answer_show},
        {"strike", "BATTLE", "Work out one attack exactly, or roll it once with --dice or --seed.",
         {"strike ford.yaml --by Knights --at Slingers --order charge"},
         Names{"by", "at", "order", "dice", "seed", "trial", "exact", "trials", "threads", "explain"} + changing, answer_strike},
        {"roll", "FORMULA...", "Roll dice or a formula, or list its chances with --exact.",
         {"roll 3d6+2", "roll \"4d6kh3\" --exact"}, Names{"exact", "seed", "dice", "ruleset", "option"} + printing, answer_roll},
        {"balance", "BATTLE", "Find how many men in one unit make an even fight, under each ruleset.",
         {"balance ford.yaml --unit Raiders"}, Names{"unit"} + sampling, answer_balance},
        {"matrix", "ROSTER", "Fight every troop type of a YAML or CSV roster against every other.",
         {"matrix troops.csv --set field.gap=100 --format html --output troops.html"}, sampling, answer_matrix},
        {"rulesets", "", "List the rulesets that are installed.", {"rulesets"}, printing, answer_rulesets},
        {"rules", "NAME", "Print a ruleset's options, attributes, tables, orders, pipelines and rulings.",
         {"rules my-rules --section options"}, Names{"section", "chart", "option"} + printing, answer_rules},
        {"check", "PATH", "Find out whether a battle, roster, ruleset or plugin is sound.",
         {"check ford.yaml", "check my-rules --only mirror"}, Names{"only", "battles", "time-limit", "record"} + changing, answer_check},
        {"new", "battle|ruleset|plugin PATH", "Write a commented starter that works as written. It never overwrites.",
         {"new battle ford.yaml", "new ruleset my-rules"}, {}, write_starter},
        {"play", "FILE", "Run a battle at the table, from a battle file or a save.",
         {"play ford.yaml --type heroes --doctrine Horde", "play ford.save.yaml"},
         Names{"type", "doctrine", "seed", "rounds", "save", "campaign"} + changing, play},
        {"campaign new", "CAMPAIGN", "Start a campaign with the units of a battle.",
         {"campaign new war.yaml --from ford.yaml"}, Names{"from"} + changing, answer_campaign_new},
        {"campaign fight", "CAMPAIGN BATTLE", "Fight a battle at present strength, and write the losses back.",
         {"campaign fight war.yaml ford.yaml --seed 1"},
         Names{"seed", "trial", "dice", "rounds", "set", "explain", "map", "dry-run"} + printing, answer_campaign_fight},
        {"campaign rest", "CAMPAIGN", "Let days pass, and the wounded heal.", {"campaign rest war.yaml --days 7"},
         Names{"days", "seed", "dice", "explain", "dry-run"} + printing, answer_campaign_rest},
        {"campaign recruit", "CAMPAIGN", "Add men to a unit, or a new unit or hero to a side.",
         {"campaign recruit war.yaml --unit Archers --count 20", "campaign recruit war.yaml --unit Levy --side Barony --like peasant-levy --count 80"},
         Names{"unit", "count", "side", "like", "with", "hero", "dry-run"} + printing, answer_campaign_recruit},
        {"campaign switch", "CAMPAIGN", "Change the ruleset, showing each unit's sheet before and after.",
         {"campaign switch war.yaml --ruleset my-rules --dry-run"}, Names{"ruleset", "option", "dry-run"} + printing, answer_campaign_switch},
        {"campaign status", "CAMPAIGN", "Show each unit's strength and wounds.", {"campaign status war.yaml"}, printing, answer_campaign_status},
        {"campaign history", "CAMPAIGN", "List all that has happened.", {"campaign history war.yaml"}, printing, answer_campaign_history},
        {"campaign undo", "CAMPAIGN", "Take back the last entry of the history.", {"campaign undo war.yaml"}, printing, answer_campaign_undo},
        {"serve", "[FOLDER]", "Do all of this in a browser, with the files of one folder.", {"serve battles --port 8417"},
         {"port", "time-limit", "ruleset-path"}, serve::serve},
    };
    return all;
}

const Flag& flag_named(const std::string& name) {
    return *std::ranges::find(flags, name, &Flag::name);
}

}  // namespace muster::cli
