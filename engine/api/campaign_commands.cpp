// The commands of `muster campaign`, but for those about battles and those that change the roster.
#include "api/answers.hpp"
#include "api/campaign_command.hpp"
#include "campaign/deeds.hpp"
#include "campaign/write_back.hpp"
#include "input/writing.hpp"
#include "report/campaign_report.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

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
        forget_notes(*file);
        return answer;
    }
};

struct CampaignApply : CampaignChange {
    CampaignApply()
        : CampaignChange(
              "campaign apply",
              "Write the losses of a battle that was played, if they are not yet written.",
              {"war.yaml", "war.yaml --save ford.save.yaml"}) {
        tells_of_pending = false;
    }

    Argument<Path> save{
        this, {"save", "FILE", "The finished game. The default is the first that is pending."}};
    Argument<bool> discard{this, {"discard", "", "Stop keeping its losses pending instead."}};

    Answer answer(const Context& context) const override {
        const Path folder = file->parent_path();
        std::optional<Pending> pending;
        for (const Pending& each : pending_for(*file)) {
            const bool is_meant =
                !save.is_given() ||
                weakly_canonical(absolute(*save)) == weakly_canonical(absolute(folder / each.save));
            pending = !pending && is_meant ? each : pending;
        }
        if (!pending && (*discard || !save.is_given())) {
            read_text(*file, limits::save_bytes);
            fail(Location::of(*file), "no {}losses are pending{}", save.is_given() ? "such " : "",
                 *discard ? "" : "; --save names a finished game");
        }
        const Campaign changed = change(
            context,
            [&](const Campaign& campaign) {
                return *discard ? campaign
                                : with_losses_of(campaign,
                                                 save.is_given()
                                                     ? *save
                                                     : context.library.reach(
                                                           folder, Node::scalar(pending->save)),
                                                 context.library);
            },
            [&](const Campaign&, const Campaign& longer) {
                if (!*discard) {
                    write_campaign(longer);
                }
                drop_pending(*file, *discard ? pending->id : longer.history().back().text_of("id"));
            });
        return status_answer(changed, *discard ? "The losses of " + pending->battle + " are let go."
                                               : summary_of(changed.history().back()));
    }
};

struct CampaignRest : CampaignChange {
    CampaignRest()
        : CampaignChange("campaign rest", "Let days pass, and the wounded heal.",
                         {"war.yaml --days 7"}) {}

    Argument<int> days{this, flag::days};
    Rolling rolling{.command = this, .replays_trials = false};
    Argument<bool> explain{this, flag::explain};

    Answer answer(const Context& context) const override {
        Account account;
        const Campaign rested = change(context, [&](const Campaign& campaign) {
            account =
                rest(campaign.camp(), campaign.annals().days_since_battle, *days, rolling.luck());
            return campaign.with(rested_entry(campaign, account, *days, context.library));
        });
        return status_answer(rested, summary_of(rested.history().back()),
                             *explain ? account.events : std::vector<Event>());
    }
};

struct CampaignSwitch : CampaignChange {
    CampaignSwitch()
        : CampaignChange(
              "campaign switch",
              "Change the ruleset, showing each unit's sheet and worth before and after.",
              {"war.yaml --ruleset my-rules --dry-run"}) {}

    Argument<Node> ruleset{this,
                           {"ruleset", "NAME|PATH",
                            "The ruleset to change to, or a house rule that the campaign holds."}};
    Argument<Names> option{this, flag::option};
    Argument<int> trials{
        this,
        {"trials",
         "N",
         "Fight N times at each step towards a unit's worth, or 0 to leave that out.",
         {0, limits::trials},
         40}};

    Answer answer(const Context& context) const override {
        std::optional<Campaign> found;
        const Campaign switched = change(context, [&](const Campaign& campaign) {
            found = campaign;
            return campaign.with(
                switched_entry(campaign, ruleset.required(), *option, context.library));
        });
        Switch result{switched, nullptr, switched.camp(), {}, {}, !*dry_run};
        // Switching must work even when the old ruleset is no longer installed.
        Diagnostics().attempt([&] { result.before = found->camp(); });
        if (*trials > 0) {
            bool goes_on = true;
            const Effort effort{
                .seed = 1, .trials = *trials, .watch = [&](const std::string& what, double share) {
                    return goes_on = goes_on && (!context.watch || context.watch(what, share));
                }};
            result.worth_before =
                result.before ? worths_in(*found, effort, context.library) : Worths();
            result.worth_after = worths_in(switched, effort, context.library);
        }
        return amended(
            answer_with(std::move(result), switch_json, switch_page),
            [news = summary_of(switched.history().back())](Json& json) { json["news"] = news; });
    }
};

struct CampaignStatus : CampaignCommand {
    CampaignStatus()
        : CampaignCommand("campaign status", "Show each unit's strength, wounds and record.",
                          {"war.yaml"}) {}

    Answer answer(const Context& context) const override { return status_answer(open(context)); }
};

struct CampaignHistory : CampaignCommand {
    CampaignHistory()
        : CampaignCommand(
              "campaign history",
              "Tell all that has happened, with each faction's strength over time.",
              {"war.yaml --battle 2", "war.yaml --format html --output chronicle.html"}) {}

    Argument<int> battle{this, {"battle", "N", "Tell only the Nth battle.", {1, 1e9}}};
    Argument<Node> unit{this, {"unit", "UNIT", "Tell only this unit's record."}};

    Answer answer(const Context& context) const override {
        forbid_together({&battle, &unit});
        const Campaign campaign = open(context);
        require_battle(campaign, *battle, battle);
        const int member = unit.is_given() ? campaign.armies().require(*unit) : -1;
        return {[campaign] { return campaign_json(campaign, *campaign.camp()); },
                [campaign, member, number = *battle](bool) {
                    return number > 0    ? past_battle_page(campaign, number)
                           : member >= 0 ? record_page(campaign, member)
                                         : chronicle_page(campaign);
                }};
    }
};

struct CampaignUndo : CampaignChange {
    CampaignUndo()
        : CampaignChange("campaign undo", "Take back the last entry of the history.",
                         {"war.yaml"}) {}

    Answer answer(const Context& context) const override {
        std::string undone;
        const Campaign shorter = change(
            context,
            [&](const Campaign& campaign) {
                Campaign without = campaign.without_last_entry();
                undone = summary_of(campaign.history().back());
                return without;
            },
            write_undoing);
        return status_answer(shorter, "Undone: " + undone);
    }
};

struct CampaignRedo : CampaignChange {
    CampaignRedo()
        : CampaignChange("campaign redo", "Bring back the entry that undo took off.",
                         {"war.yaml"}) {}

    Answer answer(const Context& context) const override {
        const Campaign longer = change(
            context, [&](const Campaign& campaign) { return redone(campaign, context.library); },
            [](const Campaign&, const Campaign& changed) { write_redoing(changed); });
        return status_answer(longer, "Done again: " + summary_of(longer.history().back()));
    }
};

}  // namespace

void add_campaign_commands(Commands& commands) {
    add_commands<CampaignNew>(commands);
    add_campaign_battle_commands(commands);
    add_commands<CampaignApply, CampaignRest>(commands);
    add_roster_commands(commands);
    add_commands<CampaignSwitch, CampaignStatus, CampaignHistory, CampaignUndo, CampaignRedo>(
        commands);
}

}  // namespace muster
