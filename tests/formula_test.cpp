#include "analysis/rolls.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "rules/loader.hpp"
#include "support/desk.hpp"

namespace muster::tests {
namespace {

std::string worked_out(const std::string& formula) {
    static const ScenarioPtr scenario = prepare_empty(load_ruleset(parse_yaml(R"(
extends: fortune
options: {depth: {default: 4}}
tables:
  ranks: {rows: {0: 10, 5: 20}}
  blades: {columns: [small, large], rows: {sword: [d8, d12], dagger: [d4, ~]}}
terms:
  twice: {of: [n], value: 2 * n}
)",
                                                                              "rules"),
                                                                   {}, shipped()),
                                                      shipped());
    try {
        return roll_formula(*scenario, parse_formula(formula, Location::of("formula")), {0, 0, ""})
            .total.text;
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace

TEST_CASE("formulas follow the usual order of operations") {
    CHECK(worked_out("2 + 3 * 4 - -1") == "15");
    CHECK(worked_out("not 1 > 2 and 2 >= 2 or false") == "yes");
    CHECK(worked_out("if(1 > 2, 10, 2 > 1, 20, 30)") == "20");
    CHECK(worked_out("clamp(9, 1, 5) + mod(-1, 3) + pow(2, 3) + abs(-1)") == "16");
}

TEST_CASE("rounding takes halves up and allows for binary error") {
    CHECK(worked_out("round(2.5)") == "3");
    CHECK(worked_out("round(-2.5)") == "-2");
    CHECK(worked_out("floor(0.3 / 0.1)") == "3");
    CHECK(worked_out("ceil(0.1 * 3 * 10)") == "3");
}

TEST_CASE("formulas read tables and terms and options and collections") {
    CHECK(worked_out("table.ranks(7) + term.twice(option.depth)") == "28");
    CHECK(worked_out("mean(table.blades('Sword').large)") == "6.5");
    CHECK(worked_out("mean(table.blades('dagger').large else d6)") == "3.5");
    CHECK(worked_out("has(words('long-bow'), 'Long Bow')") == "yes");
    CHECK(worked_out("entry(map('spear', 2), 'axe') else sum(map('a', 3, 'b', 4))") == "7");
    CHECK(worked_out("chance(2d6, 11) * 36") == "3");
}

TEST_CASE("a faulty formula says what is wrong") {
    CHECK(worked_out("1 / 0") == Holding{"division by zero"});
    CHECK(worked_out("sqrt(-1)") == Holding{"not a number"});
    CHECK(worked_out("pow(10, 400)") == Holding{"too large"});
    CHECK(worked_out("1 + 'word'") == Holding{"where a number is needed"});
    CHECK(worked_out("flor(1)") == Holding{"did you mean \"floor\"?"});
    CHECK(worked_out("table.ranks(-1)") == Holding{"has no entry"});
    CHECK(worked_out("(1 + 2") == Holding{"error"});
    CHECK(worked_out("d1!") == Holding{"error"});
    CHECK(worked_out("d0") == Holding{"error"});
}

}  // namespace muster::tests
