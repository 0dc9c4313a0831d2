// The grid, under rules that extend `base` and roll nothing.
#include "support/desk.hpp"

#include <fmt/format.h>

namespace muster::tests {
namespace {

constexpr const char* squared_rules = R"yaml(
name: squared
extends: base
square: 100
pipelines:
  attack:
    - {id: toll, stage: casualties, count: "0.1 * files(actor, target)"}
)yaml";

Json fight_on_squares(const std::string& field, const std::string& blue, const std::string& red) {
    const Desk desk;
    desk.write("squared.yaml", squared_rules);
    desk.write("b.yaml",
               fmt::format("ruleset: squared.yaml\nfield: {{{}}}\n"
                           "sides: [{{name: Blue, units: [{}]}}, {{name: Red, units: [{}]}}]",
                           field, blue, red));
    return desk.json("run b.yaml --map --rounds 12");
}

std::pair<double, double> last_place_of(const Json& battle, const std::string& name) {
    const Json& at = named(battle["frames"].back()["parts"], name)["at"];
    return {number(at[0]), number(at[1])};
}

const std::string square_guards =
    "{name: Guards, count: 100, at: [450, 250], facing: north, orders: [hold]}";
const std::string square_raiders = "{name: Raiders, count: 100, at: [450, 750], facing: south}";

TEST_CASE("on a grid a unit marches to the next square to its enemy, and fights there") {
    const Json battle = fight_on_squares("size: [900, 900]", square_guards, square_raiders);
    CHECK(last_place_of(battle, "Raiders") == std::pair(450.0, 350.0));
    CHECK(number(named(battle["units"], "Guards")["standing"]) < 100);
}

TEST_CASE("on a grid walls that meet at their corners stay, and troops stay within them") {
    const auto town = [](int side) {
        const int low = 450 - side / 2;
        const int high = 450 + side / 2;
        const auto wall = [&](const char* facing, int x, int y) {
            return fmt::format(
                "{{name: {0}, structure: wall, count: 10, front: {1}, at: [{2}, {3}], "
                "facing: {0}}}, ",
                facing, side, x, y);
        };
        return fight_on_squares(
            "size: [900, 900]",
            wall("south", 450, low) + wall("north", 450, high) + wall("west", low, 450) +
                wall("east", high, 450) +
                fmt::format("{{name: Watch, count: 100, at: [450, {}], facing: north}}", low + 20),
            "{name: Raiders, count: 100, at: [50, 50], orders: [hold]}");
    };
    // The smaller has no free square inside.
    for (const int side : {180, 380}) {
        CAPTURE(side);
        const Json parts = town(side)["frames"][0]["parts"];
        for (const char* name : {"south", "north", "west", "east", "Watch"}) {
            CAPTURE(name);
            const Json& at = named(parts, name)["at"];
            CHECK(number(at[0]) == Near{450, side / 2.0 + 1e-6});
            CHECK(number(at[1]) == Near{450, side / 2.0 + 1e-6});
        }
        CHECK(number(named(parts, "north")["at"][1]) == Near{450 + side / 2.0});
    }
}

TEST_CASE("on a grid water bars the way, unless a dry way of any width crosses it") {
    const auto losses = [](int east_bank) {
        const Json battle = fight_on_squares(
            fmt::format("size: [900, 900], terrain: [{{kind: water, area: [0, 400, 410, 100]}}, "
                        "{{kind: water, area: [{}, 400, {}, 100]}}]",
                        east_bank, 900 - east_bank),
            square_guards, square_raiders);
        return 100 - number(named(battle["units"], "Guards")["standing"]);
    };
    CHECK(losses(410) == 0);
    CHECK(losses(420) > 0);
}

TEST_CASE("on a grid a wall blocks every square that it covers") {
    const Json battle = fight_on_squares(
        "size: [900, 900]",
        square_guards +
            ", {name: Wall, structure: wall, front: 900, count: 900, at: [450, 450], facing: "
            "north}",
        "{name: Raiders, count: 100, at: [50, 750], orders: [{do: attack, target: Guards}]}");
    CHECK(last_place_of(battle, "Raiders").second == 550);
}

TEST_CASE("on a grid a unit withdraws over its own edge") {
    const Json battle =
        fight_on_squares("size: [900, 900]", square_guards,
                         "{name: Raiders, count: 100, at: [450, 650], orders: [withdraw]}");
    CHECK(named(battle["units"], "Raiders")["withdrawn"] == true);
    CHECK(last_place_of(battle, "Raiders").second == 850);
}

TEST_CASE("a mirrored map has the mirrored grid, whatever the size of the field") {
    const auto file_of = [](int x) {
        const Json battle = fight_on_squares(
            "size: [930, 900]",
            fmt::format(
                "{{name: Guards, count: 100, at: [{}, 250], facing: north, orders: [hold]}}", x),
            "{name: Raiders, count: 100, at: [465, 750], facing: south}");
        return last_place_of(battle, "Raiders").first;
    };
    // 215 is on the line between two squares.
    CHECK(file_of(215) == 930 - file_of(715));
    CHECK(file_of(215) != 465);
}

}  // namespace
}  // namespace muster::tests
