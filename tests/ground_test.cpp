// The field, under rules that roll nothing: each file in contact fells a tenth of a man a round.
#include "support/desk.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace muster::tests {
namespace {

constexpr const char* plain_rules = R"yaml(
name: plain
extends: base
options:
  company: {default: 0, min: 0, about: The size of a part.}
  toll: {default: 0.1, min: 0, about: The men that one file fells.}
split: {at: option.company}
pipelines:
  attack:
    - id: blows
      let: {files: "files(actor, target)", metres: "contact(actor, target)", face: "aspect(target, actor)"}
    - {id: toll, stage: casualties, count: option.toll * step.blows.files}
)yaml";

struct Fought {
    Json all;

    const Json& part(const std::string& name, int round) const {
        return named(all["frames"][round]["parts"], name);
    }
    const Json& unit(const std::string& name) const { return named(all["units"], name); }
    double x(const std::string& name, int round) const {
        return number(part(name, round)["at"][0]);
    }
    double y(const std::string& name, int round) const {
        return number(part(name, round)["at"][1]);
    }

    std::vector<Json> blows(const std::string& by, int round) const {
        std::vector<Json> found;
        for (const Json& event : all["events"]) {
            if (event["values"].contains("files") && event["round"] == round &&
                event["actor"].get<std::string>().starts_with(by)) {
                found.push_back(event["values"]);
            }
        }
        return found;
    }

    double sum(const std::string& by, int round, const char* what) const {
        double total = 0;
        for (const Json& blow : blows(by, round)) {
            total += number(blow[what]);
        }
        return total;
    }
};

// A man moves 81 m a round, and a rider 240 m.
Fought fight(const std::string& field, const std::string& blue, const std::string& red,
             const std::string& flags = "--rounds 8") {
    const Desk desk;
    desk.write("plain.yaml", plain_rules);
    desk.write("b.yaml",
               fmt::format("ruleset: plain.yaml\nfield: {{size: [1000, 1000], {}}}\n"
                           "sides: [{{name: Blue, units: [{}]}}, {{name: Red, units: [{}]}}]",
                           field, blue, red));
    return {desk.json("run b.yaml --map --explain " + flags)};
}

const std::string holding =
    "{name: Guards, count: 100, at: [500, 500], facing: north, orders: [hold]}";
const std::string defile =
    "terrain: [{kind: cliff, area: [0, 400, 490, 200]}, {kind: water, area: [510, 400, 490, 200]}]";

TEST_CASE("a unit's front and depth follow from its men, their mounts and its ranks") {
    const std::vector<std::tuple<std::string, double, double>> bodies{
        {"count: 100", 25, 6},
        {"count: 100, mount: horse", 37.5, 12},
        {"count: 100, ranks: 10", 10, 15},
        {"count: 100, front: 50", 50, 3},
        {"count: 2500", 250, 15},
        {"count: 3", 3, 1.5},
        {"count: 20, structure: wall, front: 300", 300, 4}};
    for (const auto& [keys, front, depth] : bodies) {
        CAPTURE(keys);
        const Fought battle = fight("gap: 100", fmt::format("{{name: A, {}}}", keys),
                                    "{name: B, count: 1}", "--rounds 1");
        CHECK(battle.part("A", 0)["front"] == front);
        CHECK(battle.part("A", 0)["depth"] == depth);
        CHECK(battle.y("B", 0) - battle.y("A", 0) == 100);
    }
}

TEST_CASE("ranks and front cannot both be given") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 100, ranks: 2, front: 9", "count: 5"));
    CHECK(desk.refusal("show b.yaml --ruleset adnd") == Holding{"give \"ranks\" or \"front\""});
}

TEST_CASE("a body loses its rear ranks first, and keeps its front until it is half as deep") {
    // Equal fronts of 25 fell 25 men a round, and then a front of 13 that is lapped fells 13.
    const Fought battle = fight("gap: 0", "{name: A, count: 100}",
                                "{name: B, count: 200, front: 25}", "--rounds 3 --option toll=1");
    CHECK(battle.part("A", 1)["depth"] == 4.5);
    CHECK(battle.part("A", 2)["front"] == 25);
    CHECK(battle.part("A", 2)["depth"] == 3);
    CHECK(battle.part("A", 3)["front"] == 13);
}

