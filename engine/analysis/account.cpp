#include "analysis/account.hpp"

#include "machine/machine.hpp"

namespace muster {
namespace {

Account narrate(const ScenarioPtr& scenario, const Program& program, const Luck& luck,
                const std::function<void(Machine&, Account&)>& run) {
    Account account{scenario, luck};
    with_luck(luck, [&](OpenChance& chance) {
        Narrator narrator(chance);
        Machine machine(*scenario, program, chance, &narrator);
        run(machine, account);
        account.state = machine.board().state();
        account.values = machine.values();
        account.verdict = machine.board().verdict();
        account.events = std::move(narrator.events());
    });
    return account;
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

Account fight(const ScenarioPtr& scenario, const Luck& luck, bool with_frames, const Watch& watch) {
    return narrate(
        scenario, compile_battle(*scenario, Style::narrated), luck,
        [&](Machine& machine, Account& account) {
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
        });
}

Account strike_once(const ScenarioPtr& scenario, const StrikeRows& strike, const Luck& luck) {
    return narrate(scenario, compile_strike(*scenario, Style::narrated, strike), luck,
                   [](Machine& machine, Account&) { machine.finish(); });
}

Account rest(const ScenarioPtr& scenario, int days_before, int days, const Luck& luck) {
    const Program program = compile(*scenario, Style::narrated, [](PipelineCompiler& compiler) {
        compiler.out().program().main = compiler.pipeline("rest", true);
    });
    return narrate(scenario, program, luck, [&](Machine& machine, Account&) {
        for (int day = 1; day <= days; ++day) {
            machine.board().cells_of(row::battle)[slot::day] = days_before + day;
            machine.evaluate(program.main);
        }
    });
}

}  // namespace muster
