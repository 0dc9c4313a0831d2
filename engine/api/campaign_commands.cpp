// The commands of `muster campaign`.
#include "api/flags.hpp"
#include "campaign/deeds.hpp"
#include "input/writing.hpp"
#include "report/campaign_report.hpp"

#include <algorithm>

namespace muster {
namespace {

const Declaration<bool> dry_run_flag{"dry-run", "", "Show what would happen, and change nothing."};

Answer status_answer(const Campaign& campaign, const std::string& news = {},
                     const std::vector<Event>& events = {}) {
    const ScenarioPtr camp = campaign.camp();
    return {[=] { return campaign_json(campaign, *camp); },
            [=](bool) { return campaign_page(campaign, *camp, news, events); }};
}

struct CampaignCommand : Command {
    using Command::Command;

    Argument<Path> file{this, operand<Path>("campaign", "CAMPAIGN")};

    Campaign open(const Context& context) const {
        Campaign campaign = Campaign::open(*file, context.library);
        std::ranges::for_each(campaign.warnings(), context.warn);
        return campaign;
    }

    // Nobody else may write between the reading and the writing.
    Campaign change(const Context& context, bool is_dry_run,
                    const std::function<Campaign(const Campaign&)>& work) const {
        read_text(*file);
        const WriteLock lock(*file);
        Campaign changed = work(open(context));
        changed.camp();
        if (is_dry_run) {
            context.warn({Location::of(*file), "this is a dry run, and nothing is written", true});
        } else {
            write_atomically(*file, changed.text());
        }
        return changed;
    }
};

struct CampaignNew : CampaignCommand {
    CampaignNew()
        : CampaignCommand("campaign new", "Start a campaign with the units of a battle.",
                          {"war.yaml --from ford.yaml"}) {}

    Argument<Path> from{this, {"from", "BATTLE", "The battle whose units make the roster."}};
    Changes changes{this};

    Answer answer(const Context& context) const override {
        const ScenarioPtr scenario =
            changes.scenario(context.question(context.battle ? Path() : from.required()));
        const Campaign campaign = Campaign::begin(*scenario, *file, context.library);
        Answer answer = status_answer(campaign, "The campaign begins.");
        const WriteLock lock(*file);
        write_new(*file, campaign.text());
        return answer;
    }
};

struct CampaignFight : CampaignCommand {
    CampaignFight()
        : CampaignCommand("campaign fight",
                          "Fight a battle at present strength, and write the losses back.",
                          {"war.yaml ford.yaml --seed 1"}) {}

    Argument<Path> battle{this, battle_operand};
    Rolling rolling{this};
    Argument<int> rounds{this, flag::rounds};
    Argument<Names> set{this, flag::set};
    Argument<Names> without{this, flag::without};
    Argument<bool> explain{this, flag::explain};
    Argument<bool> map{this, flag::map};
    Argument<bool> dry_run{this, dry_run_flag};

    Answer answer(const Context& context) const override {
        const Luck luck = rolling.luck();
        Question question = context.question(*battle);
        question.changes = {.settings = *set, .without = *without, .rounds = rounds.if_given()};
        Account account;
        change(context, *dry_run, [&](const Campaign& campaign) {
            account = fight(setting_in(campaign, question)->scenario, luck, *map, context.watch);
            return campaign.with(fought_entry(campaign, account, context.library));
        });
        return answer_with_account(std::move(account), *explain);
    }
};

struct CampaignRest : CampaignCommand {
    CampaignRest()
        : CampaignCommand("campaign rest", "Let days pass, and the wounded heal.",
                          {"war.yaml --days 7"}) {}

    Argument<int> days{this, flag::days};
    Rolling rolling{.command = this, .replays_trials = false};
    Argument<bool> explain{this, flag::explain};
    Argument<bool> dry_run{this, dry_run_flag};

