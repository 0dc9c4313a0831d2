#include "campaign/deeds.hpp"

#include "analysis/story.hpp"
#include "battle/roster.hpp"
#include "battle/settings.hpp"
#include "campaign/aftermath.hpp"
#include "campaign/camp.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "machine/judging.hpp"
#include "rules/loader.hpp"
#include "table/save.hpp"
#include "table/wording.hpp"
#include "world/strength.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

Node entry_of(const char* deed, Node what) {
    Node entry = Node::map();
    entry.set(deed, std::move(what));
    return entry;
}

Node entry_about(const char* deed, const Campaign& campaign, int member) {
    return entry_of(deed, Node::of_text(campaign.armies().label(member)));
}

const Member& troops(const Campaign& campaign, int member, const char* instead) {
    const Member& unit = campaign.armies()[member];
    if (unit.hero) {
        fail(Location::of("--unit"), "{} is a hero, and a hero is one; {}", in_quotes(unit.name),
             instead);
    }
    return unit;
}

// Those whose wounds the present rules know nothing of.
std::set<std::string> other_rulesets_wounding(const Armies& armies, const Ruleset& present,
                                              const Library& library) {
    std::set<std::string> others;
    for (const int member : armies.serving()) {
        for (const Node& ruleset : armies[member].condition.lasting.items) {
            const bool has_any = std::ranges::any_of(
                ruleset.items, [](const Node& value) { return parse_number(value.text) != 0; });
            if (has_any && armies[member].condition.dead < armies[member].count &&
                find_key(present.layers, ruleset.key) < 0 &&
                present.loan_from(ruleset.key) == nullptr && library.find_ruleset(ruleset.key)) {
                others.insert(ruleset.key);
            }
        }
    }
    return others;
}

// The entry stands by itself, whatever becomes of the model.
Node newcomer(const Node& name, const Member* model, Node& entry) {
    Node unit = entry_of("name", Node::of_text(name.as_name()));
    if (model != nullptr) {
        unit.overlay(model->description);
        unit.erase("about");
    }
    if (model != nullptr && !model->stats.empty()) {
        entry.set("stated", stats_by_count(model->stats));
    }
    return unit;
}

// What counts men is added up, and any other number is the mean over them all.
Node lasting_together(const Campaign& campaign, const Member& one, const Member& other) {
    Node both = other.condition.lasting;
    overlay_each(both, one.condition.lasting);
    for (Node& ruleset : both.items) {
        for (Node& value : ruleset.items) {
            const auto of = [&](const Member& member) {
                const Node* own = member.condition.lasting.find(ruleset.key);
                return parse_number(own != nullptr ? own->text_of(value.key) : "").value_or(0);
            };
            if (parse_number(value.text)) {
                value.text = format_number(
                    campaign.counts_men(ruleset.key, value.key)
                        ? of(one) + of(other)
                        : round_half_up((of(one) * one.count + of(other) * other.count) /
                                        (one.count + other.count)));
            }
        }
    }
    return both;
}

// What a unit did in one battle, besides losing men.
struct Showing {
    double men = 0;
    double dealt = 0;
    double fled = 0;

    void add(const Showing& more) {
        men += more.men;
        dealt += more.dealt;
        fled += more.fled;
    }

    void write_in(Node& unit) const {
        unit.set("men", Node::of_number(men));
        unit.set("dealt", Node::of_number(round_half_up(dealt)));
        // Half a man counts among the losses, and so not here too.
        const double whole = men > 1 ? round_half_up(fled - 1e-6) : std::ceil(fled);
        if (whole > 0) {
            unit.set("fled", Node::of_number(whole));
        }
    }
};

}  // namespace

int heir_of(const Armies& armies, const RollCall& roll, const Troop& troop) {
    const std::string name = roll.name_in_campaign(troop.name);
    int member = name.empty() ? -1 : armies.find(name);
    while (member >= 0 && !armies[member].is_serving()) {
        member = armies[member].merged_into;
    }
    return member;
}