TEST_CASE("units placed on one spot stand side by side about it") {
    const Fought battle =
        fight("gap: 0", "{name: A, count: 100, copies: 3, at: [500, 200], facing: north}",
              "{name: B, count: 1, at: [500, 900]}");
    std::vector<double> xs{battle.x("A 1", 0), battle.x("A 2", 0), battle.x("A 3", 0)};
    std::ranges::sort(xs);
    CHECK(xs == std::vector<double>{475, 500, 525});
    CHECK(battle.y("A 3", 0) == 200);
}

TEST_CASE("a line has its foot in the middle, its horse on the wing and its shooters behind") {
    const Fought battle = fight("gap: 200",
                                "{name: Horse, count: 40, mount: horse}, {name: Bows, count: 40, "
                                "missile: longbow}, {name: Foot, count: 100}",
                                "{name: B, count: 1}");
    CHECK(battle.x("Foot", 0) == 500);
    CHECK(std::abs(battle.x("Horse", 0) - 500) == (25 + 15) / 2.0);
    CHECK(battle.y("Bows", 0) < battle.y("Foot", 0) - 6);
}

TEST_CASE("two who close meet between their starting points") {
    const Fought battle = fight("gap: 100", "{name: A, count: 100}", "{name: B, count: 120}");
    CHECK(battle.y("A", 1) == 500);
    CHECK(battle.y("B", 1) == 500);
}

TEST_CASE("a wider unit laps round a narrower, but not where ground covers its flanks") {
    const std::string host = "{name: Host, count: 140, at: [500, 510], facing: south}";
    const Fought open = fight("gap: 0", holding, host);
    CHECK(open.sum("Host", 1, "metres") == 25);
    CHECK(open.sum("Host", 1, "files") == 35);
    CHECK(open.sum("Guards", 1, "files") == 25);
    const Fought narrow = fight(defile, holding, host);
    CHECK(narrow.sum("Host", 1, "files") == 20);
    CHECK(narrow.sum("Guards", 1, "files") == 20);
}

TEST_CASE("a second attacker goes round to a free face, or else waits as a second line") {
    const std::string two =
        "{name: First, count: 101, at: [500, 520], facing: south}, {name: Second, count: 100, at: "
        "[500, 540], facing: south}";
    const Fought open = fight("gap: 0", holding, two);
    REQUIRE(open.blows("Second", 2).size() == 1);
    CHECK(open.blows("First", 2)[0]["face"] == "front");
    CHECK(open.blows("Second", 2)[0]["face"] != "front");
    const Fought narrow = fight(defile, holding, two, "--rounds 8 --option toll=0.01");
    CHECK(narrow.sum("First", 8, "metres") == 20);
    CHECK(narrow.blows("Second", 8).empty());
    CHECK(narrow.y("Second", 8) >= 500 + number(narrow.part("First", 8)["depth"]));
}

TEST_CASE("the parts in contact fight, and those who hold still close up to it") {
    // Ten ranks of 20 files make four parts abreast, of the ten.
    const Fought battle =
        fight("gap: 50", "{name: Deep, count: 200, ranks: 10, orders: [hold]}",
              "{name: Wide, count: 100, front: 20}", "--rounds 2 --option company=20");
    CHECK(battle.blows("Deep", 2).size() == 4);
    CHECK(battle.sum("Deep", 2, "metres") == 20);
    CHECK(battle.y("Deep A", 2) == battle.y("Deep A", 0));
}

TEST_CASE("a part's sliver of a contact is fought by its neighbour") {
    // Three parts of 30 m face 10 m of front and lap 14 m on each hand, which is 4 m more than one.
    const std::string narrow =
        "{name: Few, count: 40, at: [500, 500], facing: south, orders: [hold]}";
    const std::string wide =
        "{name: Many, count: 360, at: [500, 500], facing: north, orders: [hold]}";
    const Fought whole = fight("", wide, narrow, "--rounds 1");
    const Fought split = fight("", wide, narrow, "--rounds 1 --option company=120");
    CHECK(whole.sum("Many", 1, "files") > 30);
    CHECK(split.blows("Many", 1).size() == 1);
    CHECK(split.sum("Many", 1, "files") == Near{whole.sum("Many", 1, "files"), 0.01});
}

TEST_CASE("odd men who add a column stand in it, so that it grows a man at a time") {
    // 25 twenties stand 4.47 deep, in 22 columns; 26 would stand 4.56 deep, in 23.
    const Fought fought = fight("", "{name: Host, count: 501, at: [500, 500], facing: north}",
                                "{name: Far, count: 20, at: [500, 990], facing: south}",
                                "--rounds 1 --option company=20");
    std::vector<double> front_line;
    for (const Json& part : fought.all["frames"][0]["parts"]) {
        if (part["unit"] == "Host" && number(part["at"][1]) == 500) {
            front_line.push_back(number(part["standing"]));
        }
    }
    CHECK(std::ranges::count(front_line, 20) == 22);
    CHECK(std::ranges::count(front_line, 1) == 1);
}

