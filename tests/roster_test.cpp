#include "support/desk.hpp"

namespace muster::tests {
namespace {

struct Sheet {
    Names types;
    std::string warnings;
};

Sheet sheet_of(const std::string& text) {
    const Desk desk;
    desk.write("t.csv", text);
    const Ran ran = desk.shell("muster matrix t.csv --ruleset fangs --trials 1 --format json");
    REQUIRE_MESSAGE(ran.status == 0, ran.err);
    Sheet sheet{{}, ran.err};
    const Json types = Json::parse(ran.out)["types"];
    for (const Json& type : types) {
        sheet.types.push_back(type["name"]);
    }
    return sheet;
}

std::string check_refusal(const std::string& file, const std::string& text) {
    const Desk desk;
    desk.write(file, text);
    return desk.refusal("check " + file);
}

}  // namespace

TEST_CASE("a roster as spreadsheets save it reads as the clean one") {
    const Desk desk;
    const auto read = [&](const std::string& sheet) {
        desk.write("t.csv", sheet);
        desk.write("b.yaml", duel("like: Guard, count: 9", "like: 'Orcs, big', count: 9",
                                  "include: [t.csv]"));
        return desk.json("show b.yaml --ruleset fangs")["units"];
    };
    const Json clean =
        read("name,armor,shield,fangs.stride\nGuard,mail,true,12.5\n\"Orcs, big\",,,\n");
    CHECK(clean[0]["attributes"]["stride"] == 12.5);
    CHECK(read("\xEF\xBB\xBFOur "
               "troops;;;\r\n;;;\r\nName;ARMOUR;Shield;Fangs.Stride\r\n\r\nGuard;Mail;TRUE;12,"
               "5\r\nOrcs, big;;;\r\n;;;\r\n") == clean);
    CHECK(read("name\tarmor\tshield\tfangs.stride\tRemarks\nGuard\tmail\tyes\t12.5\tKeen\nOrcs, "
               "big\n") == clean);
    desk.write("t.csv", "name;count\nGuard;1,200\n");
    CHECK(desk.refusal("check t.csv") ==
          Holding{"t.csv:2:2: error: the comma in \"1,200\" may mark thousands or decimals"});
}

TEST_CASE("a stray quote never takes a row away") {
    const std::string header = "name,weapon,notes\n";
    CHECK(check_refusal("t.csv", header +
                                     "Guard,sword,\"Iron\" men\nLevy,spear,cheap\nBand,axe,called "
                                     "\"Reds\"\nPikes,pike,x\n") ==
          Holding{"t.csv:2:3: error: this cell starts with a quote"});
    CHECK(check_refusal("t.csv", header + "Guard,sword,x\n\"Levy,spear,cheap\nBand,axe,y\n") ==
          Holding{"t.csv:3:1: error: the quote that opens this cell is never closed"});
    CHECK(check_refusal("t.csv", header + "Guard,sword,x\nLevy,spear,\"\nBand,axe,\"\n") ==
          Holding{"t.csv:3:3: error: the quote that opens this cell closes in a later row"});
    CHECK(sheet_of(header +
                   "Guard,sword,a 12\" blade\nThe \"Reds\",axe,\"one, two\nthree, four, five\"\n"
                   "\"\"\"Iron\"\" men\",pike,")
              .types == Names{"Guard", "The \"Reds\"", "\"Iron\" men"});
}

TEST_CASE("a sheet's numbers are mended and its names and notes are not") {
    CHECK(check_refusal("t.csv", "name;count;weapon\nLevy;2.000;spear\nGuard;100;sword\n") ==
          Holding{"t.csv:2:2: error: the point in \"2.000\" may mark thousands or decimals"});
    CHECK(check_refusal("t.csv", "name;fangs.stride\nLevy;1.125\n") ==
          Holding{"may mark thousands"});
    const std::string sheet = "name;like;count;notes\n1,5;;10,0;1,200\n2,000;1,5;20;3,5\n";
    CHECK(sheet_of(sheet).types == Names{"1,5", "2,000"});
    const Desk desk;
    desk.write("t.csv", sheet);
    desk.write("b.yaml", duel("like: '2,000'", "like: '1,5'", "include: [t.csv]\nruleset: fangs"));
    desk.text("campaign new war.yaml --from b.yaml");
    CHECK(desk.read("war.yaml") == Holding{"about: \"3,5\""});
}

TEST_CASE("totals and headings are left out with a warning") {
    const Names two{"Piquiers d’élite", "Guard"};
    const std::string header = "name,count,weapon,armor,shield\n";
    const std::string pikes = "Piquiers d’élite,120,pike,leather,no\n";
    const std::string guards = "Guard,100,sword,mail,yes\n";
    for (const std::string last :
         {"Total,220,,,", "TOTAL:,\"1,220\"", ",220,,,", "Total foot,220", "Razem,220,,,"}) {
        CAPTURE(last);
        const Sheet sheet = sheet_of(fmt::format("{}{}{}{}", header, pikes, guards, last));
        CHECK(sheet.types == two);
        CHECK(sheet.warnings == Holding{"t.csv:4:1: warning:"});
        CHECK(sheet.warnings == Holding{"is taken for a total"});
    }
    const Sheet sections =
        sheet_of(header + "Pikes,,,,\n" + pikes + "Subtotal,120\n\nSwords\n" + header + guards);
    CHECK(sections.types == two);
    CHECK(sections.warnings ==
          Holding{"t.csv:2:1: warning: the row \"Pikes\" is taken for a heading"});
    CHECK(sheet_of(header + pikes + guards + "Total War,220,axe\nMob,300\n").types.size() == 4);
    CHECK(sheet_of("name,count\nA,100\nB,100\nC,200\n").types.size() == 3);
    CHECK(sheet_of("name\nA\nB\n").warnings.empty());
}

TEST_CASE("a heading does not hide the shipped type of its name") {
    const Desk desk;
    desk.write("t.csv", "name,mount\nKnights,\nHobelars,horse\n");
    desk.write("b.yaml",
               duel("like: Knights, count: 5", "count: 5", "include: [t.csv]\nruleset: fangs"));
    CHECK(desk.json("show b.yaml")["units"][0]["description"] == Holding{"warhorse"});
}

TEST_CASE("check loads a roster or a battle under every ruleset that it names") {
    const std::string errors =
        check_refusal("t.csv", "name,adnd.hit_dice,adnd.armour_clas\nBrute,lots,5\nImp,1,7\n");
    CHECK(errors == Holding{"t.csv:1:3: error: unknown adnd attribute \"armour_clas\""});
    CHECK(errors == Holding{"t.csv:2:2: error: \"hit_dice\" must be a number"});
    CHECK(check_refusal("t.yaml", "types: [{name: T, orders: [borigon.dance]}]") ==
          Holding{"\"dance\""});
    const std::string good = duel("count: 5", "count: 5", "ruleset: fangs");
    for (const std::string& battle :
         {duel("count: 5, stats: {fortune: {wrong: 1}}", "count: 5", "ruleset: fangs"),
          duel("count: 5, orders: [labyrinth-lord.wrong]", "count: 5", "ruleset: fangs"),
          good + "options: {unit-as-fighter: {wrong: 1}}", good + "stats: {fortune: {wrong: 1}}",
          good + "types: [{name: Unused, stats: {earthdawn: {wrong: 1}}}]"}) {
        CAPTURE(battle);
        CHECK(check_refusal("b.yaml", battle) == Holding{"\"wrong\""});
    }
    const Desk desk;
    desk.write(
        "t.yaml",
        "types: [{name: Adept, stats: {earthdawn: {karma_die: d8}}}, {name: Host, count: 9000000,"
        " orders: [{do: attack, target: Somebody}], stats: {fortune: {nerve: 3}}}]");
    CHECK(desk.text("check t.yaml") == Holding{"pass fortune"});
    desk.write("b.yaml",
               duel("count: 5, stats: {fortune: {wrong: 1}}", "count: 5", "ruleset: fangs"));
    desk.text("campaign new war.yaml --from b.yaml");
    CHECK(desk.refusal("check war.yaml") == Holding{"unknown fortune attribute \"wrong\""});
}

TEST_CASE("a ruleset that is named by its path brings its troops and is known to the others") {
    const Desk desk;
    desk.write("mine/ruleset.yaml", "extends: fangs\noptions: {grim: {default: false}}");
    desk.write("mine/troops.yaml",
               "words: {weapon: {scythe: {like: axe}}}\n"
               "types: [{name: reapers, weapon: scythe, stats: {mine: {tactics: 17}}}, {name: "
               "gleaners, weapon: club}]");
    const auto is_quiet = [&](const std::string& command) {
        const Ran ran = desk.shell("muster " + command);
        return ran.status == 0 && ran.err.empty() ? "quiet" : ran.err;
    };
    for (const std::string ruleset : {"./mine", "mine/ruleset.yaml", "{extends: ./mine}"}) {
        desk.write("b.yaml", duel("like: reapers, count: 20", "count: 20", "ruleset: " + ruleset));
        CHECK(desk.json("show b.yaml")["units"][0]["attributes"]["tactics"] == 17);
    }
    CHECK(is_quiet("balance b.yaml --unit Reds --trials 4 --option mine.grim=true") == "quiet");
    desk.text("play b.yaml --save g.yaml");
    desk.text("campaign new war.yaml --from b.yaml");
    desk.write("b.yaml", duel("like: reapers, count: 20", "count: 20"));
    CHECK(is_quiet("compare b.yaml --ruleset adnd --ruleset ./mine --trials 4") == "quiet");
    desk.text("campaign new later.yaml --from examples/fangs-duel.yaml");
    desk.text("campaign switch later.yaml --ruleset ./mine");

    desk.shell("rm -r mine");
    CHECK(desk.json("play g.yaml", "gm reinforce Blue 9 gleaners\n")["units"].size() == 3);
    CHECK(is_quiet("campaign recruit war.yaml --unit G --side Red --like gleaners --count 9") ==
          "quiet");
    CHECK(is_quiet("campaign recruit later.yaml --unit G --side Ice --like reapers --count 9") ==
          "quiet");
}

}  // namespace muster::tests