Node fought_entry(const Campaign& campaign, const Fought& battle) {
    const Scenario& scenario = battle.scenario;
    Node entry = entry_of("fought", Node::of_text(scenario.battle.name));
    entry.set("ruleset", Node::of_text(scenario.rules.name));
    if (battle.seed) {
        entry.set("seed", Node::scalar(std::to_string(*battle.seed)));
    }
    if (battle.verdict.winner >= 0) {
        entry.set("winner", Node::of_text(scenario.battle.sides[battle.verdict.winner].name));
    }
    entry.set("end", Node::of_text(end_names()[static_cast<int>(battle.verdict.end)]));
    entry.set("rounds", Node::of_number(scenario.at(battle.state, row::battle, slot::round)));
    std::ranges::transform(story_of(scenario, battle.state, battle.verdict, battle.events),
                           std::back_inserter(entry.set("summary", Node::list()).items),
                           Node::of_text);
    Armies armies = campaign.armies();
    const Aftermath aftermath(scenario, battle.state, battle.values);
    const std::vector<double> dealt = dealt_by_troop(scenario, battle.state, battle.events);
    std::map<int, Showing> showings;
    Node others = Node::map();
    for (int troop = 0; troop < std::ssize(scenario.battle.troops); ++troop) {
        const Troop& one = scenario.battle.troops[troop];
        const int member = heir_of(armies, battle.roll, one);
        const Strength start = strength_of(scenario, scenario.initial, troop);
        const Strength end = strength_of(scenario, battle.state, troop);
        const Showing showing{std::ceil(start.standing), dealt[troop], end.fled};
        if (showing.men <= 0) {
            continue;
        }
        if (member >= 0) {
            armies[member].condition = aftermath.after_battle(armies[member], troop);
            showings[member].add(showing);
            continue;
        }
        Condition losses{std::max(0.0, end.wounded - start.wounded), end.dead - start.dead};
        losses.settle(showing.men);
        Node& other = others.branch(one.name);
        other.set("side", Node::of_text(scenario.battle.sides[one.side].name));
        other.overlay(losses.written());
        showing.write_in(other);
    }
    Node& units = entry.branch("units");
    for (const auto& [member, showing] : showings) {
        showing.write_in(units.set(armies.label(member), armies[member].condition.written()));
    }
    if (!others.items.empty()) {
        entry.set("others", std::move(others));
    }
    return entry;
}

Node rested_entry(const Campaign& campaign, const Account& rest, int days, const Library& library) {
    Armies armies = campaign.armies();
    const std::vector<int> members = members_in_camp(armies, campaign.encamped());
    const auto heal = [&](const Account& account, const auto how) {
        const Aftermath aftermath(*account.scenario, account.state, account.values);
        for (int troop = 0; troop < std::ssize(members); ++troop) {
            if (const int member = members[troop]; member >= 0) {
                armies[member].condition = (aftermath.*how)(armies[member], troop);
            }
        }
    };
    heal(rest, &Aftermath::after_rest);
    for (const std::string& name : other_rulesets_wounding(armies, rest.scenario->rules, library)) {
        const Node ruleset = Node::scalar(name);
        heal(muster::rest(campaign.camp(&ruleset), campaign.annals().days_since_battle, days,
                          {rest.luck.seed}),
             &Aftermath::after_healing_meanwhile);
    }
    Node entry = entry_of("rested", Node::of_number(days));
    if (!rest.luck.typed &&
        std::ranges::any_of(rest.events, [](const Event& event) { return !event.rolls.empty(); })) {
        entry.set("seed", Node::scalar(std::to_string(rest.luck.seed)));
    }
    for (const int member : armies.serving()) {
        const Node now = armies[member].condition.written();
        if (to_yaml_line(now) != to_yaml_line(campaign.armies()[member].condition.written())) {
            entry.branch("units").set(armies.label(member), now);
        }
    }
    return entry;
}

Node switched_entry(const Campaign& campaign, const Node& ruleset, const Names& options,
                    const Library& library) {
    const Node* held = house_rule_named(campaign.annals().house_rules, ruleset.as_text(), library);
    Ruleset rules = held != nullptr ? load_ruleset(*held, {}, library.for_stored_rules())
                                    : load_ruleset(ruleset, {}, library);
    apply_option_flags(rules, options, library);
    Node entry = entry_of("switched", rules.portable);
    write_chosen_options(rules, entry);
    const Node troops = troops_of(private_rulesets(ruleset, {}, library), library);
    if (!troops.items.empty()) {
        entry.set("troops", troops);
    }
    return entry;
}

