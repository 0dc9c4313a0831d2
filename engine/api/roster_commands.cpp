// The commands of `muster campaign` that change who is in the roster.
#include "analysis/sheets.hpp"
#include "api/campaign_command.hpp"
#include "campaign/deeds.hpp"

#include <algorithm>

namespace muster {
namespace {

struct CampaignRecruit : CampaignChange {
    CampaignRecruit()
        : CampaignChange("campaign recruit",
                         "Add men to a unit, or a new unit or hero to a faction.",
                         {"war.yaml --unit Archers --count 20",
                          "war.yaml --unit Levy --side Barony --like peasant-levy --count 80"}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<int> count{this, {"count", "N", "How many men.", {1, limits::men}}};
    Argument<Node> side{
        this,
        {"side", "SIDE", "The faction that a new unit or hero joins. A new name starts one."}};
    Argument<Node> like{this, {"like", "TYPE", "The troop type or unit that a new one is like."}};
    Argument<Names> with{
        this, {"with", "KEY=VALUE", "Describe a new one, as in weapon=pike or level=5."}};
    Argument<bool> hero{this, {"hero", "", "The recruit is a hero."}};

    Answer answer(const Context& context) const override {
        const Recruit recruit{unit.required(), *side,
                              *hero ? std::nullopt : std::optional(count.required()),
                              like.if_given(), *with};
        const bool is_described = like.is_given() || with.is_given() || *hero;
        if (!side.is_given() && is_described) {
            throw UsageError("a new unit or hero needs its --side");
        }
        std::string news;
        const Campaign larger = change(context, [&](const Campaign& campaign) {
            const Armies& armies = campaign.armies();
            const int faction = side.is_given() ? armies.find_faction(side->as_text()) : -1;
            const bool is_there = std::ranges::any_of(armies.serving(), [&](int member) {
                return armies[member].faction == faction &&
                       fold_name(armies[member].name) == fold_name(unit->text);
            });
            if (!side.is_given() || (is_there && !is_described)) {
                return campaign.with(
                    reinforced_entry(campaign, armies.require(*unit, faction), *count));
            }
            if (faction < 0) {
                Names known;
                std::ranges::transform(armies.factions(), std::back_inserter(known),
                                       &Faction::name);
                news = fmt::format(" {} is a new faction, beside {}.", side->as_name(),
                                   list_in_words(known));
            }
            return campaign.with(enlisted_entry(campaign, recruit));
        });
        return status_answer(larger, summary_of(larger.history().back()) + news);
    }
};

struct CampaignChangeUnit : CampaignChange {
    CampaignChangeUnit()
        : CampaignChange("campaign change", "Promote, re-arm or rename a unit or a hero.",
                         {"war.yaml --unit Archers --set training=veteran --set armor=mail",
                          "war.yaml --unit Levy --set \"name=Town guard\""}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<Names> set{this,
                        {"set", "KEY=VALUE",
                         "Change a word, the name, whom a hero leads, or stats.RULESET.NAME. No "
                         "value takes it away."}};

    Answer answer(const Context& context) const override {
        const Node& name = unit.required();
        const Names& settings = set.required();
        int member = 0;
        const Campaign changed = change(context, [&](const Campaign& campaign) {
            member = campaign.armies().require(name);
            return campaign.with(changed_entry(campaign, member, settings));
        });
        const ScenarioPtr camp = changed.camp();
        const int troop =
            camp->battle.troops_named(Node::scalar(changed.armies().label(member))).front();
        Names stated;
        const std::vector<Sheet> sheets = sheets_of(*camp, false);
        for (const SheetLine& line : sheets[troop]) {
            if (line.stated && !line.attribute->state) {
                stated.push_back(line.value.name + " " + line.value.text);
            }
        }
        return status_answer(
            changed,
            fmt::format("{} Now: {}.{}", summary_of(changed.history().back()),
                        description_of(camp->battle, camp->battle.troops[troop]),
                        stated.empty()
                            ? ""
                            : " Its stated numbers still hold: " + join(stated, ", ") + "."));
    }
};

struct CampaignMerge : CampaignChange {
    CampaignMerge()
        : CampaignChange("campaign merge", "Join one unit to another, whose description it takes.",
                         {"war.yaml --unit \"Spearmen 2\" --into \"Spearmen 1\""}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<Node> into{this, {"into", "UNIT", "The unit that takes its men."}};

    Answer answer(const Context& context) const override {
        const Node& joining = unit.required();
        const Node& joined = into.required();
        return add(context, [&](const Campaign& campaign) {
            const Armies& armies = campaign.armies();
            return merged_entry(campaign, armies.require(joining), armies.require(joined));
        });
    }
};

struct CampaignSplit : CampaignChange {
    CampaignSplit()
        : CampaignChange("campaign split", "Make a new unit of some of a unit's standing men.",
                         {"war.yaml --unit Archers --count 20 --as Scouts"}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<int> count{this, {"count", "N", "How many men leave.", {1, limits::men}}};
    Argument<Node> as{this, {"as", "NAME", "The new unit's name."}};

    Answer answer(const Context& context) const override {
        const Node& whole = unit.required();
        const int men = count.required();
        const Node& fresh = as.required();
        return add(context, [&](const Campaign& campaign) {
            return split_entry(campaign, campaign.armies().require(whole), men, fresh);
        });
    }
};

struct CampaignTransfer : CampaignChange {
    CampaignTransfer()
        : CampaignChange("campaign transfer", "Move a unit or a hero to another faction.",
                         {"war.yaml --unit Slingers --side Barony"}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<Node> side{this, {"side", "SIDE", "The faction that it joins."}};

    Answer answer(const Context& context) const override {
        const Node& moved = unit.required();
        const Node& faction = side.required();
        return add(context, [&](const Campaign& campaign) {
            return transferred_entry(campaign, campaign.armies().require(moved), faction);
        });
    }
};

struct CampaignDisband : CampaignChange {
    CampaignDisband()
        : CampaignChange("campaign disband", "Take a unit or a hero off the roster.",
                         {"war.yaml --unit Levy"}) {}

    Argument<Node> unit{this, flag::unit};

    Answer answer(const Context& context) const override {
        const Node& leaving = unit.required();
        return add(context, [&](const Campaign& campaign) {
            return disbanded_entry(campaign, campaign.armies().require(leaving));
        });
    }
};

}  // namespace

void add_roster_commands(Commands& commands) {
    add_commands<CampaignRecruit, CampaignChangeUnit, CampaignMerge, CampaignSplit,
                 CampaignTransfer, CampaignDisband>(commands);
}

}  // namespace muster
