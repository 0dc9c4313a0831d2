// docs/performance.md gives the method and the figures.
#include "analysis/sampling.hpp"
#include "api/sitting.hpp"
#include "compile/programs.hpp"
#include "hard_coded_duel.hpp"
#include "input/yaml.hpp"
#include "long_campaign.hpp"
#include "signature.hpp"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>

namespace muster::benchmarks {
namespace {

constexpr std::int64_t duels = 500'000;
constexpr int scale_rounds = 5;
constexpr int answers_timed = 100;
constexpr const char* great_battle = MUSTER_SOURCE "/tools/benchmark/hundred-thousand.yaml";

const Library& library() {
    static const Library shipped(MUSTER_BUILD, {});
    return shipped;
}

std::string example(const std::string& name) {
    return library().share() / "examples" / (name + ".yaml");
}

void duel_hard_coded(benchmark::State& state) {
    for ([[maybe_unused]] auto pass : state) {
        double wins = 0;
        for (std::int64_t trial = 0; trial < duels; ++trial) {
            wins += hard_coded_duel(1, trial) ? 1 : 0;
        }
        state.counters["win"] = wins / duels;
    }
}

void duel_sampled(benchmark::State& state, int threads) {
    const ScenarioPtr duel = Question::about(example("earthdawn-duel"), library()).scenario();
    for ([[maybe_unused]] auto pass : state) {
        state.counters["win"] = sample_battle(duel, {1, duels, 0, false, threads}).win(0).p;
    }
}

// Lines in contact, for a few rounds, so that each round has as many units as the first.
void rounds_of(benchmark::State& state, const std::string& ruleset, int units) {
    const std::string army =
        fmt::format("count: 20, copies: {}, armor: plate, shield: true, weapon: dagger", units / 2);
    const Node battle =
        parse_yaml(fmt::format("{{limit: {1}, sides: [{{name: A, units: [{{name: As, {0}}}]}}, "
                               "{{name: B, units: [{{name: Bs, {0}}}]}}]}}",
                               army, scale_rounds),
                   "lines");
    const ScenarioPtr lines = Question(library(), battle, {}, "").scenario({"", ruleset});
    const Program program = compile_battle(*lines, Style::quiet);
    SeededChance chance;
    Machine machine(*lines, program, chance);
    for ([[maybe_unused]] auto pass : state) {
        machine.reset();
        for (int round = 0; round < scale_rounds; ++round) {
            if (machine.advance() == Machine::Stop::finished) {
                machine.reset();
            }
        }
    }
    state.counters["state_bytes"] =
        static_cast<double>(lines->initial.cells.size() * sizeof(double));
}

// One trial for each pass, without the work of reading and laying out the battle.
void great_trials(benchmark::State& state, const std::string& ruleset) {
    const ScenarioPtr battle = Question::about(great_battle, library()).scenario({"", ruleset});
    const Program program = compile_battle(*battle, Style::quiet);
    SeededChance chance;
    Machine machine(*battle, program, chance);
    double decided = 0;
    std::uint64_t trial = 0;
    for ([[maybe_unused]] auto pass : state) {
        chance.start(1, trial++);
        machine.reset();
        machine.finish();
        decided += machine.board().verdict().winner >= 0 ? 1 : 0;
    }
    state.counters["decided"] = decided / static_cast<double>(trial);
}

// Each pass is one answer, with its save and its page, in a game that takes every suggestion.
void answers(benchmark::State& state, const std::string& ruleset) {
    struct Play : PlayCommand {
        Answer answer(const Context& /*context*/) const override { return {}; }
    };
    const Path save =
        std::filesystem::temp_directory_path() / fmt::format("muster-{}.save.yaml", getpid());
    Play play;
    play.file.take(MUSTER_SOURCE "/tools/benchmark/twenty-thousand.yaml");
    play.save.take(save);
    play.seed.take("1");
    play.changes.ruleset.take(ruleset);
    const Context context{library()};
    std::optional<Sitting> sitting;
    double slowest = 0;
    for ([[maybe_unused]] auto pass : state) {
        if (!sitting || sitting->game().prompt().kind == Prompt::Kind::over) {
            state.PauseTiming();
            sitting.reset();
            remove(save);
            sitting.emplace(play, context);
            state.ResumeTiming();
        }
        const auto began = std::chrono::steady_clock::now();
        benchmark::DoNotOptimize(to_text(sitting->obey("")));
        slowest = std::max(slowest, std::chrono::duration<double, std::milli>(
                                        std::chrono::steady_clock::now() - began)
                                        .count());
    }
    state.counters["slowest_ms"] = slowest;
    sitting.reset();
    remove(save);
}

// The whole program, as a user runs it.
void command(benchmark::State& state, Names words) {
    words.insert(words.begin(), MUSTER_BUILD "/bin/muster");
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    for ([[maybe_unused]] auto pass : state) {
        pid_t child = 0;
        int status = 1;
        rusage usage{};
        if (posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) != 0 ||
            wait4(child, &status, 0, &usage) < 0 || status != 0) {
            state.SkipWithError("the command failed");
        }
        state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    }
    posix_spawn_file_actions_destroy(&quiet);
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            const double time = run.GetAdjustedRealTime();
            if (run.run_type == Run::RT_Iteration) {
                double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
                best = std::min(best, time);
                if (const auto peak = run.counters.find("peak_MB"); peak != run.counters.end()) {
                    peaks_[run.run_name.function_name] = peak->second.value;
                }
            }
        }
        ConsoleReporter::ReportRuns(runs);
    }

    void print_ratio(const std::string& slower, const std::string& faster) const {
        if (best_.contains(slower) && best_.contains(faster)) {
            fmt::print("{} takes {:.2f} times as long as {}\n", slower,
                       best_.at(slower) / best_.at(faster), faster);
        }
    }

    void print_memory_ratio(const std::string& larger, const std::string& smaller) const {
        if (peaks_.contains(larger) && peaks_.contains(smaller)) {
            fmt::print("{} takes {:.2f} times the memory of {}\n", larger,
                       peaks_.at(larger) / peaks_.at(smaller), smaller);
        }
    }