Node enlisted_entry(const Campaign& campaign, const Recruit& recruit) {
    const Armies& armies = campaign.armies();
    const int faction = armies.find_faction(recruit.side.as_name());
    const int model = recruit.like ? armies.find(recruit.like->as_text()) : -1;
    const bool is_like_a_member = model >= 0 && (armies[model].name == recruit.like->text ||
                                                 armies.label(model) == recruit.like->text);
    Node entry = entry_of("recruited", Node());
    entry.set("side", Node::of_text(faction >= 0 ? armies.factions()[faction].name
                                                 : recruit.side.as_name()));
    Node unit = newcomer(recruit.name, is_like_a_member ? &armies[model] : nullptr, entry);
    if (recruit.like && !is_like_a_member) {
        unit.set("like", *recruit.like);
    }
    if (recruit.men) {
        unit.set("count", Node::of_number(*recruit.men));
    } else {
        entry.set("hero", Node::scalar("true"));
    }
    for (const std::string& setting : recruit.settings) {
        const Node value = parse_setting(setting, "--with");
        const Names path = split(value.key, '.');
        Node* owner = &unit;
        for (std::size_t depth = 0; depth + 1 < path.size(); ++depth) {
            owner = &owner->branch(path[depth]);
        }
        owner->set(same_key(path.back(), "armour") ? "armor" : path.back(), value);
    }
    entry.set("recruited", std::move(unit));
    return entry;
}

Node reinforced_entry(const Campaign& campaign, int unit, int men) {
    troops(campaign, unit, "--hero and --side recruit another");
    Node entry = entry_about("recruited", campaign, unit);
    entry.set("men", Node::of_number(men));
    return entry;
}

Node changed_entry(const Campaign& campaign, int member, const Names& settings) {
    Node entry = entry_about("changed", campaign, member);
    for (const std::string& setting : settings) {
        const Node value = parse_setting(setting, "--set");
        const bool is_text = value.folded_key == "name" || value.folded_key == "about";
        entry.branch("set").set(
            value.key, is_text && !value.is_scalar() && !value.is_null()
                           ? Node::of_text(std::string(trim(setting.substr(setting.find('=') + 1))))
                           : value);
    }
    return entry;
}

Node merged_entry(const Campaign& campaign, int unit, int into) {
    const Member& joining = troops(campaign, unit, "only units merge");
    const Member& joined = troops(campaign, into, "only units merge");
    if (unit == into) {
        fail(Location::of("--into"), "a unit cannot be merged into itself");
    }
    if (joining.faction != joined.faction) {
        fail(Location::of("--into"), "{} and {} are of different factions; transfer one first",
             in_quotes(joining.name), in_quotes(joined.name));
    }
    const Condition both{joining.condition.wounded + joined.condition.wounded,
                         joining.condition.dead + joined.condition.dead, 0,
                         lasting_together(campaign, joined, joining)};
    Node entry = entry_about("merged", campaign, unit);
    entry.set("into", Node::of_text(campaign.armies().label(into)));
    entry.branch("units").set(campaign.armies().label(into), both.written());
    return entry;
}

Node split_entry(const Campaign& campaign, int unit, int men, const Node& name) {
    const Armies& armies = campaign.armies();
    const Member& whole = troops(campaign, unit, "only a unit can be split");
    if (men > whole.standing() || men == whole.count) {
        fail(Location::of("--count"), "{} has {} standing{}", in_quotes(whole.name),
             men_text(whole.standing()),
             men == whole.count ? ", and some must stay; \"campaign change\" renames a unit" : "");
    }
    Node entry = entry_about("split", campaign, unit);
    entry.set("as", Node());
    entry.set("side", Node::of_text(armies.factions()[whole.faction].name));
    Node fresh = newcomer(name, &whole, entry);
    fresh.set("count", Node::of_number(men));
    entry.set("as", std::move(fresh));
    if (whole.condition.written().find("lasting") != nullptr) {
        const double share = men / whole.standing();
        Condition stays = whole.condition;
        const Condition goes{.lasting = campaign.share_of(stays.lasting, share)};
        // A half goes with those who leave, and so is not kept too.
        stays.lasting = campaign.share_of(stays.lasting, 1 - share - 1e-8);
        entry.branch("units").set(armies.label(unit), stays.written());
        entry.branch("units").set(armies.label_for(name.as_name(), whole.faction), goes.written());
    }
    return entry;
}

Node transferred_entry(const Campaign& campaign, int member, const Node& side) {
    const Armies& armies = campaign.armies();
    const int faction = armies.require_faction(side);
    if (faction == armies[member].faction) {
        fail(side.where, "{} is with {} already", in_quotes(armies[member].name),
             armies.factions()[faction].name);
    }
    Node entry = entry_about("transferred", campaign, member);
    entry.set("side", Node::of_text(armies.factions()[faction].name));
    return entry;
}

Node disbanded_entry(const Campaign& campaign, int member) {
    return entry_about("disbanded", campaign, member);
}

}  // namespace muster
