// No command loses a file, or what protects it.
#include "support/desk.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace muster::tests {
namespace {

void lay_out_a_war(const Desk& desk) {
    desk.write("t.csv", "name,weapon\nGuard,axe\n");
    desk.write("ours/ruleset.yaml", "extends: fangs\ninclude: [more.txt]\n");
    desk.write("ours/more.txt", "options: {quick: false}\n");
    desk.write("b.yaml",
               duel("like: Guard, count: 30", "count: 30", "include: [t.csv]\nruleset: ./ours"));
    desk.text("campaign new war.yaml --from b.yaml");
    desk.text("play b.yaml --campaign war.yaml --save g.yaml --seed 1", "auto\n");
}

std::string listing_of(const Desk& desk) {
    return desk.shell("find . -type f ! -name '.*' -exec cksum {} + | sort").out;
}

bool has_a_bare_line_feed(const std::string& text) {
    return std::ranges::count(text, '\n') != std::ranges::count(text, '\r');
}

}  // namespace

TEST_CASE("--output never replaces a file that the command reads or keeps by any path to it") {
    const Desk desk;
    lay_out_a_war(desk);
    desk.shell(
        "ln t.csv hard.txt; ln -s war.yaml soft.txt; ln -s new.yaml dangling.txt; ln -s . here;"
        "cp g.yaml game.txt; ln war.yaml war.txt; echo next > lines.txt");
    const std::string before = listing_of(desk);
    for (const std::string command : {
             "show b.yaml --output t.csv",
             "show b.yaml --output hard.txt",
             "show b.yaml --output here/ours/../ours/more.txt",
             "check ours --only types --output ours/more.txt",
             "campaign status war.yaml --output soft.txt",
             "campaign fight war.yaml b.yaml --output t.csv",
             "campaign rest war.yaml --output war.txt",
             "campaign new new.yaml --from b.yaml --output b.yaml",
             "campaign new new.yaml --from b.yaml --output new.yaml",
             "campaign new new.yaml --from b.yaml --output dangling.txt",
             "play b.yaml --output b.save.yaml",
             "play b.yaml --save new.yaml --output ./new.yaml",
             "play b.yaml --campaign war.yaml --output war.yaml",
             "play game.txt --output game.txt",
             "play g.yaml --output war.txt",
             "play g.yaml --output lines.txt < lines.txt",
             "roll d6 --output war.yaml",
             "roll d6 --output g.yaml",
         }) {
        CAPTURE(command);
        CHECK(desk.refusal(command, 2) == Holding{"would overwrite"});
        CHECK(listing_of(desk) == before);
    }
    for (const std::string report : {"odds.txt", "odds.json", "odds.yaml --format json"}) {
        desk.text("odds b.yaml --trials 5 --output " + report);
        CHECK(desk.text("odds b.yaml --trials 5 --output " + report).empty());
    }
}

TEST_CASE("a flag is not taken for the value of the one before it") {
    const Desk desk;
    for (const std::string flags : {"--output --explain", "--output ''", "--set --map"}) {
        CHECK(desk.refusal("run examples/fangs-duel.yaml " + flags, 2) == Holding{"needs its"});
    }
    CHECK(!exists(desk.folder() / "--explain"));
}

TEST_CASE("a read-only file is left as it is and nothing else is changed for it") {
    const Desk desk;
    lay_out_a_war(desk);
    desk.shell("cp war.yaml free.yaml; echo old > old.txt; chmod a-w war.yaml g.yaml old.txt");
    const std::string before = listing_of(desk);
    for (const std::string command : {"campaign rest war.yaml", "roll d6 --output old.txt",
                                      "play g.yaml", "campaign rest free.yaml --output old.txt"}) {
        CAPTURE(command);
        CHECK(desk.refusal(command, 1, "auto\n") == Holding{"read-only"});
    }
    CHECK(desk.refusal("campaign rest free.yaml --output nowhere/r.txt") ==
          Holding{"cannot write"});
    CHECK(listing_of(desk) == before);
    CHECK(desk.json("campaign status war.yaml")["day"] == 0);
}

TEST_CASE("a file that is written again keeps its owner and its permissions and its links") {
    const Desk desk;
    lay_out_a_war(desk);
    const Path war = desk.folder() / "war.yaml";
    // Only root can give a file away.
    const uid_t owner = geteuid() == 0 ? 1234 : geteuid();
    const gid_t group = geteuid() == 0 ? 4321 : getegid();
    REQUIRE(chown(war.c_str(), owner, group) == 0);
    desk.shell("chmod 640 war.yaml; ln -s war.yaml link.yaml");
    desk.text("campaign rest link.yaml");
    struct stat found{};
    REQUIRE(stat(war.c_str(), &found) == 0);
    CHECK(found.st_uid == owner);
    CHECK(found.st_gid == group);
    CHECK((found.st_mode & ALLPERMS) == 0640);
    CHECK(desk.json("campaign status war.yaml")["day"] == 1);
}

TEST_CASE("--output to an open descriptor adds to what is there") {
    const Desk desk;
    desk.write("log", "first\n");
    desk.shell(
        "muster roll 2 --output /dev/stdout >> log; muster roll 3 --output /dev/fd/5 5>> log;"
        "{ echo one; muster roll 4 --output /dev/stderr; echo two; } >> log 2>&1");
    CHECK(desk.read("log") == Holding{"first 2 = 2 3 = 3 one 4 = 4 two"});
}

TEST_CASE("a campaign or save with CRLF lines keeps them") {
    const Desk desk;
    lay_out_a_war(desk);
    desk.shell("sed -i 's/$/\\r/' war.yaml g.yaml");
    const std::string begun = desk.read("war.yaml");
    desk.text("campaign rest war.yaml");
    CHECK(!has_a_bare_line_feed(desk.read("war.yaml")));
    desk.write("war.yaml", desk.read("war.yaml") + "# A quiet day.\r\n");
    desk.text("campaign undo war.yaml");
    CHECK(desk.read("war.yaml") == begun + "# A quiet day.\r\n");
    CHECK(desk.text("play g.yaml", "auto battle\n") == Holding{"The losses are written"});
    CHECK(!has_a_bare_line_feed(desk.read("g.yaml")));
    CHECK(!has_a_bare_line_feed(desk.read("war.yaml")));
}

TEST_CASE("a draft left by a kill is swept away and other files are not") {
    const Desk desk;
    desk.shell("touch .r.txt.77.tmp .r.txt.mine.tmp .other.txt.77.tmp .r.txt.78.tmp");
    // The lock stands for a writer who is still at work.
    desk.shell("flock .r.txt.78.tmp muster roll d6 --output r.txt");
    CHECK(desk.shell("LC_ALL=C; echo .*.tmp").out ==
          ".other.txt.77.tmp .r.txt.78.tmp .r.txt.mine.tmp\n");
}

}  // namespace muster::tests
