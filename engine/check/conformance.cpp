#include "check/conformance.hpp"

#include "analysis/account.hpp"
#include "analysis/sampling.hpp"
#include "check/agreement.hpp"
#include "check/generated.hpp"
#include "check/ground.hpp"
#include "check/placed.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "report/json.hpp"
#include "report/phrases.hpp"
#include "rules/loader.hpp"

#include <algorithm>

namespace muster {
namespace {

class Inspector {
public:
    Inspector(const Inspection& inspection, const Announce& announce)
        : library_(inspection.library),
          battles_(inspection.battles),
          announce_(announce),
          rules_(load_ruleset(inspection.ruleset, library_)),
          vocabulary_(Vocabulary::shipped(library_)) {}

    std::string loads() { return rules_.title; }

    std::string types() {
        Names warnings;
        std::ranges::transform(prepare_empty(rules_, library_)->warnings,
                               std::back_inserter(warnings), &Diagnostic::text);
        return join(warnings, "\n");
    }

    std::string words() {
        int count = 0;
        for (const WordKind& kind : vocabulary_.kinds) {
            for (const std::string& word : kind.main_words()) {
                const std::string terrain = fmt::format(
                    "gap: 100, size: [1000, 1000], terrain: [{{kind: {}, area: [0, 0, 1000, "
                    "500]}}]",
                    word);
                const std::string keys = kind.name + ": " + word;
                fight_a_few(kind.name != "terrain" ? duel_between(keys, "", "gap: 100")
                            : word == "none"       ? duel_between("", "")
                                                   : duel_between("", "", terrain));
                ++count;
            }
        }
        return fmt::format("{} words", count);
    }

    std::string compiler() {
        const int each = (battles_ + 14) / 15;
        for (int seed = 0; seed < each; ++seed) {
            for (const std::string& battle : {generated_battle(seed, vocabulary_),
                                              placed_battle(seed, vocabulary_, rules_.square)}) {
                const ScenarioPtr scenario = scenario_of(battle);
                check_agreement(*scenario, compile_up_to("optimised", *scenario), 2);
            }
        }
        return fmt::format("{} battles, optimised and not", 2 * each);
    }

    std::string orders() {
        for (const std::string& order : standard_orders()) {
            for (const char* gap : {"gap: 0", "gap: 60"}) {
                const std::string keys = fmt::format(
                    "{}orders: [{{do: {}{}}}]", order == "shoot" ? "missile: longbow, " : "", order,
                    order == "move" ? ", to: [20, 20]" : "");
                const Odds odds = fight_a_few(duel_between(keys, "", gap));
                if (order == "attack" && odds.tally.ends[static_cast<int>(End::defeat)] +
                                                 odds.tally.ends[static_cast<int>(End::rules)] ==
                                             0) {
                    throw Fault("two units that attack each other never come to a decision");
                }
            }
        }
        const ScenarioPtr duel = scenario_of(duel_between("missile: longbow", "", "gap: 60"));
        for (const char* order : {"attack", "charge", "shoot"}) {
            strike_once(duel,
                        find_strike(*duel, {Node::scalar("Blues"), Node::scalar("Reds"),
                                            Node::scalar(order)}),
                        {});
        }
        return fmt::format("{} orders", standard_orders().size());
    }

    std::string battles_end() {
        std::string endless;
        int count = 0;
        for (int seed = 0; seed < battles_; ++seed) {
            const std::string battle = generated_battle(seed, vocabulary_);
            const Tally tally = fight_a_few(battle).tally;
            if (tally.ends[static_cast<int>(End::limit)] > tally.total / 2 && count++ == 0) {
                endless = battle;
            }
        }
        if (count > battles_ / 10) {
            announce_(endless);
            throw Fault("{} of {} battles mostly ran to the limit of {} rounds", count, battles_,
                        default_limit.amount);
        }
        return fmt::format("{} battles, of which {} ran to the limit", battles_, count);
    }

    std::string men_conserved() {
        return for_each_round([](const Scenario& scenario, Machine& machine, SeededChance&,
                                 const Program&) {
            for (const Troop& troop : scenario.battle.troops) {
                const Strength left =
                    strength_of(scenario, machine.board().state(),
                                static_cast<int>(&troop - scenario.battle.troops.data()));
                if (std::abs(left.standing + left.casualties() - troop.count) > 1e-6 ||
                    std::min({left.standing, left.wounded, left.dead}) < -1e-9) {
                    throw Fault("the {} men of {} became {} standing, {} wounded and {} dead",
                                troop.count, troop.name, left.standing, left.wounded, left.dead);
                }
            }
        });
    }

