// One battle under one ruleset, laid out in rows. It never changes, and threads share it.
#pragma once

#include "battle/battle.hpp"
#include "world/carried.hpp"
#include "world/footprint.hpp"
#include "world/ground.hpp"
#include "world/lookup.hpp"
#include "world/state.hpp"

namespace muster {

struct RowInfo {
    std::string name;
    int troop = -1;
    int statement = 0;      // which entry of each Statement is its own
    bool singular = false;  // for grammar
};

// What a battle's `stats` say of one attribute, under one layer of the ruleset.
struct Statement {
    struct Entry {
        bool given = false;
        double value = 0;  // for a unit, the troop's index
        double stated_for = 0;
    };

    bool names_a_troop = false;
    std::vector<Entry> entries;
};

struct BoundRoutine {
    const Plugin* plugin = nullptr;
    const PluginRoutine* routine = nullptr;
    std::string key;  // its name, folded
    std::shared_ptr<void> constants;
};

struct Note {
    std::string kind;
    std::string text;
};

struct Scenario {
    Ruleset rules;
    Battle battle;
    Values values;
    Named<Slot> slots;
    int first_attribute = 0;
    std::vector<Lookup> tables;
    std::vector<Statement> statements;
    std::map<std::pair<int, int>, int> statement_of;  // by attribute and layer
    std::vector<BoundRoutine> routines;
    std::vector<bool> plugins_read;  // by slot
    std::vector<bool> plugins_write;

    std::vector<RowInfo> rows;
    std::array<Rows, 2> side_rows;  // units and then heroes
    std::array<Rows, 2> hero_rows;
    Rows place_rows;
    std::vector<Rows> parts;            // by troop
    std::vector<Footprint> footprints;  // by troop
    // Each side's units and heroes, and then the places, as lists that run from the most senior.
    std::vector<int>
        next_in_seniority;        // by row; a side's own row leads its list, nobody the places'
    std::vector<int> first_card;  // the cell of each deck's first card
    std::array<int, 2> generals{};
    bool has_structures = false;
    bool has_arrivals = false;
    bool reads_losses = true;  // whether any formula reads `side.lost`
    Point field;
    Ground ground;

    State initial;
    std::vector<Carried> carried;  // by troop
    std::vector<Note> notes;
    std::vector<Diagnostic> warnings;

    int stride() const { return slots.size(); }
    int row_count() const { return static_cast<int>(rows.size()); }
    Rows unit_rows() const { return {row::first_unit, side_rows[1].end}; }
    bool has_parts() const { return unit_rows().size() > std::ssize(parts); }
    const Footprint& footprint(int row) const { return footprints[rows[row].troop]; }
    Rows parts_beside(int row) const { return parts[rows[row].troop]; }
    int row_of_place(int place) const { return place_rows.first + place; }
    double at(const State& state, int row, int slot) const {
        return state.cells[row * stride() + slot];
    }
    // A slot can be read from any row, and changed only in the kind that it belongs to.
    Rows rows_that_change(int slot) const {
        switch (slots[slot].owner) {
            case Owner::battle:
                return {row::battle, row::first_side};
            case Owner::side:
                return {row::first_side, row::first_unit};
            case Owner::place:
                return place_rows;
            default:
                const bool is_a_sides_too = slot >= slot::order && slot <= slot::facing_y;
                return {is_a_sides_too ? row::first_side : row::first_unit, unit_rows().end};
        }
    }
    // Any value as a reader would see it.
    std::string text(const Values& store, Type type, double value) const {
        return type == Type::unit ? rows[static_cast<int>(value)].name : store.text(type, value);
    }
};

}  // namespace muster