TEST_CASE("a flanker gives up going round a foe who keeps turning to face him") {
    const Fought fought = fight(
        "", "{name: Line, count: 2400, front: 600, at: [500, 400], facing: north}",
        "{name: Wing, count: 1400, front: 350, at: [500, 700], facing: south, orders: [flank]}",
        "--rounds 30");
    CHECK(number(fought.unit("Wing")["wounded"]) > 0);
}

TEST_CASE("a unit of parts takes one order, by the strength of the whole") {
    const std::string rest = ", orders: [{do: withdraw, when: standing < 50}, hold]}";
    const std::string foe = "{name: B, count: 1, orders: [hold]}";
    const Fought strong =
        fight("gap: 100", "{name: A, count: 60" + rest, foe, "--rounds 2 --option company=20");
    CHECK(strong.y("A C", 2) == strong.y("A C", 0));
    const Fought weak =
        fight("gap: 100", "{name: A, count: 40" + rest, foe, "--rounds 2 --option company=20");
    CHECK(weak.y("A A", 1) < weak.y("A A", 0) - 80);
    CHECK(weak.y("A B", 1) == weak.y("A A", 1));
}

TEST_CASE("a unit takes the dry way, and a patch of open ground bridges water") {
    const std::string far = "{name: Far, count: 40, at: [500, 800], facing: south}";
    const std::string guards =
        "{name: Guards, count: 40, at: [500, 200], facing: north, orders: [hold]}";
    for (const char* terrain :
         {"{kind: river, area: [0, 400, 600, 200]}, {kind: river, area: [700, 400, 300, 200]}",
          "{kind: river, area: [0, 400, 1000, 200]}, {kind: none, area: [600, 400, 100, 200]}",
          "{kind: none, area: [600, 390, 100, 220]}, {kind: water, area: [0, 400, 1000, 200]}"}) {
        CAPTURE(terrain);
        const Fought battle =
            fight(fmt::format("terrain: [{}]", terrain), guards, far, "--rounds 9");
        // It is 225 m to the crossing, so the fourth round ends half-way over.
        CHECK(battle.y("Far", 4) == Near{500, 20});
        CHECK(battle.x("Far", 4) == Near{650, 50});
        CHECK(battle.blows("Far", 9).size() == 1);
    }
}

TEST_CASE("a unit finds a way that is narrower than itself and off to one side") {
    const Fought battle = fight(
        "terrain: [{kind: cliff, area: [0, 540, 600, 40]}, {kind: water, area: [606, 540, 394, "
        "40]}]",
        holding, "{name: Far, count: 60, at: [480, 700]}");
    CHECK(battle.blows("Far", 8).size() == 1);
}

TEST_CASE("a unit goes round obstacles that overlap") {
    const Fought battle = fight(
        "terrain: [{kind: water, area: [450, 560, 550, 20]}, {kind: cliff, area: [420, 520, 50, "
        "90]}]",
        holding, "{name: Far, count: 20, at: [520, 700]}");
    CHECK(battle.blows("Far", 8).size() == 1);
}

TEST_CASE("an enemy who cannot be reached is a stalemate with a note, except to flyers") {
    const std::string sea = "terrain: [{kind: water, area: [0, 600, 1000, 50]}]";
    const Fought battle = fight(sea, holding, "{name: Far, count: 40, at: [500, 800]}", "");
    CHECK(battle.all["end"] == "stalemate");
    CHECK(number(battle.unit("Far")["y"]) >= 650);
    CHECK(battle.all["notes"].dump() == Holding{"cannot be reached"});
    CHECK(fight(sea, holding, "{name: Far, count: 40, mount: flyer, at: [500, 800]}", "")
              .all["end"] == "defeat");
}