    std::string seed_repeats() {
        for (int seed = 0; seed < battles_; seed += 4) {
            const ScenarioPtr scenario = scenario_of(generated_battle(seed, vocabulary_));
            const auto odds_on = [&](int threads) {
                return compared({}, sample_battle(scenario, {1, 24, 0, false, threads}));
            };
            const Compared alone = odds_on(1);
            const Account told = fight(scenario, {1, 0});
            const auto lost =
                static_cast<float>(strength_of_side(*scenario, told.state, 0).casualties());
            if (odds_json(alone) != odds_json(odds_on(3)) ||
                alone.odds.first_trials[0].casualties[0] != lost ||
                alone.odds.first_trials[0].winner != told.verdict.winner) {
                throw Fault(
                    "one seed gave two results, so {} keeps hidden state, rolls its own dice "
                    "or acts on whether its log is heard",
                    suspects());
            }
        }
        return "on 1 thread, on 3, and narrated";
    }

    std::string no_hidden_state() {
        return for_each_round([this](const Scenario& scenario, Machine& machine,
                                     SeededChance& chance, const Program& program) {
            constexpr int rounds_tried = 6;
            if (machine.board().verdict().end != End::none ||
                machine.board().get(row::battle, slot::round) > rounds_tried) {
                return;
            }
            const auto one_more_round = [&] {
                SeededChance same_dice = chance;
                Machine restored(scenario, program, same_dice);
                restored.values() = machine.values();
                restored.resume_from(machine.board().state());
                restored.advance();
                return restored.board().state().cells;
            };
            const std::vector<double> first = one_more_round();
            if (first != one_more_round()) {
                throw Fault("a restored state went on differently, so {} keeps hidden state",
                            suspects());
            }
        });
    }

    std::string mirror() {
        if (!rules_.fair) {
            return "the ruleset declares itself uneven";
        }
        Names battles{duel_between("", ""),
                      duel_between("missile: shortbow", "missile: shortbow", "gap: 200")};
        for (int seed = 0; seed < battles_; seed += 5) {
            battles.push_back(generated_battle(seed, vocabulary_, true));
        }
        for (const std::string& battle : battles) {
            const Odds odds =
                sample_battle(scenario_of(battle), {1, &battle == battles.data() ? 4000 : 400});
            const double first = odds.tally.sides[0].wins;
            const double second = odds.tally.sides[1].wins;
            // Chance alone passes four and a half standard deviations once in 150,000 times.
            if (odds.method == Method::sampled
                    ? std::abs(first - second) > 4.5 * std::sqrt(first + second)
                    : first != second) {
                throw Fault(
                    "the first side won {} and the second {}; if that is meant, declare \"fair: "
                    "false\"",
                    first, second);
            }
        }
        return fmt::format("{} battles", battles.size());
    }

    std::string bodies() { return check_bodies({rules_, library_, (battles_ + 1) / 2, announce_}); }

    std::string invariance() {
        return check_invariance({rules_, library_, (battles_ + 2) / 3, announce_});
    }

private:
    std::string suspects() const {
        Names libraries;
        for (const auto& plugin : rules_.plugins) {
            libraries.push_back(plugin->path);
        }
        return libraries.empty() ? "the engine" : list_in_words(libraries, "or");
    }

    ScenarioPtr scenario_of(const std::string& battle) {
        announce_(battle);
        return prepare(read_battle(parse_yaml(battle, "a generated battle"), {}, library_), rules_,
                       library_);
    }

    // On this thread first, where a hang can be traced to its stage.
    Odds fight_a_few(const std::string& battle) {
        const ScenarioPtr scenario = scenario_of(battle);
        const Program program = compile_battle(*scenario, Style::quiet);
        SeededChance chance;
        Machine(*scenario, program, chance).finish();
        return sample(scenario, program, {1, 6, 0, false, 1});
    }

    std::string for_each_round(
        const std::function<void(const Scenario&, Machine&, SeededChance&, const Program&)>& look) {
        for (int seed = 0; seed < battles_; seed += 2) {
            const ScenarioPtr scenario = scenario_of(generated_battle(seed, vocabulary_));
            const Program program = compile_battle(*scenario, Style::quiet);
            SeededChance chance;
            Machine machine(*scenario, program, chance);
            for (bool more = true; more;) {
                more = machine.advance() != Machine::Stop::finished;
                look(*scenario, machine, chance, program);
            }
        }
        return fmt::format("{} battles", (battles_ + 1) / 2);
    }

