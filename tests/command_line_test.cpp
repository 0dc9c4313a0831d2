#include "serve/address.hpp"
#include "support/terminal.hpp"

namespace muster::tests {

TEST_CASE("bad usage exits with 2 and says what was wrong") {
    const Desk desk;
    const std::string odds = "odds examples/fangs-duel.yaml ";
    CHECK(desk.refusal("", 2) == Holding{"Usage: muster COMMAND"});
    CHECK(desk.refusal("ods", 2) == Holding{"did you mean \"odds\"?"});
    CHECK(desk.refusal("campaign fihgt", 2) == Holding{"did you mean \"fight\"?"});
    CHECK(desk.refusal("odds", 2) == Holding{"odds needs BATTLE"});
    CHECK(desk.refusal(odds + "more", 2) == Holding{"one word too many"});
    CHECK(desk.refusal(odds + "--tri 5", 2) == Holding{"unknown flag \"--tri\""});
    CHECK(desk.refusal(odds + "--seed -1", 2) == Holding{"--seed takes a whole number"});
    CHECK(desk.refusal(odds + "--trials 0", 2) == Holding{"--trials takes a whole number from 1"});
    CHECK(desk.refusal(odds + "--exact --trials 5", 2) == Holding{"do not go together"});
    CHECK(desk.refusal(odds + "--format pdf", 2) == Holding{"unknown format"});
    CHECK(desk.refusal(odds + "--ruleset fangs --ruleset adnd", 2) == Holding{"only once"});
    CHECK(desk.refusal("compare examples/fangs-duel.yaml --option quick=true", 2) ==
          Holding{"RULESET.quick=true"});
    CHECK(desk.refusal("odds nowhere.yaml") ==
          Holding{"nowhere.yaml: error: cannot read this file"});
}

TEST_CASE("every command's help gives an example") {
    const Desk desk;
    for (const std::string command :
         {"run", "odds", "compare", "show", "strike", "roll", "balance", "matrix", "rulesets",
          "rules", "check", "new", "play", "campaign", "campaign rest", "serve"}) {
        CHECK(desk.text(command + " --help") == Holding{"Example muster " + command});
    }
}

TEST_CASE("a command's help gives its own default") {
    const Desk desk;
    CHECK(desk.text("odds --help") == Holding{"Fight N times. The default is 10,000."});
    CHECK(desk.text("balance --help") == Holding{"Fight N times. The default is 2,000."});
}

TEST_CASE("a seed that is drawn is printed and repeats the battle") {
    const Desk desk;
    const Json first = desk.json("run examples/fangs-duel.yaml");
    CHECK(first["muster"] == 1);
    CHECK(desk.json("run examples/fangs-duel.yaml --seed " + first["seed"].dump()) == first);
}

TEST_CASE("--output writes the result in the format of its name and never over the input") {
    const Desk desk;
    desk.write("b.yaml", duel("count: 5", "count: 5", "ruleset: fangs"));
    CHECK(desk.text("show b.yaml --output cards.html").empty());
    CHECK(desk.read("cards.html").starts_with("<!doctype html>"));
    CHECK(desk.refusal("show b.yaml --output ./b.yaml", 2) == Holding{"would overwrite"});
    CHECK(desk.refusal("show b.yaml >/dev/full") == Holding{"cannot write"});
}

TEST_CASE("colour appears only on a terminal and NO_COLOR or a dumb one turns it off") {
    const Desk desk;
    const std::string command = "odds examples/fangs-duel.yaml --trials 5";
    CHECK(desk.text(command).find('\033') == std::string::npos);
    CHECK(PseudoTerminal(desk, "muster " + command).await("Notes").find("\033[1m") !=
          std::string::npos);
    for (const std::string setting : {"NO_COLOR=1", "TERM=dumb"}) {
        CHECK(PseudoTerminal(desk, fmt::format("{} muster {}", setting, command))
                  .await("Notes")
                  .find("\033[1m") == std::string::npos);
    }
}

TEST_CASE("what is typed at the table may be in any script whatever the locale") {
    const Desk desk;
    PseudoTerminal terminal(desk, "LC_ALL=C muster play examples/fangs-duel.yaml --save g.yaml");
    terminal.answer("gm modifier Spearmen attack 1 élan 武");
    terminal.answer("quit");
    CHECK(terminal.exit_status() == 0);
    CHECK(desk.read("g.yaml") == Holding{"élan 武"});
}

TEST_CASE("a relative XDG_DATA_HOME is passed over for the usual folder") {
    const Desk desk;
    desk.write("data/muster/rulesets/stray/ruleset.yaml", "extends: fangs");
    desk.write(".local/share/muster/rulesets/homely/ruleset.yaml", "extends: fangs");
    CHECK(desk.text("rulesets") == Holding{"stray"});
    const std::string listed = desk.shell("HOME=$PWD XDG_DATA_HOME=data muster rulesets").out;
    CHECK(listed == Holding{"homely"});
    CHECK(listed.find("stray") == std::string::npos);
}

TEST_CASE("the server knows its own address on port 80 where the port is left out") {
    using serve::is_own_request;
    CHECK(is_own_request("127.0.0.1", "http://127.0.0.1", 80));
    CHECK(is_own_request("LOCALHOST:80", "http://localhost", 80));
    CHECK(is_own_request("localhost:8417", std::nullopt, 8417));
    CHECK(!is_own_request("localhost", std::nullopt, 8417));
    CHECK(!is_own_request("localhost:8417", "http://localhost", 8417));
    CHECK(!is_own_request("elsewhere.invalid", std::nullopt, 80));
}

TEST_CASE("every installed ruleset can be printed and all doctrine is marked as ours") {
    const Desk desk;
    const Json listed = desk.json("rulesets")["rulesets"];
    for (const Json& ruleset : listed) {
        const std::string name = ruleset["name"];
        const Json doctrine = desk.json("rules " + name)["doctrine"];
        CHECK(!doctrine.empty());
        for (const Json& line : doctrine) {
            CHECK_MESSAGE(line["basis"] == "supplied", name, " ", line["name"]);
        }
    }
    CHECK(desk.text("check base") == Holding{"It is sound."});
}

TEST_CASE("a long run shows progress and Ctrl-C prints the results so far") {
    const Desk desk;
    PseudoTerminal terminal(desk, "muster compare examples/fangs-duel.yaml --trials 1000000000");
    terminal.await("% fangs");
    terminal.press("\x03");
    CHECK(terminal.await("Interrupted: these are the results so far.") == Holding{"Who wins"});
    CHECK(terminal.exit_status() == 0);
}

}  // namespace muster::tests
