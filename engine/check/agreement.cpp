#include "check/agreement.hpp"

#include "compile/programs.hpp"
#include "machine/reference.hpp"

namespace muster {
namespace {

Names rolls_made(OpenChance& chance) {
    Names rolls;
    for (const Roll& roll : chance.take_rolls()) {
        rolls.push_back(fmt::format("{} = {}", roll.dice, roll.total));
    }
    return rolls;
}

// Dice and sets may have other handles in another machine.
void compare_cells(const Scenario& scenario, const Machine& plain, const Machine& optimised) {
    for (int row = 0; row < scenario.row_count(); ++row) {
        for (int slot = 0; slot < scenario.stride(); ++slot) {
            const Type type = scenario.slots[slot].type;
            const auto text = [&](const Machine& machine) {
                const double value = machine.board().get(row, slot);
                return is_numeric(type) ? fmt::to_string(value)
                                        : scenario.text(machine.values(), type, value);
            };
            if (plain.board().get(row, slot) != optimised.board().get(row, slot) &&
                text(plain) != text(optimised)) {
                throw Fault("{} of {} is {}, and should be {}", scenario.slots[slot].name,
                            scenario.rows[row].name, text(optimised), text(plain));
            }
        }
    }
}

}  // namespace

void check_agreement(const Scenario& scenario, const Program& program, int trials) {
    const Program plain = compile_plainly(scenario);
    for (int trial = 0; trial < trials; ++trial) {
        OpenSeededChance plain_dice(1, trial, false);
        OpenSeededChance dice(1, trial, false);
        Reference reference(scenario, plain, plain_dice);
        Machine machine(scenario, program, dice);
        try {
            for (bool goes_on = true; goes_on;) {
                goes_on = machine.advance() != Machine::Stop::finished;
                if (reference.fight_a_round() != goes_on ||
                    rolls_made(dice) != rolls_made(plain_dice)) {
                    throw Fault("other dice are rolled, or the battle ends at another time");
                }
                compare_cells(scenario, reference.machine(), machine);
            }
        } catch (const Fault& fault) {
            throw Fault("Muster has miscompiled these rules: in round {} of trial {}, {}",
                        machine.board().get(row::battle, slot::round), trial, fault.what());
        }
    }
}

}  // namespace muster