    const Library& library_;
    int battles_;
    const Announce& announce_;
    Ruleset rules_;
    Vocabulary vocabulary_;
};

using Check = std::pair<std::string, std::function<std::string(const Announce&)>>;

std::string check_library(const Path& library) {
    const std::string stem = library.stem();
    const auto plugin =
        located(Location::of(library), [&] { return load_plugin(absolute(library), stem); });
    return fmt::format("{}, with {}", library.filename().string(),
                       counted(plugin->routines.size(), "routine"));
}

std::vector<Check> checks_of(const Inspection& inspection) {
    std::vector<Check> checks;
    const auto add = [&](const char* name, std::string (Inspector::*check)()) {
        checks.emplace_back(name, [&inspection, check](const Announce& announce) {
            return (Inspector(inspection, announce).*check)();
        });
    };
    add("loads", &Inspector::loads);
    const std::vector<Listing> listings = inspection.library.list();
    const auto listing =
        std::ranges::find(listings, inspection.library.name_of(inspection.folder), &Listing::name);
    if (listing != listings.end() && listing->plugin && exists(*listing->plugin)) {
        checks.emplace_back(
            "abi", [path = *listing->plugin](const Announce&) { return check_library(path); });
    }
    add("types", &Inspector::types);
    // One that exists only to be extended fights no battle.
    if (listing == listings.end() || !listing->abstract) {
        add("words", &Inspector::words);
        add("orders", &Inspector::orders);
        add("battles-end", &Inspector::battles_end);
        add("men-conserved", &Inspector::men_conserved);
        add("seed-repeats", &Inspector::seed_repeats);
        add("no-hidden-state", &Inspector::no_hidden_state);
        add("compiler", &Inspector::compiler);
        add("mirror", &Inspector::mirror);
        add("bodies", &Inspector::bodies);
        add("invariance", &Inspector::invariance);
    }
    std::set<Path> files;
    std::error_code absent;
    for (const auto& entry :
         std::filesystem::directory_iterator(inspection.folder / "examples", absent)) {
        if (!inspection.folder.empty() && entry.path().extension() == ".yaml") {
            files.insert(entry.path());
        }
    }
    for (const Path& file : files) {
        checks.emplace_back("examples/" + file.stem().string(), [&inspection,
                                                                 file](const Announce& announce) {
            const int count = run_examples(file, inspection.ruleset, inspection.library, announce);
            return counted(count, "check");
        });
    }
    return checks;
}

}  // namespace

Finding inspect_library(const Path& library, int seconds) {
    return run_in_child("abi", seconds, [&](const Announce&) { return check_library(library); });
}

std::vector<Finding> inspect(const Inspection& inspection) {
    std::vector<Check> checks = checks_of(inspection);
    const auto is_named = [](const Check& check, const std::string& name) {
        return check.first == name || check.first + ".yaml" == name ||
               check.first.starts_with(name + "/");
    };
    Names known;
    std::ranges::transform(checks, std::back_inserter(known), &Check::first);
    for (const std::string& name : inspection.only) {
        if (std::ranges::none_of(checks,
                                 [&](const Check& check) { return is_named(check, name); })) {
            fail(Location::of("--only"), unknown("check", name, known));
        }
    }
    std::erase_if(checks, [&](const Check& check) {
        return !inspection.only.empty() &&
               std::ranges::none_of(inspection.only,
                                    [&](const std::string& name) { return is_named(check, name); });
    });
    std::vector<Finding> findings;
    std::string obstacle;
    for (const auto& [name, work] : checks) {
        inspection.progress(
            name, static_cast<double>(findings.size()) / static_cast<double>(checks.size()));
        const bool is_blocked = !obstacle.empty() && name != "abi";
        const Finding& finding = findings.emplace_back(
            is_blocked ? Finding{name, Finding::Result::skip, {"mend " + obstacle + " first"}}
                       : run_in_child(name, inspection.seconds, work));
        const bool blocks =
            finding.result == Finding::Result::hang ||
            (finding.result > Finding::Result::skip && (name == "loads" || name == "types"));
        obstacle = blocks ? name : obstacle;
    }
    return findings;
}

}  // namespace muster
