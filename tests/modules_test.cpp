// Pipelines that take and give, modules, and rules that one system borrows from another.
#include "input/yaml.hpp"
#include "rules/loader.hpp"
#include "support/desk.hpp"

#include <regex>

namespace muster::tests {
namespace {

// One round of a duel of twenties, under base and these sections.
Json one_round(const std::string& sections, const std::string& blue = "count: 20") {
    const Desk desk;
    desk.write("b.yaml",
               duel(blue, "count: 20", "ruleset:\n  name: ours\n  extends: base\n" + sections));
    return desk.json("run b.yaml --rounds 1 --explain");
}

std::string refusal_of_rules(const std::string& rules) {
    const Desk desk;
    desk.write("ours.yaml", rules);
    return desk.refusal("rules ours.yaml");
}

// Blues take a man from Reds in each round, and lose none. Its `morale` would rout them at once.
constexpr const char* borrower = R"(
name: ours
extends: base
attributes: {unit: {morale: {value: 3}, sharp: {value: count == 21}}}
pipelines:
  attack: [{id: cut, when: sharp, stage: casualties, count: 1}]
  morale:
    - {id: panic, when: standing < count, stage: rout}
    - {id: jeer, part_of: none, when: sharp and battle.round == 1, say: Ha}
use: {morale: adnd}
)";

Json borrowed_run(const std::string& more_rules, const std::string& flags,
                  const std::string& reds = "count: 20") {
    const Desk desk;
    desk.write("ours.yaml", borrower);
    desk.write("more.yaml", "extends: ours.yaml\n" + more_rules);
    desk.write("b.yaml", duel("count: 21", reds, "ruleset: more.yaml"));
    return desk.json("run b.yaml " + flags);
}

}  // namespace

TEST_CASE("a pipeline's inputs reach its terms and modifiers, and its results the caller") {
    const Json run = one_round(R"(
  terms: {doubled: 2 * input.men}
  modifiers: {harm: [{name: heavy, when: input.heavy, add: 1}]}
  pipelines:
    toll:
      takes: {men: int, heavy: bool = false}
      gives: {fallen: int}
      do:
        - {id: thrice, repeat: 3, do: [{id: count, give: {fallen: result.fallen + 1}}]}
        - {id: more, give: {fallen: result.fallen + term.doubled + modifiers(harm)}}
    attack:
      - {id: light, call: toll, with: {men: 1}}
      - {id: heavy, call: toll, with: {men: 2, heavy: true}}
      - {id: never, when: standing < 0, call: toll, with: {men: 9}}
      - {id: cut, stage: casualties, count: step.light.fallen + step.heavy.fallen + step.never.fallen}
)");
    CHECK(run["units"][1]["wounded"] == (3 + 2) + (3 + 4 + 1));
}

TEST_CASE("a call that leaves out an input, or gives a strange one, is refused") {
    const std::string toll =
        "extends: base\npipelines:\n  toll: {takes: {men: int}, do: []}\n  attack: ";
    CHECK(refusal_of_rules(toll + "[toll]") == Holding{"pipeline toll needs \"men\""});
    CHECK(refusal_of_rules(toll + "[{id: a, call: toll, with: {man: 1}}]") ==
          Holding{"did you mean \"men\"?"});
    CHECK(refusal_of_rules(toll + "[{id: a, give: {men: 1}}]") ==
          Holding{"no pipeline that leads here gives"});
}

TEST_CASE("a question returns its answer and leaves the unit's order alone") {
    const std::string rules = R"(
  orders: {yield: {answers: struck}, resist: {answers: struck}}
  doctrine: [{before: rally, insert: [{id: resist, do: resist}]}]
  pipelines:
    attack:
      - {id: reply, actor: target, stage: ask, question: struck}
      - {id: cut, stage: casualties, count: 1 + 4 * (step.reply.order == 'yield') + 2 * (target.order == 'hold')}
)";
    const Json run = one_round(rules, "count: 20, orders: [ours.yield, hold]");
    CHECK(run["units"][0]["wounded"] == 5 + 2);
    CHECK(run["units"][1]["wounded"] == 1);
}

TEST_CASE("a module says what it lacks") {
    const Desk desk;
    desk.write("ours.yaml", "include: [base/turns]\npipelines: {attack: []}");
    CHECK(desk.refusal("rules ours.yaml") == Holding{"module turns needs \"term.fleeing\""});
    CHECK(refusal_of_rules("extends: fangs\ninclude: [base/luck]") ==
          Holding{"there is no module \"base/luck\""});
    CHECK(refusal_of_rules("extends: fangs\nuse: {morale: borigon}") ==
          Holding{"morale can be had from adnd, fangs or zoroaster"});
}

