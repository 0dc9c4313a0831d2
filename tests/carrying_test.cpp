// Numbers that are stated for one ruleset, under another.
#include "input/yaml.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

const Names five_systems{"earthdawn", "borigon", "zoroaster", "fangs", "adnd"};
const char* const stated_guards = "count: 100, stats: {fangs: {tactics: 16, armor: 8, power: 16}}";

Json first_unit(const Desk& desk, const std::string& flags) {
    return desk.json("show b.yaml " + flags)["units"][0];
}

Json against_plain_men(const Json& units) {
    return {{"sides",
             {{{"name", "A"}, {"units", units}},
              {{"name", "B"}, {"units", {{{"name", "Plain"}, {"count", 100}}}}}}}};
}

// Its whole sheet as `stats`, with no words.
Json as_stated(const Json& shown, const std::string& system) {
    Json sheet;
    for (const Json& line : shown["sheet"]) {
        sheet[line["name"].get<std::string>()] =
            shown["attributes"][line["name"].get<std::string>()];
    }
    return {{"name", shown["name"]}, {"count", shown["count"]}, {"stats", {{system, sheet}}}};
}

// Each word of the type is inferred, or is named as one that the sheet cannot tell.
void check_words(const Node& type, const Json& inferred) {
    CHECK(inferred["not_carried"].empty());
    const Json& doubts = inferred["cannot_tell"];
    for (const char* key : {"training", "level", "build", "weapon", "missile", "spell", "armor",
                            "shield", "mount", "quality"}) {
        CAPTURE(key);
        const Json found = inferred["words"].value(key, Json());
        const std::string word = found.is_string() ? found.get<std::string>()
                                 : found.is_null() ? ""
                                                   : found.dump();
        CHECK((word == type.text_of(key) || (type.text_of(key) == "sword" && word.empty()) ||
               doubts.contains(key)));
    }
}

}  // namespace

TEST_CASE("guards who are stated for one system are elite and in plate under the others") {
    const Desk desk;
    desk.write("b.yaml", duel(stated_guards, "like: orc, count: 100", "ruleset: fangs"));
    const Json own = first_unit(desk, "");
    CHECK(own["description"] == "sword");
    CHECK(own["inferred"].is_null());
    // Elite troops have Tactics 2 + 12, plate is 8, and no word gives Power.
    const Json other = first_unit(desk, "--ruleset adnd");
    CHECK(other["description"] == "elite, sword, plate armor");
    CHECK(other["attributes"]["armor_class"] == 3);
    CHECK(
        desk.text("show b.yaml --ruleset borigon") ==
        Holding{"Inferred from its fangs numbers: elite, plate armor. Not carried: tactics 16 (the "
                "words give 14), power 16 (the words give 10)."});
    for (const Json& result : Json(desk.json("compare b.yaml --trials 40 --seed 1")["results"])) {
        CHECK(number(result["sides"][0]["win"]["p"]) > 0.6);
    }
}

TEST_CASE("inference never overrides a word and yields to numbers for the ruleset in use") {
    const Desk desk;
    desk.write("b.yaml",
               duel(std::string("training: green, level: 1, ") + stated_guards, "count: 5"));
    CHECK(first_unit(desk, "--ruleset adnd")["description"] ==
          "level 1, green, sword, plate armor");
    // Only a giant has armor 8 in mail with no shield, and nothing else says that these are giants.
    CHECK(first_unit(
              desk,
              "--ruleset adnd --set Blues.armor=mail --set Blues.shield=false")["inferred"]["words"]
              .empty());
    CHECK(first_unit(desk, "--ruleset adnd --set Blues.stats.adnd.thac0=15")["inferred"].is_null());
    // What is stated for the root of all systems is no one system's.
    CHECK(first_unit(desk, "--ruleset adnd --set Blues.stats.base.stride=9")["inferred"]["from"] ==
          "fangs");
}

TEST_CASE("a number that no word sets is carried by what follows from it") {
    const Desk desk;
    // A veteran's skill at arms is 3.
    desk.write("b.yaml",
               duel("count: 50, stats: {borigon: {skills: {sword: 3, marching: 2}, morale: 12}}",
                    "count: 5"));
    CHECK(first_unit(desk, "--ruleset fangs")["description"] == "veteran, sword");
}

TEST_CASE("numbers for a house rule carry, and a slip in them stops no other ruleset") {
    const Desk desk;
    desk.write("ours.yaml", "extends: fangs\nattributes: {unit: {armor: {value: 2 * inherited}}}");
    desk.write("b.yaml", duel("count: 9, stats: {ours: {armor: 16, amror: 1}}", "count: 5",
                              "ruleset: ours.yaml"));
    const Json inferred = first_unit(desk, "--ruleset adnd")["inferred"];
    CHECK(inferred["words"] == Json{{"armor", "plate"}});
    CHECK(inferred["not_carried"][0]["name"] == "amror");
}

TEST_CASE("a hero's hurt crosses as a share of his health") {
    const Desk desk;
    // He has 20 hit points under FANGS, 26 + 5 a Circle under Earthdawn, and 76 under Zoroaster.
    desk.write("b.yaml",
               "sides: [{name: A, heroes: [{name: Ann, level: 11, stats: {fangs: {hurt: 10}}}]},"
               " {name: B, units: [{name: Bs, count: 9}]}]");
    CHECK(first_unit(desk, "--ruleset adnd")["standing"] == 0.5);
    CHECK(first_unit(desk, "--ruleset borigon")["attributes"]["walking_wounded"] == 1);
    CHECK(first_unit(desk, "--ruleset zoroaster")["attributes"]["wounds"] == 38);
    const Json adept = first_unit(desk, "--ruleset earthdawn");
    CHECK(adept["standing"] == 1);
    CHECK(number(adept["attributes"]["damage"]) == Near{(26 + 5 * 11) / 2.0, 0.5});
    CHECK(first_unit(desk, "--ruleset adnd --option resolution=dice")["attributes"]["hurt"] > 25);
}

TEST_CASE(
    "slow: each shipped type's whole sheet gives back its words, or names what it cannot tell") {
    const Desk desk;
    std::vector<Node> types =
        load_yaml(shipped().share() / "rulesets/troops.yaml").find("types")->items;
    std::erase_if(types, [](const Node& type) { return type.find("count") != nullptr; });
    Json described = Json::array();
    for (const Node& type : types) {
        described.push_back({{"name", "Our " + type.text_of("name")},
                             {"like", type.text_of("name")},
                             {"count", 20}});
    }
    desk.write("described.yaml", against_plain_men(described).dump());
    for (const std::string& system : five_systems) {
        const Json shown = desk.json("show described.yaml --ruleset " + system)["units"];
        Json stated = Json::array();
        for (std::size_t index = 0; index < types.size(); ++index) {
            stated.push_back(as_stated(shown[index], system));
        }
        desk.write("stated.yaml", against_plain_men(stated).dump());
        const Json carried = desk.json("show stated.yaml --ruleset fortune")["units"];
        for (std::size_t index = 0; index < types.size(); ++index) {
            CAPTURE(system);
            CAPTURE(carried[index]["name"]);
            check_words(types[index], carried[index]["inferred"]);
        }
    }
}

}  // namespace muster::tests
