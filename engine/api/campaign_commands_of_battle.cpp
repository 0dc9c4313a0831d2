// The commands of `muster campaign` that plan, fight and look back on battles.
#include "api/answers.hpp"
#include "api/campaign_command.hpp"
#include "campaign/deeds.hpp"
#include "campaign/fielding.hpp"
#include "campaign/games.hpp"
#include "campaign/planning.hpp"
#include "campaign/reliving.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"

#include <sstream>

namespace muster {
namespace {

struct CampaignPlan : CampaignCommand {
    CampaignPlan()
        : CampaignCommand(
              "campaign plan", "Write a battle for a faction as it stands, against any enemy.",
              {"war.yaml --side Barony --against Horde --save pass.yaml",
               "war.yaml --side Barony --unit Archers --against Raiders --troops orc=80"}) {}

    Argument<Node> side{this, {"side", "FACTION", "The faction that marches."}};
    Argument<Names> unit{
        this,
        {"unit", "UNIT",
         "Only these march, and any may be an ally. The default is all who are fit."}};
    Argument<Node> against{
        this,
        {"against", "SIDE", "The enemy: a faction, a side of --from, or a name for --troops."}};
    Argument<Names> enemy{this, {"enemy", "UNIT", "Only these of the roster fight for the enemy."}};
    Argument<Path> from{this, {"from", "BATTLE", "Take the enemy's troops from this battle."}};
    Argument<Names> troops{this,
                           {"troops", "TYPE=COUNT", "Give the enemy so many of a troop type."}};
    Argument<int> gap{
        this, {"gap", "METRES", "How far apart the lines start.", {0, limits::metres / 2.0}, 100}};
    Argument<std::string> title{this, {"title", "NAME", "The battle's name."}};
    Argument<Path> save{this, {"save", "FILE", "Write the battle to this new file."}};

    Answer answer(const Context& context) const override {
        forbid_together({&enemy, &from, &troops});
        const Campaign campaign = open(context);
        std::optional<Battle> other;
        if (context.battle || from.is_given()) {
            other = context.question(*from).battle();
        }
        const Node document = planned_battle(
            campaign,
            {{PlannedSide{side.required(), *unit},
              PlannedSide{against.required(), *enemy, other ? &*other : nullptr, *troops}},
             *title,
             static_cast<double>(*gap)},
            context.library);
        const Battle battle = read_battle(document, {}, context.library);
        const std::string text = fmt::format(
            "# Planned on day {} of a campaign, which adds any wounds when it is fought there.\n{}",
            campaign.annals().day, to_yaml(document));
        Page page;
        if (save.is_given()) {
            write_new(*save, text);
            page.add(Paragraph{fmt::format("{} is written to {}.", battle.name, save->string())});
        } else {
            Drawing listing;
            std::istringstream lines(text);
            for (std::string line; std::getline(lines, line);) {
                listing.lines.push_back({line});
            }
            page.add(std::move(listing));
        }
        Json json{{"name", battle.name}, {"version", campaign.version()}, {"battle", text}};
        return {[json = std::move(json)] { return json; }, [page](bool) { return page; }};
    }
};

Answer answer_with_campaign_battle(Account account, bool explained, const Campaign& campaign) {
    const std::string rules = account.scenario->rules.version;
    return amended(answer_with_account(std::move(account), explained),
                   [rules, now = campaign.version()](Json& json) {
                       json["ruleset_version"] = rules.empty() ? Json() : Json(rules);
                       json["version"] = now;
                   });
}

struct CampaignFight : CampaignChange {
    CampaignFight()
        : CampaignChange("campaign fight",
                         "Fight a battle at present strength, and write the losses back.",
                         {"war.yaml ford.yaml --seed 1"}) {}

    Argument<Path> battle{this, battle_operand};
    Rolling rolling{this};
    Argument<int> rounds{this, flag::rounds};
    Argument<Names> set{this, flag::set};
    Argument<Names> without{this, flag::without};
    Argument<bool> explain{this, flag::explain};
    Argument<bool> map{this, flag::map};

