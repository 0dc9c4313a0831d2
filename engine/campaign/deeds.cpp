#include "campaign/deeds.hpp"

#include "battle/roster.hpp"
#include "battle/settings.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "machine/judging.hpp"
#include "rules/loader.hpp"
#include "table/save.hpp"

#include <algorithm>

namespace muster {
namespace {

Node entry_of(const char* deed, Node what) {
    Node entry = Node::map();
    entry.set(deed, std::move(what));
    return entry;
}

Node battle_entry(const Scenario& scenario, const Verdict& verdict, const State& state, Node units,
                  const Luck& luck) {
    Node entry = entry_of("fought", Node::of_text(scenario.battle.name));
    entry.set("ruleset", Node::of_text(scenario.rules.name));
    if (!luck.typed) {
        entry.set("seed", Node::scalar(std::to_string(luck.seed)));
    }
    if (verdict.winner >= 0) {
        entry.set("winner", Node::of_text(scenario.battle.sides[verdict.winner].name));
    }
    entry.set("end", Node::of_text(end_names()[static_cast<int>(verdict.end)]));
    entry.set("rounds", Node::of_number(scenario.at(state, row::battle, slot::round)));
    entry.set("units", std::move(units));
    return entry;
}

// Wounds taken under another ruleset heal meanwhile by that one's rules.
void rest_under_other_rulesets(const Campaign& campaign, const Ruleset& present, int days,
                               const Luck& luck, const Library& library, Node& changes) {
    std::set<std::string> others;
    for (const Node& unit : campaign.roll().units.items) {
        for (const Node& ruleset :
             unit.find("lasting") ? unit.find("lasting")->as_map() : std::span<const Node>()) {
            if (find_key(present.layers, ruleset.key) < 0 &&
                present.loan_from(ruleset.key) == nullptr && library.find_ruleset(ruleset.key)) {
                others.insert(ruleset.key);
            }
        }
    }
    for (const std::string& name : others) {
        const Node ruleset = Node::scalar(name);
        const Account rested =
            rest(campaign.camp(&ruleset), campaign.days_since_battle(), days, {luck.seed});
        RollCall so_far = campaign.roll();
        so_far.units.overlay(changes);
        changes.overlay(
            changes_after(so_far, *rested.scenario, rested.state, rested.values, library, true));
    }
}

}  // namespace

Node fought_entry(const Campaign& campaign, const Account& account, const Library& library) {
    const Scenario& scenario = *account.scenario;
    return battle_entry(
        scenario, account.verdict, account.state,
        changes_after(campaign.roll(), scenario, account.state, account.values, library),
        account.luck);
}

Node rested_entry(const Campaign& campaign, const Account& rest, int days, const Library& library) {
    Node units = changes_after(campaign.roll(), *rest.scenario, rest.state, rest.values, library);
    rest_under_other_rulesets(campaign, rest.scenario->rules, days, rest.luck, library, units);
    Node entry = entry_of("rested", Node::of_number(days));
    if (!rest.luck.typed &&
        std::ranges::any_of(rest.events, [](const Event& event) { return !event.rolls.empty(); })) {
        entry.set("seed", Node::scalar(std::to_string(rest.luck.seed)));
    }
    entry.set("units", std::move(units));
    return entry;
}

Node switched_entry(const Node& ruleset, const Names& options, const Library& library) {
    Ruleset rules = load_ruleset(ruleset, {}, library);
    apply_option_flags(rules, options, library);
    Node entry = entry_of("switched", rules.portable);
    write_chosen_options(rules, entry);
    const Node troops = troops_of(private_rulesets(ruleset, {}, library), library);
    if (!troops.items.empty()) {
        entry.set("troops", troops);
    }
    return entry;
}

Node enlisted_entry(const Campaign& campaign, const Recruit& recruit, const Library& library) {
    const Battle camp = in_camp(campaign.roll(), library);
    Node unit = entry_of("name", Node::of_text(recruit.name.as_name()));
    if (recruit.like) {
        unit.set("like", *recruit.like);
    }
    if (recruit.men) {
        unit.set("count", Node::of_number(*recruit.men));
    }
    for (const std::string& setting : recruit.settings) {
        const Node value = parse_setting(setting, "--with");
        unit.set(value.key, value);
    }
    Node entry = entry_of("recruited", std::move(unit));
    const Names sides{camp.sides[0].name, camp.sides[1].name};
    entry.set("side", Node::of_text(sides[recruit.side.as_choice(sides, "side")]));
    if (!recruit.men) {
        entry.set("hero", Node::scalar("true"));
    }
    return entry;
}

Node reinforced_entry(const Campaign& campaign, const Node& unit, int men, const Library& library) {
    const Battle camp = in_camp(campaign.roll(), library);
    const std::vector<int> named = camp.troops_named(unit);
    const Troop& troop = camp.troops[named[0]];
    if (troop.hero || named.size() > 1) {
        fail(unit.where, "{}",
             troop.hero ? "a hero is one; --hero and --side recruit another"
                        : "name one of the copies, such as " + in_quotes(troop.name));
    }
    const Node* old = campaign.roll().units.find(troop.name);
    Node entry = entry_of("recruited", Node::of_text(troop.name));
    entry.set("men", Node::of_number(men));
    entry.branch("units")
        .set(troop.name, old != nullptr ? *old : Node::map())
        .set("count", Node::of_number(troop.count + men));
    return entry;
}

std::shared_ptr<const Setting> setting_in(const Campaign& campaign, const Question& question) {
    const Battle camp = in_camp(campaign.roll(), question.library);
    Question counted = question;
    give_counts(counted.document, camp);
    const Battle battle = counted.battle();
    if (question.warn) {
        std::ranges::for_each(strangers_in(battle, camp), question.warn);
    }
    Node document = campaign.under_its_rules(battle.document);
    document.set("name", Node::of_text(battle.name));
    if (question.changes.rounds) {
        document.set("limit", Node::of_number(*question.changes.rounds));
    }
    return std::make_shared<const Setting>(std::move(document), campaign.roll(), question.library);
}

std::string write_back(const Game& game, const Path& campaign_file, const Library& library) {
    read_text(campaign_file);
    const WriteLock lock(campaign_file);
    const Campaign found = Campaign::open(campaign_file, library);
    const auto is_this_game = [&](const Node& entry) {
        return entry.text_of("id") == game.campaign.id;
    };
    const bool is_last = !found.history().empty() && is_this_game(found.history().back());
    const bool is_over = game.prompt().kind == Prompt::Kind::over;
    Campaign campaign = is_last ? found.without_last_entry() : found;
    if (std::ranges::any_of(campaign.history(), is_this_game)) {
        return "The campaign has gone on from this battle's first ending, and is left as "
               "it is.";
    }
    if (is_over) {
        // The losses are taken from the campaign as it is now, if these troops are as they were.
        const RollCall& roll = game.origin().setting->roll;
        Node units =
            changes_after(roll, game.scenario(), game.now().state, game.now().values, library);
        for (const Node& unit : units.items) {
            const auto condition = [&](const RollCall& in) {
                return in.units.find(unit.key) ? to_yaml_line(*in.units.find(unit.key)) : "";
            };
            if (condition(roll) != condition(campaign.roll())) {
                return fmt::format(
                    "The losses are not written to {}, where {} changed after this battle began. "
                    "Undo that there, and open this save again.",
                    campaign_file.string(), unit.key);
            }
        }
        Node entry = battle_entry(game.scenario(), game.verdict(), game.now().state,
                                  std::move(units), {game.seed});
        entry.set("id", Node::of_text(game.campaign.id));
        campaign = campaign.with(entry);
    }
    if (campaign.text() == found.text()) {
        return "";
    }
    write_atomically(campaign_file, campaign.text());
    return fmt::format(fmt::runtime(is_over ? "The losses are written to {}."
                                            : "The losses are taken out of {} again."),
                       campaign_file.string());
}

}  // namespace muster
