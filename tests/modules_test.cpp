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

}  // namespace muster::tests