    Answer answer(const Context& context) const override {
        const Luck luck = rolling.luck();
        Question question = seeded(context.question(*battle), luck.seed);
        question.changes = {.settings = *set, .without = *without, .rounds = rounds.if_given()};
        std::shared_ptr<const Setting> setting;
        Account account;
        const Campaign fought = change(
            context,
            [&](const Campaign& campaign) {
                setting = setting_in(campaign, question);
                account = fight(setting->scenario, luck, *map, context.watch);
                return campaign.with(
                    fought_entry(campaign, {*account.scenario, account.state, account.values,
                                            account.verdict, account.events, setting->roll,
                                            luck.typed ? std::nullopt : std::optional(luck.seed)}));
            },
            [&](const Campaign&, const Campaign& longer) {
                write_campaign(longer);
                keep_battle(longer, *setting, account);
            });
        return answer_with_campaign_battle(std::move(account), *explain, fought);
    }
};

struct CampaignReplay : CampaignCommand {
    CampaignReplay()
        : CampaignCommand("campaign replay", "Tell a past battle again, scene by scene.",
                          {"war.yaml --number 2 --map"}) {}

    Argument<int> number{
        this, {"number", "N", "Tell the Nth battle. The default is the last.", {1, 1e9}}};
    Argument<bool> explain{this, flag::explain};
    Argument<bool> map{this, flag::map};

    Answer answer(const Context& context) const override {
        const Campaign campaign = open(context);
        const int battle = number.if_given().value_or(
            std::max(1, static_cast<int>(campaign.annals().battles.size())));
        require_battle(campaign, battle, number);
        return answer_with_campaign_battle(
            relive(campaign, battle, *map, context.library, context.watch), *explain, campaign);
    }
};

const char* name_of(CampaignGame::Stage stage) {
    return std::array{"unreadable", "playing", "pending", "unwritten",
                      "written"}[static_cast<std::size_t>(stage)];
}

Json games_json(const std::vector<CampaignGame>& games) {
    Json list = Json::array();
    for (const CampaignGame& game : games) {
        list.push_back({{"save", game.save},
                        {"name", game.name},
                        {"stage", name_of(game.stage)},
                        {"round", game.round > 0 ? Json(game.round) : Json()},
                        {"battle", game.battle > 0 ? Json(game.battle) : Json()}});
    }
    return {{"games", std::move(list)}};
}

Page games_page(const std::vector<CampaignGame>& games) {
    using enum CampaignGame::Stage;
    Grid grid{{"Battle", "Save", "Stage"}, "l"};
    for (const CampaignGame& game : games) {
        grid.rows.push_back({game.name, game.save.string(),
                             game.stage == playing ? fmt::format("in round {}", game.round)
                             : game.stage == written
                                 ? fmt::format("over, and battle {} of the history", game.battle)
                             : game.stage == pending   ? "over, with its losses pending"
                             : game.stage == unwritten ? "over, and not in the history"
                                                       : "cannot be opened"});
    }
    Page page;
    page.add(games.empty() ? Block(Paragraph{"No game of this campaign is saved here."}) : grid);
    return page;
}

struct CampaignGames : CampaignCommand {
    CampaignGames()
        : CampaignCommand("campaign games",
                          "List its games at the table, and how far each has got.", {"war.yaml"}) {}

    Answer answer(const Context& context) const override {
        const Campaign campaign = open(context, false);
        return amended(answer_with(games_of(campaign, context.library), games_json, games_page),
                       [now = campaign.version()](Json& json) { json["version"] = now; });
    }
};

}  // namespace

void add_campaign_battle_commands(Commands& commands) {
    add_commands<CampaignPlan, CampaignFight, CampaignReplay, CampaignGames>(commands);
}

}  // namespace muster