TEST_CASE("a copy of a system still finds the common modules") {
    const Desk desk;
    std::filesystem::create_directory(desk.folder() / "mine");
    std::filesystem::copy(*shipped().find_ruleset("borigon"), desk.folder() / "mine/borigon");
    CHECK(desk.text("rules borigon --ruleset-path mine") == Holding{"from base/tactics"});
}

TEST_CASE("a house rule decides what becomes of a hero whose unit breaks") {
    const auto fate = [](const std::string& more) {
        const Desk desk;
        desk.write("b.yaml", R"(
sides:
  - {name: Blue, units: [{name: Blues, count: 9}], heroes: [{name: Lord, leads: Blues}]}
  - {name: Red, units: [{name: Reds, count: 20}]}
ruleset:
  extends: base
  pipelines:
    attack: [{id: scare, when: count == 20, stage: rout, of: target}]
)" + more);
        return named(desk.json("run b.yaml --rounds 1")["units"], "Lord")["status"];
    };
    CHECK(fate("") == "routed");
    CHECK(fate("    hero_stranded: [{replace: swept_away, with: [{id: alone, stage: join, unit: "
               "nobody}]}]") == "fighting");
}

TEST_CASE("a borrowed morale takes the place of the borrower's, and keeps its names apart") {
    // AD&D checks at a quarter lost, which is the fifth man, and 50 less 5 holds on a d100 of 45.
    const Json held = borrowed_run("", "--dice 45 --rounds 9");
    CHECK(held["units"][1]["status"] == "fighting");
    CHECK(held["units"][1]["attributes"]["morale"] == 3);
    CHECK(held["units"][1]["attributes"]["adnd.morale"] == 50);
    CHECK(held["events"].dump() == Holding{"\"Ha\""});
    const Json broken = borrowed_run("", "--dice 46");
    CHECK(broken["units"][1]["status"] == "routed");
    CHECK(broken["rounds"] == 5);
}

TEST_CASE("a battle, a flag and a later house rule each reach a borrowed rule") {
    const auto morale = [](const Json& run) {
        return run["units"][1]["attributes"]["adnd.morale"];
    };
    CHECK(morale(borrowed_run("", "--rounds 1",
                              "count: 20, stats: {adnd: {morale: 70, thac0: 3}}")) == 70);
    CHECK(morale(borrowed_run("", "--rounds 1 --option adnd.morale=2d6")) == 7);
    CHECK(morale(borrowed_run(
              "use: {morale: adnd}\nattributes: {unit: {adnd.morale: inherited + morale}}",
              "--rounds 1")) == 53);
    const Json read = borrowed_run(
        "attributes: {unit: {morale: adnd.morale + option.adnd.leader_penalty + borrows(morale) + "
        "borrows(recovery)}}",
        "--rounds 1");
    CHECK(read["units"][1]["attributes"]["morale"] == 50 + 30 + 1);
}

TEST_CASE("a lent module cannot read its borrower") {
    const Desk desk;
    std::filesystem::create_directories(desk.folder() / "lenders/nosy");
    desk.write("lenders/nosy/ruleset.yaml", "extends: fortune\nlends: {morale: m.yaml}");
    desk.write("lenders/nosy/m.yaml",
               "module: m\nwhen_lent: {morale: [{id: run, when: stride > 0, stage: rout}]}");
    desk.write("ours.yaml", "extends: fangs\nuse: {morale: nosy}");
    CHECK(desk.refusal("rules ours.yaml --ruleset-path lenders") ==
          Holding{"\"stride\" is the borrower's"});
}

TEST_CASE("rules says where each part came from") {
    const Json rules = Desk().json("rules examples/house-rules/hard-campaign");
    CHECK(rules["use"] == Json{{"morale", "adnd"}, {"recovery", "borigon"}});
    CHECK(named(rules["options"], "adnd.morale")["from"] == "adnd/morale");
    CHECK(named(rules["options"], "borigon.healed_share")["from"] == "borigon/healing");
    CHECK(named(rules["orders"], "charge")["from"] == "base/orders");
}

