#include "compile/programs.hpp"
#include "optimise/passes.hpp"

#include <algorithm>

namespace muster {
namespace {

bool is_nonzero_anywhere(const Scenario& scenario, int slot) {
    for (int row = 0; row < scenario.row_count(); ++row) {
        if (scenario.at(scenario.initial, row, slot) != 0) {
            return true;
        }
    }
    return false;
}

bool engine_may_fill(const Scenario& scenario, int slot) {
    switch (slot) {
        case slot::with:
            return false;
        case slot::leader:
            return is_nonzero_anywhere(scenario, slot::commander);
        case slot::terrain:
            return !scenario.ground.patches().empty();
        case slot::general:
            return scenario.generals != std::array{0, 0};
        case slot::facing_x:
        case slot::facing_y:
            return true;
        default:
            return scenario.slots[slot].change == Slot::Change::by_engine;
    }
}

Possible possible_at_the_outset(const Scenario& scenario, bool anything_goes) {
    const bool any_order = anything_goes || scenario.plugins_write[slot::order] ||
                           is_nonzero_anywhere(scenario, slot::order);
    Possible possible{{},
                      std::vector<bool>(scenario.rules.orders.size(), any_order),
                      std::vector<bool>(scenario.rules.modifiers.size(), anything_goes)};
    for (int slot = 0; slot < scenario.stride(); ++slot) {
        const bool is_fixed = scenario.slots[slot].change == Slot::Change::never;
        possible.nonzero.push_back((anything_goes && !is_fixed) || scenario.plugins_write[slot] ||
                                   engine_may_fill(scenario, slot) ||
                                   is_nonzero_anywhere(scenario, slot));
    }
    for (const Effect& effect : scenario.initial.effects) {
        possible.effects[effect.group] = true;
    }
    return possible;
}

bool engine_may_change(const Scenario& scenario, const Possible& possible, int row, int slot) {
    const Slot& about = scenario.slots[slot];
    if (slot >= slot::builtin_count || about.change == Slot::Change::never) {
        return false;
    }
    if (!scenario.unit_rows().holds(row)) {
        return about.owner != Owner::unit && (possible.nonzero[slot] || slot == slot::holder);
    }
    switch (slot) {
        case slot::with:
            return scenario.at(scenario.initial, row, slot::hero) != 0;
        case slot::leader:
        case slot::commander:
            return scenario.hero_rows[0].size() + scenario.hero_rows[1].size() > 0;
        case slot::count:
        case slot::ensign:
        case slot::place:
        case slot::columns:
        case slot::lines:
            return scenario.parts_beside(row).size() > 1;
        default:
            return possible.nonzero[slot];
    }
}

std::vector<int> changing_cells(const Scenario& scenario, const Program& program,
                                const Possible& possible) {
    const auto is_written = [&](int slot) {
        return program.writes[slot] || scenario.plugins_write[slot];
    };
    std::vector<int> cells;
    for (int row = row::battle; row < scenario.row_count(); ++row) {
        // A detachment copies its whole row.
        const bool is_spare =
            scenario.at(scenario.initial, row, slot::status) == static_cast<int>(Status::spare);
        for (int slot = 0; slot < scenario.stride(); ++slot) {
            if (is_spare ||
                (scenario.rows_that_change(slot).holds(row) &&
                 (is_written(slot) || engine_may_change(scenario, possible, row, slot) ||
                  (slot == slot::commander && is_written(slot::leader))))) {
                cells.push_back(row * scenario.stride() + slot);
            }
        }
    }
    for (int card = scenario.row_count() * scenario.stride();
         card < std::ssize(scenario.initial.cells); ++card) {
        cells.push_back(card);
    }
    return cells;
}

}  // namespace

Program compile(const Scenario& scenario, Style style,
                const std::function<void(PipelineCompiler&)>& write) {
    Possible assumed =
        possible_at_the_outset(scenario, style == Style::at_the_table || style == Style::midway);
    while (true) {
        PipelineCompiler compiler(scenario, style, &assumed);
        located(scenario.rules.where, [&] {
            write(compiler);
            compiler.stranded_heroes();
        });
        compiler.problems().throw_errors();
        if (compiler.found() == assumed) {
            Program program = compiler.finish();
            program.changing_cells = changing_cells(scenario, program, assumed);
            return program;
        }
        assumed = Possible(compiler.found());
    }
}

Program compile_battle(const Scenario& scenario, Style style) {
    return compile(scenario, style, [](PipelineCompiler& compiler) { compiler.battle(); });
}

Program compile_plainly(const Scenario& scenario) {
    PipelineCompiler compiler(scenario, Style::quiet);
    located(scenario.rules.where, [&] {
        compiler.battle();
        compiler.stranded_heroes();
    });
    compiler.problems().throw_errors();
    return compiler.out().finish();
}

const Names& compiler_stages() {
    static const Names stages{"plain", "pruned", "specialised", "optimised"};
    return stages;
}

Program compile_up_to(std::string_view stage, const Scenario& scenario) {
    if (same_key(stage, "plain")) {
        return compile_plainly(scenario);
    }
    Program program = compile_battle(scenario, Style::quiet);
    if (same_key(stage, "specialised")) {
        specialise(program, scenario);
    } else if (same_key(stage, "optimised")) {
        optimise(program, scenario);
    }
    return program;
}

StrikeRows find_strike(const Scenario& scenario, const StrikeOrder& strike) {
    const Battle& battle = scenario.battle;
    const int attacker = battle.troops_named(strike.by).front();
    const int defender = battle.troops_named(strike.at).front();
    if (battle.troops[attacker].side == battle.troops[defender].side) {
        fail(strike.at.where, "{} and {} are on the same side", battle.troops[attacker].name,
             battle.troops[defender].name);
    }
    const std::string_view order = strike.order.as_text();
    return {scenario.parts[attacker].first, scenario.parts[defender].first,
            scenario.rules.orders.require(order.substr(order.rfind('.') + 1), "order",
                                          strike.order.where)};
}

Program compile_strike(const Scenario& scenario, Style style, const StrikeRows& strike) {
    return compile(scenario, style, [&](PipelineCompiler& compiler) {
        compiler.strike(strike.actor, strike.target, strike.order);
    });
}

}  // namespace muster
