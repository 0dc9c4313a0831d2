#include "compile/notes.hpp"

#include "compile/derivation.hpp"
#include "compile/pipelines.hpp"
#include "machine/machine.hpp"

#include <algorithm>

namespace muster {
namespace {

void note_stated(const Scenario& scenario, std::vector<Note>& notes) {
    Names stated;
    for (const Troop& troop : scenario.battle.troops) {
        const bool applies = std::ranges::any_of(troop.stats, [&](const Stat& stat) {
            return find_key(scenario.rules.layers, stat.ruleset) >= 0;
        });
        if (applies && (stated.empty() || stated.back() != troop.group)) {
            stated.push_back(troop.group);
        }
    }
    if (!stated.empty()) {
        notes.push_back({"stated", fmt::format("The file states this system's numbers for {}.",
                                               some_of(stated, 4))});
    }
}

void note_ignored(const Scenario& scenario, const std::vector<bool>& reads,
                  const std::set<int>& words, std::vector<Note>& notes) {
    const Battle& battle = scenario.battle;
    const auto is_read = [&](const std::string& name) {
        for (int slot = 0; slot < scenario.first_attribute; ++slot) {
            if ((reads[slot] || scenario.plugins_read[slot]) &&
                scenario.slots[slot].name.starts_with(name)) {
                return true;
            }
        }
        return false;
    };
    const auto anyone = [&](const auto& has) { return std::ranges::any_of(battle.troops, has); };
    Names ignored;
    for (int index = 0; index < battle.vocabulary.kinds.size(); ++index) {
        const std::string& kind = battle.vocabulary.kinds[index].name;
        const bool sets_level = kind == "training" && is_read("described.level");
        if (anyone([&](const Troop& troop) { return troop.words[index] != 0; }) &&
            !is_read("described." + kind) && !sets_level) {
            ignored.push_back(kind);
        }
    }
    if (anyone([](const Troop& troop) { return troop.shield; }) && !is_read("described.shield")) {
        ignored.emplace_back("shields");
    }
    Values values = scenario.values;
    const Names& traits = battle.vocabulary.kind("traits").words;
    for (int trait = 0; trait < std::ssize(traits); ++trait) {
        const int word = values.word(traits[trait]);
        const bool is_in_a_table = std::ranges::any_of(scenario.tables, [&](const Lookup& table) {
            return table.rows.type() == Type::word && table.rows.find(word) >= 0;
        });
        if (anyone(
                [&](const Troop& troop) { return std::ranges::count(troop.traits, trait) > 0; }) &&
            !words.contains(word) && !is_in_a_table &&
            !scenario.plugins_read[scenario.slots.index_of("described.traits")]) {
            ignored.push_back("the trait " + traits[trait]);
        }
    }
    if (!ignored.empty()) {
        notes.push_back(
            {"ignored", fmt::format("There is no rule for {}.", list_in_words(ignored, "or"))});
    }
}

void note_unreachable(const Scenario& scenario, Board& board, std::vector<Note>& notes) {
    if (scenario.ground.barriers(false).empty()) {
        return;
    }
    Names cut_off;
    for (const Rows parts : scenario.parts) {
        const int own = parts.first;
        const Footprint& footprint = scenario.footprint(own);
        const auto is_in_reach = [&](const Rows& others) {
            return board.side_of(others.first) != board.side_of(own) &&
                   board.field().way(own, others.first) < no_way;
        };
        if (!footprint.is_fixed && !footprint.flies && !board.is(own, slot::with) &&
            !board.is(own, slot::inside) && std::ranges::none_of(scenario.parts, is_in_reach)) {
            cut_off.push_back(scenario.battle.troops[scenario.rows[own].troop].group);
        }
    }
    cut_off.erase(std::ranges::unique(cut_off).begin(), cut_off.end());
    if (!cut_off.empty()) {
        notes.push_back(
            {"supplied",
             fmt::format(
                 "Impassable ground lies between {} and every enemy, who cannot be reached. "
                 "If shooting does not decide the battle, it is a stalemate.",
                 list_in_words(cut_off, "and"))});
    }
}

}  // namespace

std::vector<Note> notes_on(const Scenario& scenario, const std::vector<bool>& reads,
                           const std::set<int>& words) {
    PipelineCompiler compiler(scenario, Style::quiet);
    std::vector<Routine> conditions;
    for (const NoteRule& rule : scenario.rules.notes) {
        conditions.push_back(rule.when ? compiler.formula(rule.when, Type::boolean) : Routine());
    }
    const Program program = compiler.finish();
    NoChance no_chance;
    Machine machine(scenario, program, no_chance);
    std::vector<Note> notes;
    note_ignored(scenario, reads, words, notes);
    for (std::size_t index = 0; index < conditions.size(); ++index) {
        const NoteRule& rule = scenario.rules.notes[index];
        if (std::ranges::any_of(rows_of(scenario, rule.of), [&](int row) {
                return !conditions[index] || machine.evaluate(conditions[index], row) != 0;
            })) {
            notes.push_back({rule.kind, rule.text});
        }
    }
    note_unreachable(scenario, machine.board(), notes);
    note_stated(scenario, notes);
    if (!scenario.battle.counts_rolled.empty()) {
        notes.push_back({"stated", scenario.battle.counts_rolled});
    }
    return notes;
}

}  // namespace muster