TEST_CASE("borrowed wounds are filed under their lender, and so outlast the house rule") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 100, starts: {wounded: 40}", "count: 20"));
    desk.text("campaign new war.yaml --from b.yaml --ruleset examples/house-rules/hard-campaign");
    // The healers reach half: twenty walk again, and the next day ten of those are whole.
    desk.text("campaign rest war.yaml");
    desk.text("campaign switch war.yaml --ruleset borigon");
    desk.text("campaign rest war.yaml");
    const Node history = *parse_yaml(desk.read("war.yaml"), "war.yaml").find("history");
    CHECK(to_yaml_line(history.items.back()) == Holding{"borigon: {walking_wounded: 10,"});
}

TEST_CASE("slow: every system can borrow every rule that is lent") {
    for (const std::string& system : systems()) {
        for (const char* lender : {"adnd", "fangs", "zoroaster"}) {
            const Desk desk;
            desk.write(
                "mix.yaml",
                fmt::format("extends: {}\nuse: {{morale: {}, recovery: borigon}}", system, lender));
            CAPTURE(desk.read("mix.yaml"));
            CHECK(desk.text(
                      "check mix.yaml --battles 4 --only types --only orders --only men-conserved "
                      "--only no-hidden-state") == Holding{"It is sound."});
        }
    }
}

TEST_CASE("every term, modifier and doctrine line of the five systems says what it is") {
    for (const char* system : {"earthdawn", "borigon", "zoroaster", "fangs", "adnd"}) {
        CAPTURE(system);
        const Ruleset rules = load_ruleset(system, shipped());
        const auto check_all = [](const auto& all, auto name) {
            for (const auto& rule : all) {
                CHECK_MESSAGE(!rule.origin.about.empty(), rule.*name);
            }
        };
        check_all(rules.terms, &Term::name);
        check_all(rules.doctrine, &DoctrineLine::id);
        for (const ModifierGroup& group : rules.modifiers) {
            check_all(group.modifiers, &Modifier::name);
        }
    }
}

TEST_CASE("no bookkeeping is shown in the rules, on a sheet or in an explanation") {
    const Desk desk;
    for (const std::string& system : systems()) {
        const std::string rules = desk.text("rules " + system + " --format json");
        const std::string battle =
            "examples/river-ford.yaml --explain --format json --ruleset " + system;
        const std::string shown =
            desk.text("show " + battle) + desk.text("run --seed 1 --rounds 4 " + battle);
        for (const Attribute& attribute : load_ruleset(system, shipped()).attributes) {
            // A name of one word may also be a word of the text.
            if (attribute.bookkeeping && attribute.name.find('_') != std::string::npos) {
                CAPTURE(system);
                CAPTURE(attribute.name);
                for (const std::string* text : {&rules, &shown}) {
                    for (std::size_t at = text->find(attribute.name); at != std::string::npos;
                         at = text->find(attribute.name, at + 1)) {
                        CHECK(
                            std::regex_search(text->substr(at - 6, attribute.name.size() + 7),
                                              std::regex("(\\w|term\\.|input\\.)" + attribute.name +
                                                         "|" + attribute.name + "\\w")));
                    }
                }
            }
        }
    }
}

TEST_CASE("a save or a campaign whose house rule edits a step that has gone opens, and says so") {
    const Desk desk;
    desk.write("ours.yaml",
               "extends: fangs\npipelines: {attack: [{remove: critical}, {remove: defense}]}");
    desk.text("play examples/fangs-duel.yaml --ruleset ours.yaml --save game.yaml --seed 1",
              "quit\n");
    desk.text("campaign new war.yaml --from examples/fangs-duel.yaml --ruleset ours.yaml");
    desk.shell("sed -i 's/remove: critical/remove: gloat/' game.yaml war.yaml ours.yaml");
    const Holding lapsed{"edit \"remove: gloat\" no longer applies"};
    const Ran played = desk.shell("muster play game.yaml", "quit\n");
    CHECK(played.status == 0);
    CHECK(played.out + played.err == lapsed);
    const Ran fought =
        desk.shell("muster campaign fight war.yaml examples/fangs-duel.yaml --seed 1 --explain");
    CHECK(fought.status == 0);
    CHECK(fought.err == lapsed);
    CHECK(fought.out.find("[defense") == std::string::npos);
    CHECK(desk.refusal("rules ours.yaml") == Holding{"unknown step \"gloat\""});
}

