// Seeded sequences of every campaign command, under every ruleset. CAMPAIGN_SEEDS asks for more.
#include "campaign/campaign.hpp"
#include "support/desk.hpp"

#include <random>

namespace muster::tests {
namespace {

const char* const first_battle = R"(
field: {gap: 0}
limit: 8
sides:
  - name: North
    units: [{name: Spears, like: spearmen, count: 45, copies: 2}, {name: Wyrm, like: dragon}]
    heroes: [{name: Ann, level: 4, leads: Spears 1, general: true}]
  - name: South
    units: [{name: Axes, like: orc, count: 70}, {name: Guards, count: 30, stats: {fangs: {tactics: 14, armor: 8}}}]
    heroes: [{name: Bob, level: 2}]
)";

Names playable_rulesets() {
    Names names;
    for (const Listing& listing : shipped().list()) {
        if (!listing.abstract) {
            names.push_back(listing.name);
        }
    }
    return names;
}

double total_of(const Json& war, const char* key) {
    double sum = 0;
    for (const Json& unit : war["units"]) {
        sum += number(unit[key]);
    }
    return sum;
}

class RandomWar {
public:
    RandomWar(const std::string& ruleset, int seed) : random_(hash_text(ruleset, seed)) {
        desk_.write("first.yaml", first_battle);
        desk_.write("all.yaml",
                    "{field: {gap: 0}, limit: 8, sides: [{name: North}, {name: South}]}");
        war_ = desk_.json("campaign new war.yaml --from first.yaml --ruleset " + ruleset);
    }

    void run() {
        Names commands{"fight", "rest",     "recruit", "change", "merge",
                       "split", "transfer", "disband", "switch", "undo"};
        for (std::size_t left = commands.size(); left > 1; --left) {
            std::swap(commands[left - 1], commands[below(left)]);
        }
        commands.insert(commands.begin(), "fight");
        for (const std::string& command : commands) {
            command == "undo"     ? undo_and_redo()
            : command == "switch" ? switch_and_back()
                                  : add(command);
        }
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    Json any_unit(const std::function<bool(const Json&)>& fits) {
        Json units = Json::array();
        std::ranges::copy_if(war_["units"], std::back_inserter(units), fits);
        return units.empty() ? war_["units"][0] : units[below(units.size())];
    }

    static std::string named_as(const char* flag, const Json& unit) {
        return fmt::format(" --{} {}", flag, unit["label"].dump());
    }

    // Returns the flags, and says how many men, living and dead, they add.
    std::string flags_for(const std::string& command, double& men, double& dead) {
        const bool takes_heroes =
            command == "change" || command == "transfer" || command == "disband";
        const Json unit =
            any_unit([&](const Json& it) { return takes_heroes || it["hero"] == false; });
        const std::size_t some = 1 + below(20);
        men = command == "recruit" ? some : command == "disband" ? -number(unit["count"]) : 0;
        dead = command == "disband" ? -number(unit["dead"]) : 0;
        if (command == "fight" || command == "rest") {
            return fmt::format(" {} --seed {}",
                               command == "rest" ? fmt::format("--days {}", some)
                               : below(2) == 0   ? "all.yaml"
                                                 : "first.yaml",
                               below(1000));
        }
        const Json other = any_unit([&](const Json& it) {
            return it != unit && it["hero"] == false && it["side"] == unit["side"];
        });
        return named_as("unit", unit) +
               (command == "recruit"
                    ? fmt::format(" --count {}{}", some,
                                  below(2) == 0 ? " --side East --like archers" : "")
                : command == "change"
                    ? below(2) == 0 ? " --set name=Renamed" : " --set training=veteran"
                : command == "merge" ? named_as("into", other)
                : command == "split" ? fmt::format(" --count {} --as Splinter", some)
                : command == "transfer"
                    ? unit["side"] == "North" ? " --side South" : " --side North"
                    : "");
    }

    void add(const std::string& command) {
        double men = 0;
        double dead = 0;
        const std::string line = fmt::format("muster campaign {} war.yaml{} --format json", command,
                                             flags_for(command, men, dead));
        const std::string before = desk_.read("war.yaml");
        CAPTURE(before);
        CAPTURE(line);
        const Ran ran = desk_.shell(line);
        if (ran.status != 0) {
            static const Names reasons{
                "nobody fit", "standing", "itself", "different factions", "no unit of this battle",
                "is a hero"};
            CHECK_MESSAGE(
                std::ranges::any_of(reasons,
                                    [&](const std::string& it) { return ran.err == Holding{it}; }),
                ran.err);
            CHECK(desk_.read("war.yaml") == before);
            return;
        }
        const Json now =
            command == "fight" ? desk_.json("campaign status war.yaml") : Json::parse(ran.out);
        CHECK(total_of(now, "count") == total_of(war_, "count") + men);
        const bool may_kill = command == "fight" || command == "rest";
        CHECK((may_kill || total_of(now, "dead") == total_of(war_, "dead") + dead));
        for (std::size_t index = 0; index < now["units"].size(); ++index) {
            const Json& unit = now["units"][index];
            for (const char* key : {"count", "standing", "wounded", "dead"}) {
                CHECK((unit[key].is_number_integer() && unit[key] >= 0));
            }
            CHECK(number(unit["standing"]) + number(unit["wounded"]) + number(unit["dead"]) ==
                  unit["count"]);
            CHECK((!may_kill || unit["dead"] >= war_["units"][index]["dead"]));
        }
        CHECK(Campaign::open(desk_.folder() / "war.yaml", shipped()).without_last_entry().text() ==
              before);
        war_ = now;
        last_text_ = before;
    }

    void undo_and_redo() {
        const std::string text = desk_.read("war.yaml");
        desk_.text("campaign undo war.yaml");
        CHECK(desk_.read("war.yaml") == last_text_);
        CHECK(desk_.json("campaign redo war.yaml")["units"] == war_["units"]);
        CHECK(desk_.read("war.yaml") == text);
    }

    // Half the time it then stays under the other, so that wounds are carried across.
    void switch_and_back() {
        static const Names rulesets = playable_rulesets();
        const std::string command = "campaign switch war.yaml --trials 0 --ruleset ";
        const Json there = desk_.json(command + rulesets[below(rulesets.size())]);
        CHECK(there["factions"] == war_["factions"]);
        last_text_ = desk_.read("war.yaml");
        CHECK(desk_.json(command + war_["ruleset"].get<std::string>())["units"] == war_["units"]);
        if (below(2) == 0) {
            war_ = desk_.json("campaign undo war.yaml");
            last_text_ =
                Campaign::open(desk_.folder() / "war.yaml", shipped()).without_last_entry().text();
        }
    }

    Desk desk_;
    std::mt19937_64 random_;
    Json war_;
    std::string last_text_;
};

}  // namespace

TEST_CASE(
    "slow: whatever is done to a campaign, men are whole and conserved and undo restores it") {
    const char* asked = std::getenv("CAMPAIGN_SEEDS");
    const double seeds = parse_number(asked != nullptr ? asked : "").value_or(1);
    for (int seed = 1; seed <= seeds; ++seed) {
        for (const std::string& ruleset : playable_rulesets()) {
            CAPTURE(seed);
            CAPTURE(ruleset);
            RandomWar(ruleset, seed).run();
        }
    }
}

}  // namespace muster::tests
