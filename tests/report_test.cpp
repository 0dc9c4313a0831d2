#include "report/page.hpp"
#include "report/phrases.hpp"
#include "support/desk.hpp"

namespace muster::tests {

TEST_CASE("a flag's quoted value is not broken across lines") {
    const Page page{.blocks = {Paragraph{"Try --set 'Bridge guards.count=9' and see."}}};
    CHECK(to_text(page, {.width = 20}) == "Try --set\n'Bridge guards.count=9'\nand see.\n");
}

TEST_CASE("names stay text in every format") {
    const Desk desk;
    desk.write("b.yaml", R"(
name: <b>Ford</b>
ruleset: fangs
sides:
  - {name: "=1+1", units: [{name: "<script>x</script>", count: 9}]}
  - {name: "@Red", units: [{name: "a|b *c*, \"d\"", count: 9}]}
)");
    for (const std::string command :
         {"run --map", "show", "odds --trials 9", "compare --trials 9",
          "balance --trials 9 --ruleset fangs --unit '<script>x</script>'"}) {
        CAPTURE(command);
        const std::string html = desk.text(command + " b.yaml --format html");
        CHECK(html.find("<script") == std::string::npos);
        CHECK(html == Holding{"<title>&lt;b&gt;Ford&lt;/b&gt;</title>"});
        CHECK(desk.text(command + " b.yaml --format markdown") ==
              Holding{"# &lt;b&gt;Ford&lt;/b&gt;"});
    }
    const std::string sheet = desk.text("run b.yaml --format csv");
    CHECK(sheet == Holding{"<script>x</script>,'=1+1,9,"});
    CHECK(sheet == Holding{"\"a|b *c*, \"\"d\"\"\",'@Red,9,"});
    CHECK(desk.text("run b.yaml --format markdown") == Holding{"| a\\|b \\*c\\*, \"d\" |"});
}

TEST_CASE("the HTML report holds its charts and needs no other file") {
    const Desk desk;
    const std::string html =
        desk.text("compare examples/fangs-duel.yaml --trials 50 --format html");
    for (const std::string chart :
         {"Chance of winning, with its 95% interval", ">Casualties</text>", ">Minutes</text>"}) {
        CHECK(html == Holding{chart});
    }
    for (const std::string outside : {"src=", "href=", "url(", "nan", "inf,"}) {
        CHECK(html.find(outside) == std::string::npos);
    }
    CHECK(desk.text("compare examples/fangs-duel.yaml --trials 9 --vary Demons.count=20,40 "
                    "--format html") == Holding{">Demons.count</text>"});
    CHECK(desk.text("matrix examples/troops.csv --ruleset fangs --trials 9 --format html") ==
          Holding{"the row's chance of beating the column"});
}

TEST_CASE("CSV has the numbers that JSON has") {
    const Desk desk;
    const std::string question = "odds examples/fangs-duel.yaml --seed 1 --trials 1000";
    const Names lines = split(desk.text(question + " --format csv"), '\n');
    const Names second_side = split(lines[2], ',');
    CHECK(second_side[find_key(split(lines[0], ','), "side")] == "Ice");
    CHECK(*parse_number(second_side[find_key(split(lines[0], ','), "win")]) ==
          Near{number(desk.json(question)["sides"][1]["win"]["p"])});
}

TEST_CASE("columns line up whatever the script") {
    const Page page{"", "", {Grid{{}, "lr", {{"武士", "1"}, {"Orcs", "20"}}}}};
    CHECK(to_text(page) == "  武士   1\n  Orcs  20\n");
}

TEST_CASE("a chance that is merely small is never shown as none") {
    CHECK(percent(0.0001) == "<0.1%");
    CHECK(percent(0.9999) == ">99.9%");
    CHECK(percent(0) == "0.0%");
}

TEST_CASE("--explain gives each number its formula and each roll its dice and modifiers") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 9, level: 4", "count: 9", R"(
ruleset:
  extends: base
  attributes: {unit: {skill: {value: described.level * 2}}}
  modifiers: {aim: [{name: calm, add: 3}]}
  pipelines:
    attack: [{id: hit, stage: test, dice: 2d6 + modifiers(aim), at_least: skill, say: "{actor} {step.hit.success|hit|miss} with {roll}."}]
)"));
    CHECK(desk.text("show b.yaml --explain") ==
          Holding{"skill 8 described.level * 2 ← described.level 4"});
    const std::string told = desk.text("strike b.yaml --by Blues --at Reds --dice '2 3' --explain");
    CHECK(told == Holding{"[hit, Blues] 2d6+3: 2, 3 = 8 (typed)"});
    CHECK(told == Holding{"with calm +3; → success yes Blues hit with 8."});
}

}  // namespace muster::tests
