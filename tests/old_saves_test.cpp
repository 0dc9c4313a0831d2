// Saves of release 1.0, whose units were points and, under FANGS, never split.
#include "input/yaml.hpp"
#include "support/desk.hpp"
#include "world/box.hpp"

namespace muster::tests {
namespace {

Json old_save(const Desk& desk, const std::string& file, const std::string& input = {}) {
    desk.write(file, read_text(Path(MUSTER_SOURCE "/tests/fixtures/v1") / file));
    return desk.json("play " + file, input);
}

struct MenAsSaved {
    const char* unit;
    double standing;
    double wounded;
    double dead;
    const char* status;
};

// As release 1.0 printed them at the pause before round 3.
const std::map<std::string, std::vector<MenAsSaved>> men_of_the_host{
    {"fangs",
     {{"Host", 487, 9, 4, "fighting"},
      {"Levy", 60, 70, 30, "routed"},
      {"Orcs 2", 260, 30, 20, "fighting"},
      {"Raiders", 51, 5, 4, "fighting"}}},
    {"earthdawn",
     {{"Host", 475, 12, 13, "fighting"},
      {"Levy", 57, 70, 33, "fighting"},
      {"Orcs 2", 233, 44, 33, "fighting"},
      {"Raiders", 51, 0, 9, "routed"}}},
    {"borigon",
     {{"Levy", 60, 70, 30, "fighting"},
      {"Orcs 2", 260, 30, 20, "fighting"},
      {"Raiders", 0, 60, 0, "destroyed"}}},
    {"adnd",
     {{"Host", 416.900, 9, 74.100, "fighting"},
      {"Aldric", 0.944, 0.056, 0, "fighting"},
      {"Orcs 2", 204.164, 30, 75.836, "fighting"}}}};

std::vector<std::pair<std::string, Box>> ground_taken(const Json& game) {
    std::vector<std::pair<std::string, Box>> taken;
    for (const Json& part : game["frame"]["parts"]) {
        if (part["status"] == "fighting" && part["joined"] == false && part["inside"].is_null()) {
            const Point at{number(part["at"][0]), number(part["at"][1])};
            const Point facing{number(part["facing"][0]), number(part["facing"][1])};
            // Less a margin, since bodies may touch.
            taken.emplace_back(part["name"],
                               Box{at - facing * 0.1, facing, number(part["front"]) - 0.2,
                                   number(part["depth"]) - 0.2});
        }
    }
    return taken;
}

}  // namespace

TEST_CASE("a version 1 save of large units opens with its men and with the referee's last edits") {
    const Desk desk;
    for (const auto& [system, units] : men_of_the_host) {
        CAPTURE(system);
        const std::string file = system + ".host.save.yaml";
        const Json game = old_save(desk, file);
        CHECK(game["prompt"]["round"] == 3);
        for (const MenAsSaved& saved : units) {
            const Json& unit = named(game["units"], saved.unit);
            CHECK(number(unit["standing"]) == Near{saved.standing, 0.001});
            CHECK(number(unit["wounded"]) == Near{saved.wounded, 0.001});
            CHECK(number(unit["dead"]) == Near{saved.dead, 0.001});
            CHECK(unit["status"] == saved.status);
        }
        CHECK(named(game["units"], "Relief")["waiting"] == true);
        CHECK(desk.text("play " + file).find("no longer have") == std::string::npos);

        const Json ended = desk.json("play " + file, "auto battle\n");
        CHECK(ended["prompt"]["kind"] == "over");
        CHECK(desk.json("play " + file)["units"] == ended["units"]);
    }
}

TEST_CASE("the units of a version 1 save are drawn apart") {
    const Desk desk;
    for (const auto& [system, units] : men_of_the_host) {
        CAPTURE(system);
        const auto taken = ground_taken(old_save(desk, system + ".host.save.yaml"));
        CHECK(taken.size() >= 4);
        for (auto one = taken.begin(); one != taken.end(); ++one) {
            for (auto other = taken.begin(); other != one; ++other) {
                CHECK_MESSAGE(!overlap(one->second, other->second), one->first, " ", other->first);
            }
        }
    }
}

TEST_CASE("the parts of a version 1 save that are in nobody's way stay where they were") {
    const Desk desk;
    const std::string file = "earthdawn.ford.save.yaml";
    const Json parts = old_save(desk, file)["frame"]["parts"];
    const Node save = load_yaml(desk.folder() / file);
    int archers = 0;
    for (const Node& row : save.find("round_start")->find("state")->find("rows")->items) {
        // These stand 10 m apart, on fronts of 5 m.
        if (const std::string name = row.text_of("row"); name.starts_with("Archers")) {
            const Json& at = named(parts, name)["at"];
            CHECK(number(at[0]) == Near{row.find("has")->find("x")->as_number(), 0.02});
            CHECK(number(at[1]) == Near{row.find("has")->find("y")->as_number(), 0.02});
            ++archers;
        }
    }
    CHECK(archers == 3);
}

TEST_CASE("each company of a unit that was saved whole has its share of the men and all the rest") {
    const Desk desk;
    const Json game = old_save(desk, "fangs.host.save.yaml");
    const Json& parts = game["frame"]["parts"];
    for (const std::string company : {"Host A", "Host B", "Host C", "Host D"}) {
        CHECK(number(named(parts, company)["standing"]) == Near{487.0 / 4, 1});
        CHECK(desk.text("play fangs.host.save.yaml", "sheet " + company + "\n") ==
              Holding{"armor 7"});
    }
    CHECK(named(parts, "Levy B")["status"] == "routed");
    CHECK(named(parts, "Wardens B")["inside"] == "Keep");
    CHECK(named(parts, "Aldric")["at"] == named(parts, "Host A")["at"]);

    // The journal is rewritten, and with it the state as it now stands.
    desk.text("play fangs.host.save.yaml", "gm heal Host 1\n");
    CHECK(desk.read("fangs.host.save.yaml") ==
          Holding{"row: Host D, group: damage, name: blessing"});
    CHECK(desk.read("fangs.host.save.yaml") == Holding{"bound_for: Orcs 1A"});
}

TEST_CASE("a remnant that was saved whole fills only some companies and owes no Power rolls") {
    const Desk desk;
    const Json game = old_save(desk, "fangs.remnant.save.yaml");
    const Json& host = named(game["units"], "Host");
    CHECK(host["standing"] == 2);
    CHECK(host["dead"] == 100);
    CHECK(named(game["units"], "Host A")["standing"] == 20);
    CHECK(named(game["units"], "Aldric")["status"] == "fighting");
    CHECK(named(game["frame"]["parts"], "Host D")["status"] == "destroyed");

    const Json later = desk.json("play fangs.remnant.save.yaml", "auto\n");
    const Json& trolls = named(later["units"], "Trolls");
    CHECK(trolls["standing"] == 70);
    CHECK(trolls["fled"] == 0);
    CHECK(trolls["attributes"]["hurt"] == 7);
    CHECK(desk.json("play fangs.remnant.save.yaml")["units"] == later["units"]);
}

TEST_CASE("a unit saved whole whose men do not add up is refused") {
    const Desk desk;
    old_save(desk, "fangs.remnant.save.yaml");
    desk.shell("sed 's/dead: 100/dead: 900/' fangs.remnant.save.yaml > bad.yaml");
    CHECK(desk.refusal("play bad.yaml") == Holding{"is damaged"});
}

}  // namespace muster::tests
