#include "cli/commands.hpp"

#include "check/check.hpp"
#include "cli/starters.hpp"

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
    {"time-limit", "SECONDS", "Call it a hang if one battle or example takes longer. The default is 20."},
    {"record", "", "First record the ruleset's golden playthrough afresh."},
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
    };
    return all;
}

const Flag& flag_named(const std::string& name) {
    return *std::ranges::find(flags, name, &Flag::name);
}

}  // namespace muster::cli