private:
    std::map<std::string, double> best_;
    std::map<std::string, double> peaks_;
};

void run() {
    std::vector<std::pair<std::string, std::string>> ratios{{"duel/1_thread", "duel/hard_coded"},
                                                            {"duel/1_thread", "duel/2_threads"}};
    const auto add = [](const std::string& name, auto work, const auto&... arguments) {
        return benchmark::RegisterBenchmark(name.c_str(), work, arguments...)
            ->Unit(benchmark::kMillisecond)
            ->UseRealTime();
    };
    const auto add_command = [&](const std::string& name, const Names& words) {
        add(name, command, words);
        ratios.emplace_back(name, "duel/hard_coded");
    };
    // First, while this process is small: a child's peak memory starts from its parent's.
    add_command("compare/river_ford", {"compare", example("river-ford"), "--seed", "1"});
    const auto add_inquiry = [&](const std::string& name, Names words) {
        words.insert(words.end(), {"--seed", "1"});
        add("inquiry/" + name, command, words);
        ratios.emplace_back("inquiry/" + name, "compare/river_ford");
    };
    add_inquiry("why", {"why", example("river-ford")});
    add_inquiry("profile", {"profile"});
    add_inquiry("advise",
                {"advise", example("river-ford"), "--side", "Barony", "--ruleset", "earthdawn"});
    const std::string twelve_types =
        "peasant-levy,militia,spearmen,pikemen,men-at-arms,archers,crossbowmen,"
        "rangers,light-horse,horse-archers,knights,orc";
    add_inquiry("price", {"price", library().share() / "rulesets/troops.yaml", "--ruleset",
                          "earthdawn", "--type", twelve_types});
    add_command("exact/earthdawn_duel", {"odds", example("earthdawn-duel"), "--exact"});
    add_command("exact/fangs_duel", {"odds", example("fangs-duel"), "--exact"});
    add_command("exact/plain_duel",
                {"odds", MUSTER_SOURCE "/tools/benchmark/plain-duel.yaml", "--exact"});
    Names systems;
    for (const Listing& listing : library().list()) {
        if (listing.compare) {
            add("start_up/" + systems.emplace_back(listing.name), command,
                Names{"run", example("river-ford"), "--seed", "1", "--ruleset", listing.name});
        }
    }
    for (const std::string& system : systems) {
        add_command("great/" + system + "/odds",
                    {"odds", great_battle, "--ruleset", system, "--seed", "1", "--trials", "1",
                     "--threads", "1"});
    }
    add("campaign/4000_entries", [](benchmark::State& state) {
        const std::string file = write_long_campaign(4000, library());
        command(state, {"campaign", "status", file});
        std::filesystem::remove(file);
    });
    add("duel/hard_coded", duel_hard_coded);
    add("duel/1_thread", duel_sampled, 1);
    add("duel/2_threads", duel_sampled, 2);
    for (const std::string& system : systems) {
        for (const int units : {20, 400}) {
            const std::string few = fmt::format("scale/{}/{}_units", system, units);
            const std::string many = fmt::format("scale/{}/{}_units", system, 10 * units);
            add(few, rounds_of, system, units);
            add(many, rounds_of, system, 10 * units);
            ratios.emplace_back(many, few);
        }
        add("table/" + system + "/answer", answers, system)->Iterations(answers_timed);
        ratios.emplace_back("table/" + system + "/answer", "duel/hard_coded");
        add("great/" + system + "/trial", great_trials, system);
        ratios.emplace_back("great/" + system + "/trial", "duel/hard_coded");
    }
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    fmt::print("\n");
    for (const auto& [slower, faster] : ratios) {
        reporter.print_ratio(slower, faster);
    }
    for (const std::string& system : systems) {
        reporter.print_memory_ratio("great/" + system + "/odds", "start_up/" + system);
    }
    fmt::print("\nSignature of behaviour: {}\n", signature_of_behaviour(library()));
}

}  // namespace
}  // namespace muster::benchmarks

int main(int count, char** words) {
    benchmark::Initialize(&count, words);
    if (benchmark::ReportUnrecognizedArguments(count, words)) {
        return 2;
    }
    try {
        muster::benchmarks::run();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
    return 0;
}
