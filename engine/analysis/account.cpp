#include "analysis/account.hpp"

#include "machine/machine.hpp"

namespace muster {
namespace {

// The steps are the same when they are traced, so the same dice lead to the same error.
std::optional<TracedStep> step_that_fails(const Scenario& scenario, const Luck& luck) {
    const Program program = compile(scenario, Style::narrated, [](PipelineCompiler& compiler) {
        compiler.trace_everything();
        compiler.battle();
    });
    std::optional<TracedStep> step;
    const auto follow = [&](OpenChance& chance) {
        Narrator narrator(chance);
        Tracer tracer(narrator, false);
        Machine machine(scenario, program, chance, &narrator);
        machine.set_tracer(tracer);
        if (!Diagnostics().attempt([&] { machine.finish(); }) && tracer.under_way() != nullptr) {
            step = *tracer.under_way();
            step->event.rolls = chance.take_rolls();
            step->event.inputs = narrator.draft().inputs;
        }
    };
    // Typed dice may be left over.
    Diagnostics().attempt([&] { with_luck(luck, follow); });
    return step;
}

// What there is of the account is kept, even if `run` throws.
void narrate(Account& account, const Program& program, const std::function<void(Machine&)>& run) {
    with_luck(account.luck, [&](OpenChance& chance) {
        Narrator narrator(chance);
        Tracer tracer(narrator, true);
        Machine machine(*account.scenario, program, chance, &narrator);
        machine.set_tracer(tracer);
        Diagnostics problems;
        problems.attempt([&] { run(machine); });
        account.trace = tracer.finish({machine.board(), machine.values()});
        account.state = machine.board().state();
        account.values = machine.values();
        account.verdict = machine.board().verdict();
        account.events = std::move(narrator.events());
        problems.throw_errors();
    });
}

}  // namespace

void with_luck(const Luck& luck, const std::function<void(OpenChance&)>& use) {
    if (!luck.typed) {
        OpenSeededChance chance(luck.seed, luck.trial, luck.keeps_every_face);
        use(chance);
        return;
    }
    located(Location::of("--dice"), [&] {
        TypedChance chance(*luck.typed);
        use(chance);
        chance.expect_all_used();
    });
}

Frame frame_of(const Scenario& scenario, const State& state) {
    const auto at = [&](int row, int slot) { return scenario.at(state, row, slot); };
    Frame frame{static_cast<int>(at(row::battle, slot::round)), at(row::battle, slot::seconds)};
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const auto status = static_cast<Status>(static_cast<int>(at(row, slot::status)));
        if (status != Status::spare) {
            frame.counters.push_back({row,
                                      {at(row, slot::x), at(row, slot::y)},
                                      {at(row, slot::facing_x), at(row, slot::facing_y)},
                                      at(row, slot::count),
                                      at(row, slot::standing),
                                      status,
                                      at(row, slot::hidden) != 0,
                                      at(row, slot::with) != 0,
                                      at(row, slot::front),
                                      at(row, slot::depth),
                                      static_cast<int>(at(row, slot::ensign)),
                                      static_cast<int>(at(row, slot::inside))});
        }
    }
    for (int row = scenario.place_rows.first; row < scenario.place_rows.end; ++row) {
        frame.holders.push_back(
            std::max(-1, static_cast<int>(at(row, slot::holder)) - row::first_side));
    }
    return frame;
}

Account fight(const ScenarioPtr& scenario, const Luck& luck, bool with_frames, const Watch& watch,
              const Names& traced) {
    const Program program = compile(*scenario, Style::narrated, [&](PipelineCompiler& compiler) {
        compiler.trace(traced);
        compiler.battle();
    });
    Account account{scenario, luck};
    const auto run = [&](Machine& machine) {
        const auto keep_frame = [&] {
            if (with_frames) {
                account.frames.push_back(frame_of(*scenario, machine.board().state()));
            }
        };
        do {
            keep_frame();
            if (watch && !watch(scenario->rules.name, -1)) {
                throw Fault("the battle was stopped before its end");
            }
        } while (machine.advance() != Machine::Stop::finished);
        keep_frame();
    };
    try {
        narrate(account, program, run);
    } catch (const InputError& error) {
        // Nobody reads a story that is refused for its length.
        if (account.state.cells.empty() || account.events.size() > limits::events / 4 ||
            account.trace.size() >= limits::steps_traced) {
            throw;
        }
        throw BrokenOff(error, std::move(account), step_that_fails(*scenario, luck));
    }
    return account;
}

Account strike_once(const ScenarioPtr& scenario, const StrikeRows& strike, const Luck& luck) {
    Account account{scenario, luck};
    narrate(account, compile_strike(*scenario, Style::narrated, strike), &Machine::finish);
    return account;
}

Account rest(const ScenarioPtr& scenario, int days_before, int days, const Luck& luck) {
    const Program program = compile(*scenario, Style::narrated, [](PipelineCompiler& compiler) {
        compiler.out().program().main = compiler.pipeline("rest", true);
    });
    Account account{scenario, luck};
    narrate(account, program, [&](Machine& machine) {
        for (int day = 1; day <= days; ++day) {
            machine.board().cells_of(row::battle)[slot::day] = days_before + day;
            machine.evaluate(program.main);
        }
    });
    return account;
}

}  // namespace muster