    Answer answer(const Context& context) const override {
        Account account;
        const Campaign rested = change(context, *dry_run, [&](const Campaign& campaign) {
            account = rest(campaign.camp(), campaign.days_since_battle(), *days, rolling.luck());
            return campaign.with(rested_entry(campaign, account, *days, context.library));
        });
        return status_answer(rested, summary_of(rested.history().back()),
                             *explain ? account.events : std::vector<Event>());
    }
};

struct CampaignRecruit : CampaignCommand {
    CampaignRecruit()
        : CampaignCommand("campaign recruit", "Add men to a unit, or a new unit or hero to a side.",
                          {"war.yaml --unit Archers --count 20",
                           "war.yaml --unit Levy --side Barony --like peasant-levy --count 80"}) {}

    Argument<Node> unit{this, flag::unit};
    Argument<int> count{this, {"count", "N", "How many men.", {1, limits::men}}};
    Argument<Node> side{this, {"side", "SIDE", "The side that a new unit or hero joins."}};
    Argument<Node> like{this, {"like", "TYPE", "The troop type or unit that a new one is like."}};
    Argument<Names> with{
        this, {"with", "KEY=VALUE", "Describe a new one, as in weapon=pike or level=5."}};
    Argument<bool> hero{this, {"hero", "", "The recruit is a hero."}};
    Argument<bool> dry_run{this, dry_run_flag};

    Answer answer(const Context& context) const override {
        const Recruit recruit{unit.required(), *side,
                              *hero ? std::nullopt : std::optional(count.required()),
                              like.if_given(), *with};
        if (!side.is_given() && (like.is_given() || with.is_given() || *hero)) {
            throw UsageError("a new unit or hero needs its --side");
        }
        const Campaign larger = change(context, *dry_run, [&](const Campaign& campaign) {
            return campaign.with(side.is_given()
                                     ? enlisted_entry(campaign, recruit, context.library)
                                     : reinforced_entry(campaign, *unit, *count, context.library));
        });
        return status_answer(larger, summary_of(larger.history().back()));
    }
};

struct CampaignSwitch : CampaignCommand {
    CampaignSwitch()
        : CampaignCommand("campaign switch",
                          "Change the ruleset, showing each unit's sheet before and after.",
                          {"war.yaml --ruleset my-rules --dry-run"}) {}

    Argument<Node> ruleset{this, {"ruleset", "NAME|PATH", "The ruleset to change to."}};
    Argument<Names> option{this, flag::option};
    Argument<bool> dry_run{this, dry_run_flag};

    Answer answer(const Context& context) const override {
        ScenarioPtr before;
        const Campaign switched = change(context, *dry_run, [&](const Campaign& campaign) {
            // Switching must work even when the old ruleset is no longer installed.
            Diagnostics().attempt([&] { before = campaign.camp(); });
            return campaign.with(switched_entry(ruleset.required(), *option, context.library));
        });
        const ScenarioPtr after = switched.camp();
        const bool is_done = !*dry_run;
        return {[=] { return switch_json(switched, before, after, is_done); },
                [=](bool) { return switch_page(switched, before, after, is_done); }};
    }
};

struct CampaignStatus : CampaignCommand {
    CampaignStatus()
        : CampaignCommand("campaign status", "Show each unit's strength and wounds.",
                          {"war.yaml"}) {}

    Answer answer(const Context& context) const override { return status_answer(open(context)); }
};

struct CampaignHistory : CampaignCommand {
    CampaignHistory()
        : CampaignCommand("campaign history", "List all that has happened.", {"war.yaml"}) {}

    Answer answer(const Context& context) const override {
        const Campaign campaign = open(context);
        return {status_answer(campaign).json, [=](bool) { return history_page(campaign); }};
    }
};

struct CampaignUndo : CampaignCommand {
    CampaignUndo()
        : CampaignCommand("campaign undo", "Take back the last entry of the history.",
                          {"war.yaml"}) {}

    Answer answer(const Context& context) const override {
        std::string undone;
        const Campaign shorter = change(context, false, [&](const Campaign& campaign) {
            Campaign without = campaign.without_last_entry();
            undone = summary_of(campaign.history().back());
            return without;
        });
        return status_answer(shorter, "Undone: " + undone);
    }
};

}  // namespace

void add_campaign_commands(Commands& commands) {
    add_commands<CampaignNew, CampaignFight, CampaignRest, CampaignRecruit, CampaignSwitch,
                 CampaignStatus, CampaignHistory, CampaignUndo>(commands);
}

}  // namespace muster
