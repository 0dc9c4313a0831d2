// Seeded properties over generated battles and generated play.
#include "analysis/sampling.hpp"
#include "check/generated.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "report/game_report.hpp"
#include "rules/loader.hpp"
#include "support/desk.hpp"
#include "table/positions.hpp"
#include "table/save.hpp"
#include "table/words.hpp"

#include <rapidcheck.h>

namespace muster::tests {
namespace {

template <class Property>
void check_property(int cases, const Property& property) {
    setenv("RC_PARAMS", "seed=1", 0);
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    CHECK_MESSAGE(result.template is<rc::detail::SuccessResult>(), message.str());
}

int pick(int choices) {
    return *rc::gen::resize(100, rc::gen::inRange(0, choices));
}

ScenarioPtr any_battle(const Ruleset& rules) {
    static const Vocabulary vocabulary = Vocabulary::shipped(shipped());
    const std::string battle = generated_battle(1000 + pick(1'000'000), vocabulary);
    RC_LOG(rules.name + ": " + battle);
    Battle read = read_battle(parse_yaml(battle, "generated"), {}, shipped());
    read.name = "Generated";
    read.limit = Moment{12};
    return prepare(std::move(read), rules, shipped());
}

// Whatever a table might do next. The game may refuse it.
void do_anything(Game& game) {
    const Prompt& prompt = game.prompt();
    const Scenario& scenario = game.scenario();
    const std::string unit =
        scenario.battle.troops[pick(static_cast<int>(scenario.parts.size()))].name;
    const int choice = pick(14);
    if (choice == 0) {
        const std::vector<Names> edits{
            {"damage", unit, "1"},
            {"heal", unit, "1"},
            {"move", unit, "300", "300"},
            {"rout", unit},
            {"rally", unit},
            {"modifier", unit, scenario.rules.modifiers[0].name, "2", "luck"},
            {"reinforce", "Red", "9", "orc", "as", std::to_string(game.journal().size())}};
        Names words = edits[pick(static_cast<int>(edits.size()))];
        words.insert(words.begin(), "gm");
        game.edit(words);
    } else if (choice < 3) {
        game.change_control(std::vector<Names>{{"auto"},
                                               {"type", "all"},
                                               {"roll", unit},
                                               {"doctrine", unit},
                                               {"type", "next"}}[pick(5)]);
    } else if (prompt.kind == Prompt::Kind::order && choice < 9) {
        game.answer(prompt.offers[pick(static_cast<int>(prompt.offers.size()))].words());
    } else {
        game.answer({prompt.kind == Prompt::Kind::roll && choice < 9
                         ? fmt::format("={}", 1 + pick(12))
                         : "next"});
    }
}

Json ending_of(Game game) {
    if (game.prompt().kind != Prompt::Kind::over) {
        game.change_control({"auto", "battle"});
    }
    return game_json(game);
}

}  // namespace

TEST_CASE("in any battle the narrated trial is the sampled one and no man is lost") {
    for (const std::string& system : systems()) {
        const Ruleset rules = load_ruleset(system, shipped());
        check_property(15, [&] {
            const ScenarioPtr scenario = any_battle(rules);
            const Odds odds = sample_battle(scenario, {1, 4, 0, false, 1});
            const int trial = odds.method == Method::sampled ? 3 : 0;
            const Account told = fight(scenario, {1, static_cast<std::uint64_t>(trial)});
            RC_ASSERT(told.verdict.winner == odds.first_trials[trial].winner);
            for (int side = 0; side < 2; ++side) {
                const Strength left = strength_of_side(*scenario, told.state, side);
                RC_ASSERT(static_cast<float>(left.casualties()) ==
                          odds.first_trials[trial].casualties[side]);
                RC_ASSERT(std::abs(left.standing + left.casualties() -
                                   strength_of_side(*scenario, scenario->initial, side).count) <
                          1e-6);
            }
            // Any state can be written by name and read back.
            Values values = told.values;
            Names lost;
            const Node written =
                parse_yaml(to_yaml(describe_state(*scenario, told.state, told.values)), "state");
            RC_ASSERT(read_state(written, *scenario, values, lost).cells == told.state.cells);
        });
    }
}

TEST_CASE("in any play undo is exact and a save resumes as the unbroken game") {
    for (const std::string& system : systems()) {
        const Ruleset rules = load_ruleset(system, shipped());
        check_property(5, [&] {
            Game game(outset_of(std::make_shared<const Setting>(self_contained(*any_battle(rules)),
                                                                RollCall(), shipped()),
                                1),
                      {}, {});
            const int saved_at = pick(30);
            for (int move = 0; move < 30; ++move) {
                const RoundStart before = game.now();
                const std::string asked = prompt_text(game);
                const std::size_t logged = game.log().size();
                try {
                    do_anything(game);
                    const State after = game.now().state;
                    game.undo();
                    RC_ASSERT(game.now().state.cells == before.state.cells);
                    RC_ASSERT(game.now().state.effects.size() == before.state.effects.size());
                    RC_ASSERT(game.now().dice.place() == before.dice.place());
                    RC_ASSERT(prompt_text(game) == asked && game.log().size() == logged);
                    game.redo();
                    RC_ASSERT(game.now().state.cells == after.cells);
                } catch (const std::runtime_error&) {
                    RC_ASSERT(game.now().state.cells == before.state.cells &&
                              prompt_text(game) == asked);
                    RC_ASSERT(game.undone.empty());
                }
                if (move == saved_at) {
                    const Opened opened =
                        open_save(parse_yaml(SaveWriter().text(game), "save"), shipped());
                    RC_ASSERT(opened.notice.empty());
                    RC_ASSERT(ending_of(opened.game).dump() == ending_of(game).dump());
                }
            }
        });
    }
}

TEST_CASE("any words survive being written as a line or as YAML") {
    check_property(300, [] {
        const std::string letters = "a0 \"\\':#-,[{&*~n";
        const auto word = rc::gen::container<std::string>(rc::gen::elementOf(letters));
        const auto words = *rc::gen::container<Names>(word);
        RC_ASSERT(words_of(line_of(words)) == words);
        Node map = Node::map();
        map.set("text", Node::of_text(join(words, "")));
        RC_ASSERT(parse_yaml(to_yaml(map), "text").text_of("text") == join(words, ""));
    });
}

}  // namespace muster::tests