TEST_CASE("a stored house rule opens without the tallies, terms and pipelines that have gone") {
    const Desk desk;
    desk.write("ours.yaml", R"(
extends: base
attributes: {unit: {mine: {type: int, state: true}}}
terms: {sharp: fighting}
pipelines:
  flourish: []
  attack:
    - {id: count_up, add: {mine: 1}}
    - {id: flourish, call: flourish}
    - {id: slash, when: term.sharp, stage: casualties, count: 7}
    - {id: cut, stage: casualties, count: 2 + mine * 4}
)");
    desk.write("b.yaml", duel("count: 20", "count: 20", "limit: 1"));
    desk.text("campaign new war.yaml --from b.yaml --ruleset ours.yaml");
    desk.shell(
        "sed -i 's/add: {mine/add: {lost_tally/; s/+ mine/+ lost_tally/; "
        "s/term.sharp/term.lost_term/; s/call: flourish/call: lost_pipeline/' war.yaml");
    const Ran fought = desk.shell("muster campaign fight war.yaml b.yaml --format json");
    REQUIRE(fought.status == 0);
    for (const std::string name : {"lost_tally", "lost_term", "lost_pipeline"}) {
        CHECK(fought.err == Holding{name});
    }
    CHECK(Json::parse(fought.out)["units"][0]["wounded"] == 2);

    desk.write("typo.yaml", duel("count: 20, orders: [{do: hold, when: lost_tally}]", "count: 20"));
    CHECK(desk.refusal("campaign fight war.yaml typo.yaml") == Holding{"unknown name"});
}

TEST_CASE("a step that a house rule writes beside its use goes with the borrowed rule") {
    const Desk desk;
    desk.write("ours.yaml",
               "extends: fangs\nuse: {morale: adnd}\n"
               "pipelines: {morale: [{id: jeer, say: Huzzah}]}");
    desk.write("b.yaml", duel("count: 20", "count: 20", "ruleset: ours.yaml"));
    CHECK(desk.text("run b.yaml --rounds 1") == Holding{"Huzzah"});
}

TEST_CASE("a result that a scene gives is the same in a run that is not told") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 20", "count: 20", R"(
ruleset:
  name: ours
  extends: base
  pipelines:
    census:
      takes: {start: int}
      gives: {units: int = input.start}
      do: [{id: all, scene: unit, do: [{id: one, give: {units: result.units + 1}}]}]
    attack: []
    round:
      - {id: census, call: census, with: {start: 5}}
      - {id: toll, scene: unit, do: [{id: cut, stage: casualties, count: step.census.units, of: actor}]}
)"));
    CHECK(number(desk.json(
              "odds b.yaml --rounds 1 --trials 5")["units"][0]["casualties"]["mean"]) == 5 + 2);
}

TEST_CASE("a hero whom the rules leave where he was is stranded once, and no card is drawn there") {
    const Desk desk;
    desk.write("ours.yaml", R"(
extends: base
attributes: {unit: {grief: {type: int, state: true}}}
decks: {fate: {cards: {live: 1, die: 1}}}
pipelines:
  attack: []
  round:
    - {id: a, scene: unit, do: [{id: panic, when: count == 30, stage: rout}]}
    - {id: b, scene: unit, do: [{id: toss, when: roll(d2) == 1, stage: casualties, count: 0, of: actor}]}
    - {id: c, scene: hero, do: [{id: fury, when: grief >= 2, target: nearest(enemies), stage: destroy}]}
  hero_stranded: [{id: mourn, add: {grief: 1}}]
)");
    desk.write("b.yaml", R"(
ruleset: ours.yaml
sides:
  - {name: Blue, units: [{name: A, count: 30}, {name: C, count: 31}], heroes: [{name: H, with: A}]}
  - {name: Red, units: [{name: B, count: 100}]}
)");
    CHECK(number(named(desk.json("odds b.yaml --rounds 3 --exact")["units"],
                       "H")["destroyed"]["p"]) == 0);
    desk.shell("sed -i 's/add: {grief: 1}/stage: draw, deck: fate/' ours.yaml");
    CHECK(desk.refusal("run b.yaml") == Holding{"this pipeline cannot roll"});
}

TEST_CASE("many trials at the table keep what the referee has set") {
    const Desk desk;
    // With a might of 10, Blue takes at least 10 a round, and Red at most 6: Blue needs 9 rounds at
    // most.
    desk.write("b.yaml", duel("count: 90", "count: 90", R"(
ruleset:
  name: ours
  extends: base
  attributes: {unit: {might: {type: int, value: 1}}}
  pipelines: {attack: [{id: hit, stage: casualties, count: might * roll(d6)}]}
)"));
    CHECK(desk.text("play b.yaml --seed 1 --save game.yaml",
                    "gm set Blues might 10\nodds 5000\nquit\n") == Holding{"100.0%"});
}

}  // namespace muster::tests
