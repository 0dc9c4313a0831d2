#include "play/campaign_answers.hpp"

#include "battle/roster.hpp"
#include "battle/settings.hpp"
#include "compile/prepare.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "play/campaign_report.hpp"
#include "play/save.hpp"
#include "ruleset/loader.hpp"
#include "machine/judging.hpp"

#include <algorithm>

namespace muster {
namespace {

Campaign open_campaign(const Request& request) {
    Campaign campaign = Campaign::open(request.operands.at(0), request.library);
    if (request.warn) {
        std::ranges::for_each(campaign.warnings(), request.warn);
    }
    return campaign;
}

// Nobody else may write between the reading and the writing.
Campaign change(const Request& request, const std::function<Campaign(const Campaign&)>& work) {
    const Path file = request.operands.at(0);
    read_text(file);
    const WriteLock lock(file);
    Campaign changed = work(open_campaign(request));
    changed.camp();
    if (!request.has("dry-run")) {
        write_atomically(file, changed.text());
    } else if (request.warn) {
        request.warn({Location::of(file), "this is a dry run, and nothing is written", true});
    }
    return changed;
}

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
            if (find_key(present.layers, ruleset.key) < 0 && library.find_ruleset(ruleset.key)) {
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

Node recruit_entry(const Campaign& campaign, const Request& request) {
    const Node name = request.word("unit");
    const Battle camp = in_camp(campaign.roll(), request.library);
    const double men = request.number("count", 1, {1, limits::men, true});
    if (!request.has("hero")) {
        request.word("count");
    }
    if (request.has("side")) {
        Node recruit = entry_of("name", Node::of_text(name.as_name()));
        if (request.has("like")) {
            recruit.set("like", request.word("like"));
        }
        if (!request.has("hero")) {
            recruit.set("count", Node::of_number(men));
        }
        for (const std::string& setting : request.all("with")) {
            const Node value = parse_setting(setting, "--with");
            recruit.set(value.key, value);
        }
        Node entry = entry_of("recruited", std::move(recruit));
        entry.set("side",
                  Node::of_text(camp.sides[request.word("side").as_choice(
                                               {camp.sides[0].name, camp.sides[1].name}, "side")]
                                    .name));
        if (request.has("hero")) {
            entry.set("hero", Node::scalar("true"));
        }
        return entry;
    }
    if (request.has("like") || request.has("with") || request.has("hero")) {
        throw UsageError("a new unit or hero needs its --side");
    }
    const std::vector<int> named = camp.troops_named(name);
    const Troop& troop = camp.troops[named[0]];
    if (troop.hero || named.size() > 1) {
        fail(name.where, "{}",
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

}  // namespace

Answer answer_campaign_new(const Request& request) {
    const Path file = request.operands.at(0);
    const Question question =
        request.battle
            ? request.question()
            : request.with_flags(Question::about(request.word("from").text, request.library));
    const Campaign campaign =
        Campaign::begin(*question.scenario({"", request.text("ruleset")}), file, request.library);
    Answer answer = status_answer(campaign, "The campaign begins.");
    const WriteLock lock(file);
    write_new(file, campaign.text());
    return answer;
}

Answer answer_campaign_status(const Request& request) {
    return status_answer(open_campaign(request));
}

Answer answer_campaign_history(const Request& request) {
    return history_answer(open_campaign(request));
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
    if (question.rounds) {
        document.set("limit", Node::of_number(*question.rounds));
    }
    return std::make_shared<const Setting>(std::move(document), campaign.roll(), question.library);
}

Answer answer_campaign_fight(const Request& request) {
    const Luck luck = request.luck();
    const Question question =
        request.battle
            ? request.question()
            : request.with_flags(Question::about(request.operands.at(1), request.library));
    Account account;
    change(request, [&](const Campaign& campaign) {
        account = fight(setting_in(campaign, question)->scenario, luck, request.has("map"),
                        request.watch);
        const Scenario& scenario = *account.scenario;
        Node units = changes_after(campaign.roll(), scenario, account.state, account.values,
                                   request.library);
        return campaign.with(
            battle_entry(scenario, account.verdict, account.state, std::move(units), luck));
    });
    return answer_with_account(std::move(account), request.has("explain"));
}

Answer answer_campaign_rest(const Request& request) {
    const auto days = static_cast<int>(request.number("days", 1, {1, limits::days, true}));
    const Luck luck = request.luck();
    std::vector<Event> events;
    const Campaign rested = change(request, [&](const Campaign& campaign) {
        const ScenarioPtr camp = campaign.camp();
        Account account = rest(camp, campaign.days_since_battle(), days, luck);
        Node units =
            changes_after(campaign.roll(), *camp, account.state, account.values, request.library);
        rest_under_other_rulesets(campaign, camp->rules, days, luck, request.library, units);
        Node entry = entry_of("rested", Node::of_number(days));
        if (!luck.typed && std::ranges::any_of(account.events, [](const Event& event) {
                return !event.rolls.empty();
            })) {
            entry.set("seed", Node::scalar(std::to_string(luck.seed)));
        }
        entry.set("units", std::move(units));
        events = request.has("explain") ? std::move(account.events) : std::vector<Event>();
        return campaign.with(entry);
    });
    return status_answer(rested, summary_of(rested.history().back()), events);
}

Answer answer_campaign_switch(const Request& request) {
    ScenarioPtr before;
    const Campaign switched = change(request, [&](const Campaign& campaign) {
        // Switching must work even when the old ruleset is no longer installed.
        Diagnostics().attempt([&] { before = campaign.camp(); });
        Ruleset rules = load_ruleset(request.word("ruleset"), {}, request.library);
        apply_option_flags(rules, request.all("option"), request.library);
        Node entry = entry_of("switched", rules.portable);
        write_chosen_options(rules, entry);
        const Node troops = troops_of(
            private_rulesets(request.word("ruleset"), {}, request.library), request.library);
        if (!troops.items.empty()) {
            entry.set("troops", troops);
        }
        return campaign.with(entry);
    });
    return switch_answer(switched, before, !request.has("dry-run"));
}

Answer answer_campaign_recruit(const Request& request) {
    const Campaign larger = change(request, [&](const Campaign& campaign) {
        return campaign.with(recruit_entry(campaign, request));
    });
    return status_answer(larger, summary_of(larger.history().back()));
}

Answer answer_campaign_undo(const Request& request) {
    std::string undone;
    const Campaign shorter = change(request, [&](const Campaign& campaign) {
        Campaign without = campaign.without_last_entry();
        undone = summary_of(campaign.history().back());
        return without;
    });
    return status_answer(shorter, "Undone: " + undone);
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
