// Each of the checks of the ground finds what it is there to find.
#include "analysis/question.hpp"
#include "check/geometry.hpp"
#include "input/yaml.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

// Blues and Reds, each 5 m by 6 m, stand face to face. A ship floats on a pond to the east.
struct Tableau {
    enum Row : int { blues = row::first_unit, ship, eagles, reds };

    ScenarioPtr scenario = Question(shipped(),
                                    parse_yaml(R"(
ruleset: fortune
field: {size: [400, 400], terrain: [{name: Pond, kind: water, area: [300, 100, 100, 200]}]}
sides:
  - name: Blue
    units:
      - {name: Blues, count: 20, at: [200, 200], facing: north}
      - {name: Cog, count: 20, structure: ship, at: [350, 200], facing: north}
      - {name: Eagles, count: 20, mount: flyer, at: [100, 100], facing: north}
  - {name: Red, units: [{name: Reds, count: 20, at: [200, 200], facing: south}]}
)",
                                               "tableau"),
                                    {}, "")
                               .scenario();
    State state = scenario->initial;

    void set(int row, int slot, double value) {
        state.cells[row * scenario->stride() + slot] = value;
    }
    void put(int row, Point at) {
        set(row, slot::x, at.x);
        set(row, slot::y, at.y);
    }
    std::string fault(const std::vector<Claim>& claims = {}) const {
        try {
            check_room(*scenario, state);
            check_faces(*scenario, state, claims);
        } catch (const Fault& found) {
            return found.what();
        }
        return "";
    }
};

// Each blow fells so many men.
Json invariance_with_toll(const Desk& desk, const std::string& toll, const std::string& more = "",
                          const std::string& steps = "") {
    desk.write("r.yaml", fmt::format("extends: base\n{}\npipelines:\n  attack: [{{id: fell, stage: "
                                     "casualties, count: \"{}\"}}]\n{}",
                                     more, toll, steps));
    const Ran ran = desk.shell("muster check r.yaml --only invariance --format json");
    const Json check = Json::parse(ran.out)["checks"][0];
    CHECK(ran.status == (check["result"] == "fail" ? 1 : 0));
    return check;
}

std::string detail_of(const Json& check, int line = 0) {
    return check["details"].at(line).get<std::string>();
}

}  // namespace

TEST_CASE("the check of bodies finds an overlap, unless it is with a flyer or a fugitive") {
    Tableau field;
    field.put(Tableau::eagles, {200, 200});
    CHECK(field.fault() == "");
    field.put(Tableau::reds, {204, 199});
    CHECK(field.fault() == "Blues and Reds overlap");
    field.set(Tableau::reds, slot::status, static_cast<int>(Status::routed));
    CHECK(field.fault() == "");
}

TEST_CASE("the check of bodies finds a wing in the water, where a ship may be") {
    Tableau field;
    field.put(Tableau::reds, {297.5, 150});
    CHECK(field.fault() == "");
    field.put(Tableau::reds, {298, 150});
    CHECK(field.fault() == "Reds is in Pond, which is impassable");
    field.set(Tableau::reds, slot::status, static_cast<int>(Status::routed));
    CHECK(field.fault() == "Reds is in Pond, which is impassable");
}

TEST_CASE("the check of bodies finds a face that is fought over twice") {
    Tableau field;
    Board board(*field.scenario);
    const std::vector<Claim> claims = claims_on(board);
    REQUIRE(claims.size() == 2);
    CHECK(claims[0].metres == 5);
    CHECK(field.fault(claims) == "");
    CHECK(field.fault({claims[0], claims[0]}) == Holding{"along 10.0 m, and touches only 5.0 m"});
    // A ring of men 1 m wide round 5 m by 6 m is 2 * (7 + 8) m long.
    CHECK(field.fault({{Tableau::blues, Tableau::reds, 5, 31}}) ==
          Holding{"Reds is fought along 31.0 m, and has room round it for 30.0 m"});
    field.put(Tableau::reds, {203, 200});
    CHECK(field.fault(claims) == Holding{"along 5.0 m, and touches only 2.3 m"});
}

TEST_CASE("slow: invariance passes rules with dice, and rules that tell left from right") {
    const Desk desk;
    CHECK(invariance_with_toll(desk, "d6")["result"] == "pass");
    const Json handed = invariance_with_toll(desk, "if(aspect(target, actor) == 'right', 9, 1)");
    CHECK(handed["result"] == "pass");
    CHECK(detail_of(handed) == Holding{"with 'left' and 'right' exchanged"});
}

TEST_CASE("slow: invariance fails rules that go by the compass, and gives both battles") {
    const Desk desk;
    const std::string toll = "if(facing_y > 0.5, 9, 1)";
    const Json turned = invariance_with_toll(desk, toll);
    REQUIRE(turned["result"] == "fail");
    CHECK(detail_of(turned) == Holding{"turning the map changes a battle with no dice"});
    CHECK(turned["reproduce"] == "muster check r.yaml --only invariance");
    const auto fought = [&](int line) {
        const std::string said = detail_of(turned, line);
        desk.write("b.yaml", said.substr(said.find('{')));
        const Json units = desk.json("run b.yaml --ruleset r.yaml")["units"];
        std::vector<double> standing;
        for (const Json& unit : units) {
            standing.push_back(number(unit["standing"]));
        }
        return standing;
    };
    CHECK(fought(1) != fought(2));
    CHECK(invariance_with_toll(desk, toll, "fair: false")["result"] == "warn");
    CHECK(detail_of(invariance_with_toll(desk, "if(facing_y > 0.5, 4d6, 0)")) ==
          Holding{"turning the map changes the odds"});
    // The sign of this cross product is the same however the map is turned.
    CHECK(detail_of(invariance_with_toll(
              desk, "if((target.x - x) * facing_y - (target.y - y) * facing_x > 0.123, 9, 1)")) ==
          Holding{"mirroring the map changes a battle with no dice"});
}

TEST_CASE("slow: invariance only warns of turns that are taken as listed") {
    const Desk desk;
    const auto with_ties = [&](const std::string& ties) {
        return invariance_with_toll(desk, "standing / 4", "",
                                    "  round: [{change: fight, to: {ties: " + ties + "}}]");
    };
    const Json listed = with_ties("listed");
    CHECK(listed["result"] == "warn");
    CHECK(detail_of(listed) == Holding{"shuffling the lists changes how a battle goes"});
    CHECK(detail_of(listed) == Holding{"ties: listed"});
    CHECK(with_ties("seniority")["result"] == "pass");
    CHECK(with_ties("random")["result"] == "pass");
}

}  // namespace muster::tests
