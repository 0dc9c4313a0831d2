#include "support/desk.hpp"

namespace muster::tests {
namespace {

// The drawing alone, without the sheets before it or the key after.
std::string map_of(const std::string& battle) {
    const Desk desk;
    desk.write("b.yaml", battle);
    const std::string text = desk.text("show b.yaml");
    const std::size_t first = text.find('\n', text.find("The field"));
    return text.substr(first, text.find("└") - first);
}

int times_in(const std::string& text, const std::string& piece) {
    int times = 0;
    for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at + 1)) {
        ++times;
    }
    return times;
}

// On a field this small, a character is 1 m wide and a line 2 m tall. Forty men take 10 m by 6 m.
std::string small_field(const std::string& terrain) {
    return map_of(duel("count: 40, at: [30, 6], facing: north",
                       "count: 40, at: [30, 14], facing: south",
                       "ruleset: earthdawn\nfield: {size: [60, 20], terrain: [" + terrain + "]}"));
}

}  // namespace

TEST_CASE("the map has north at the top, and a unit's parts as one body to scale") {
    const std::string map = small_field("{kind: river, area: [0, 8, 60, 4]}");
    CHECK(times_in(map, "A") == 10 * 3 - 1);
    CHECK(times_in(map, "~") == 60 * 2);
    REQUIRE(times_in(map, "AAAAA↑AAAA") == 1);
    CHECK(map.find("aaaaa↓aaaa") < map.find('~'));
    CHECK(map.find('~') < map.find("AAAAA↑AAAA"));
}

TEST_CASE("the map has impassable ground over a smaller patch, unless that is a bridge") {
    const std::string map = small_field(
        "{kind: none, area: [10, 8, 3, 4]}, {kind: water, area: [0, 8, 60, 4]}, "
        "{kind: forest, area: [40, 8, 8, 4]}");
    CHECK(times_in(map, "≈===≈") == 2);
    CHECK(times_in(map, "≈") == 57 * 2);
}

TEST_CASE("the map shows a way that is narrower than a character") {
    const std::string map = map_of(duel("count: 9, at: [500, 10]", "count: 9, at: [500, 990]", R"(
ruleset: fangs
field:
  size: [1000, 1000]
  terrain: [{kind: cliff, area: [0, 480, 502, 40]}, {kind: water, area: [506, 480, 494, 40]}]
)"));
    CHECK(times_in(map, "▲ ≈") == 1);
}

TEST_CASE("the map shows a wall with its gate and garrison") {
    const std::string map = map_of(R"(
ruleset: fangs
field: {size: [60, 20]}
sides:
  - name: Town
    units:
      - {name: Wall, structure: wall, front: 20, count: 5, at: [20, 4], facing: north}
      - {name: Gate, structure: gate, count: 5, at: [35, 4], facing: north}
      - {name: Watch, count: 20, inside: Wall}
  - {name: Foe, units: [{name: Band, count: 9, at: [30, 14], facing: south}]}
)");
    CHECK(times_in(map, "█████████CA█████████╬") == 1);
    CHECK(times_in(map, "╬") == 10 * 2 - 1);
}

TEST_CASE("the map closes in on the fighting, and names those whom it leaves out") {
    const Desk desk;
    desk.write("b.yaml", R"(
ruleset: fangs
limit: 1
field: {size: [2000, 2000]}
sides:
  - name: Blue
    units:
      - {name: Van, count: 100, at: [1000, 1000], facing: north}
      - {name: Rear, count: 100, at: [1000, 100], facing: north, orders: [hold]}
  - {name: Red, units: [{name: Foe, count: 100, at: [1000, 1000], facing: south}]}
)");
    const std::string told = desk.text("run b.yaml --map --seed 1");
    CHECK(told == Holding{"┘ 200 m;"});
    CHECK(told == Holding{"┘ 10 m;"});
    CHECK(told == Holding{"out of view: B"});
}

TEST_CASE("an account says who withdrew") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 9, at: [50, 5], facing: north, orders: [withdraw]",
                              "count: 9, at: [50, 95], facing: south, orders: [hold]",
                              "ruleset: fangs\nfield: {size: [100, 100]}"));
    CHECK(desk.text("run b.yaml --seed 1") == Holding{"Blues withdrew in round 1."});
}

}  // namespace muster::tests
