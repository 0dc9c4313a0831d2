#include "compile/parade.hpp"

#include "compile/pipelines.hpp"
#include "compile/prepare.hpp"

#include <algorithm>

namespace muster {

Scenario alone_on_parade(const Vocabulary& vocabulary, Troop troop, const Ruleset& rules) {
    Scenario scenario;
    scenario.rules = rules;
    scenario.battle.vocabulary = vocabulary;
    scenario.battle.document.where = troop.where;
    scenario.battle.troops = {{.name = "One",
                               .where = troop.where,
                               .hero = troop.hero,
                               .count = troop.count,
                               .level = troop.level,
                               .shield = troop.shield,
                               .words = troop.words,
                               .traits = std::move(troop.traits),
                               .ranks = troop.ranks,
                               .front = troop.front,
                               .stats = std::move(troop.stats)},
                              {.name = "Other",
                               .side = 1,
                               .count = 20,
                               .level = 1,
                               .words = std::vector<int>(troop.words.size())}};
    work_out_rows(scenario);
    return scenario;
}

Parade::Parade(Scenario scenario) : scenario_(std::move(scenario)) {
    const auto& all = scenario_.rules.attributes;
    PipelineCompiler compiler(scenario_, Style::quiet);
    std::vector<std::vector<int>> needs(all.size());
    for (int index = 0; index < all.size(); ++index) {
        routines_.push_back(compiler.derivation(index));
        for (const auto& used : std::exchange(compiler.formulas().used_slots, {})) {
            if (used.first >= scenario_.first_attribute && used.second) {
                needs[index].push_back(used.first - scenario_.first_attribute);
            }
        }
    }
    for (const Attribute& attribute : all) {
        conditions_.push_back(attribute.sheet ? compiler.formula(attribute.sheet, Type::boolean)
                                              : Routine());
    }
    compiler.problems().throw_errors();
    program_ = compiler.finish();
    machine_.emplace(scenario_, program_, no_chance_);
    for (int index = 0; index < all.size(); ++index) {
        const bool is_its_own =
            all[index].owner == Owner::unit ||
            (all[index].owner == Owner::hero && scenario_.battle.troops[0].hero);
        if (is_its_own && !all[index].state && !all[index].bookkeeping &&
            all[index].type != Type::unit) {
            attributes_.push_back(index);
            order_after_its_needs(index, needs);
        }
    }
    const auto& kinds = scenario_.battle.vocabulary.kinds;
    for (const WordKind& kind : kinds) {
        first_slots_.push_back(scenario_.slots.index_of("described." + kind.name));
        std::ranges::transform(
            kind.words, std::back_inserter(handles_.emplace_back()),
            [&](const std::string& word) { return machine_->values().word(word); });
    }
    level_slot_ = scenario_.slots.index_of("described.level");
    shield_slot_ = scenario_.slots.index_of("described.shield");
    build_ = kinds.index_of("build");
    mount_ = kinds.index_of("mount");
    traits_ = kinds.index_of("traits");
}

// The scenario has been derived once, so the needs are known not to be circular.
void Parade::order_after_its_needs(int attribute, const std::vector<std::vector<int>>& needs) {
    const Owner owner = scenario_.rules.attributes[attribute].owner;
    if (std::ranges::count(order_, attribute) > 0 ||
        (owner != Owner::unit && (owner != Owner::hero || !scenario_.battle.troops[0].hero))) {
        return;
    }
    for (const int needed : needs[attribute]) {
        order_after_its_needs(needed, needs);
    }
    order_.push_back(attribute);
}

bool Parade::is_stated(int attribute) const {
    const auto found = scenario_.statement_of.lower_bound({attribute, 0});
    return found != scenario_.statement_of.end() && found->first.first == attribute;
}

void Parade::heed(int attribute, bool is_heeded) {
    for (const auto& [stated, statement] : scenario_.statement_of) {
        if (stated.first == attribute) {
            scenario_.statements[statement].entries[0].given = is_heeded;
        }
    }
}

Extent Parade::extent_of(const Troop& troop) const {
    const auto cell = [&](int slot) {
        return scenario_.at(scenario_.initial, row::first_unit, slot);
    };
    const Extent usual = scenario_.footprints[0].full;
    const Extent own =
        Footprint(scenario_.battle, troop, static_cast<int>(cell(slot::parts)), cell(slot::count))
            .full;
    return {cell(slot::front) * own.front / usual.front,
            cell(slot::depth) * own.depth / usual.depth};
}

void Parade::describe(const Troop& troop) {
    double* cells = machine_->board().cells_of(row::first_unit);
    const auto& kinds = scenario_.battle.vocabulary.kinds;
    for (int kind = 0; kind < kinds.size(); ++kind) {
        if (kinds[kind].describes_troops()) {
            cells[first_slots_[kind]] = handles_[kind][troop.words[kind]];
            std::ranges::copy(kinds[kind].values[troop.words[kind]],
                              cells + first_slots_[kind] + 1);
        }
    }
    Collection traits;
    for (const int trait : troop.traits) {
        traits.emplace_back(handles_[traits_][trait], 1);
    }
    cells[first_slots_[traits_]] = machine_->values().intern(std::move(traits));
    const auto [known, is_new] = extents_.try_emplace({troop.words[build_], troop.words[mount_]});
    if (is_new) {
        known->second = extent_of(troop);
    }
    cells[slot::front] = known->second.front;
    cells[slot::depth] = known->second.depth;
    cells[level_slot_] = troop.level;
    cells[shield_slot_] = troop.shield ? 1 : 0;
}

std::span<const double> Parade::sheet(const Troop& described) {
    describe(described);
    const bool is_derived = Diagnostics().attempt([&] {
        for (const int attribute : order_) {
            machine_->evaluate(routines_[attribute], row::first_unit);
        }
    });
    return {machine_->board().cells_of(row::first_unit) + scenario_.first_attribute,
            is_derived ? routines_.size() : 0};
}

bool Parade::lists(int attribute) {
    return !conditions_[attribute] ||
           machine_->evaluate(conditions_[attribute], row::first_unit) != 0;
}

}  // namespace muster