TEST_CASE("a wall must be broken by its enemies, and its gate opens to its friends") {
    const std::string walls =
        "{name: Wall, structure: wall, count: 500, front: 495, copies: 2, at: [500, 500], facing: "
        "north},"
        "{name: Gate, structure: gate, count: 4, at: [500, 500], facing: north}";
    const std::string inside = "{name: Inside, count: 40, at: [300, 300], facing: north, orders: [";
    const std::string raiders =
        "{name: Raiders, count: 40, at: [500, 600], facing: south, orders: [{do: attack, target: "
        "Inside}]}";
    // Ten files fell the gate's four men in four rounds, from the second to the fifth.
    const Fought siege = fight("gap: 0", walls + "," + inside + "hold]}", raiders, "--rounds 7");
    CHECK(siege.x("Gate", 0) == 500);
    CHECK(siege.y("Raiders", 5) >= 500);
    CHECK(siege.y("Raiders", 7) < 490);
    const Fought sally = fight("gap: 0", walls + "," + inside + "{do: attack, target: Camp}]}",
                               "{name: Camp, count: 40, at: [300, 700], orders: [hold]}");
    CHECK(sally.x("Inside", 3) > 450);
    CHECK(sally.blows("Inside", 8).size() == 1);
}

TEST_CASE("foot climb a wall that has fallen, and riders need its gate") {
    const auto reaches = [](const std::string& system, const std::string& mount,
                            const std::string& structure) {
        const Desk desk;
        desk.write("b.yaml", fmt::format(R"yaml(
field:
  size: [1000, 1000]
  objectives: [{{name: Yard, at: [500, 900]}}]
  terrain: [{{kind: cliff, area: [0, 400, 400, 200]}}, {{kind: cliff, area: [600, 400, 400, 200]}}]
sides:
  - name: Keep
    units:
      - {{name: Work, structure: {}, front: 200, count: 1, starts: {{dead: 1}}, at: [500, 500], facing: south}}
      - {{name: Cook, count: 20, at: [50, 950], orders: [hold]}}
  - name: Host
    wins: {{take: Yard}}
    units: [{{name: Men, count: 60, mount: {}, at: [500, 100], facing: north, orders: [move]}}]
)yaml",
                                         structure, mount));
        return desk.json("run b.yaml --seed 1 --rounds 150 --ruleset " + system)["winner"] ==
               "Host";
    };
    for (const std::string system : {"fangs", "zoroaster"}) {
        CAPTURE(system);
        CHECK(reaches(system, "none", "wall"));
        CHECK(reaches(system, "horse", "gate"));
        CHECK_FALSE(reaches(system, "horse", "wall"));
    }
}

TEST_CASE("riders do not pass through a line to reach those behind it") {
    const Fought battle = fight(
        "gap: 0",
        "{name: Line, count: 2000, front: 1000, at: [500, 500], facing: north, orders: [hold]},"
        "{name: Behind, count: 40, at: [500, 450], orders: [hold]}",
        "{name: Riders, count: 100, mount: horse, at: [500, 700], orders: [{do: attack, target: "
        "Behind}]}",
        "--rounds 2");
    CHECK(battle.y("Riders", 2) == 500);
    CHECK(battle.unit("Behind")["standing"] == 40);
    CHECK(battle.sum("Riders", 2, "metres") == 37.5);
}

TEST_CASE("a unit that withdraws over the edge has not fled, and no longer holds the field") {
    const Fought battle =
        fight("gap: 100", "{name: Scouts, count: 40, mount: horse, orders: [withdraw]}",
              "{name: B, count: 100}", "");
    CHECK(battle.all["winner"] == "Red");
    CHECK(battle.all["rounds"] == 2);
    CHECK(battle.unit("Scouts")["withdrawn"] == true);
    CHECK(battle.unit("Scouts")["standing"] == 40);
    CHECK(battle.unit("Scouts")["fled"] == 0);
    CHECK(battle.unit("B")["withdrawn"] == false);
}

TEST_CASE("a side's orders come after a unit's own, and may read the share that it has lost") {
    const Desk desk;
    desk.write("plain.yaml", plain_rules);
    desk.write("b.yaml", R"(
ruleset: plain.yaml
sides:
  - name: Blue
    orders: [{do: withdraw, when: side.lost > 0.04}, hold]
    units:
      - {name: Rearguard, count: 100, at: [500, 500], facing: north, orders: [hold]}
      - {name: Baggage, count: 100, at: [500, 300], facing: north}
    heroes: [{name: Quartermaster, with: Baggage}]
  - {name: Red, units: [{name: B, count: 100, at: [500, 500], facing: south}]}
)");
    // At 2.5 men a round, more than 4% of 201 are lost in the fourth.
    const Fought battle{desk.json("run b.yaml --map --rounds 9")};
    CHECK(battle.y("Baggage", 4) == 300);
    CHECK(battle.y("Baggage", 5) < 220);
    CHECK(battle.y("Rearguard", 9) == 500);
    CHECK(battle.unit("Quartermaster")["withdrawn"] == true);
}

}  // namespace
}  // namespace muster::tests
