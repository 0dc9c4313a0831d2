// The state of a battle in progress, and the only ways in which it changes.
#pragma once

#include "field/field.hpp"

#include <algorithm>
#include <functional>

namespace muster {

struct Change {
    // The first four are those of Assignment::Mode. From `effect` on, they wait for the rank's end.
    enum class Kind {
        set,
        add,
        raise,
        lower,
        casualties,
        restore,
        status,
        place,
        join,
        effect,
        detach
    };

    Kind kind = Kind::set;
    int row = 0;
    int detail = 0;  // a slot, a status, a unit joined, a modifier group, or who detaches
    double a = 0;
    double b = 0;
    double c = 0;
    int by = 0;  // the seniority of whoever made it in a shared turn
};

// What those who act together have done so far. See rank.hpp.
struct Rank {
    struct Undo {
        int row = 0;
        int slot = 0;
        double value = 0;
    };

    bool shared = false;
    int acting = 0;  // the seniority of whoever has the turn
    std::vector<Undo> undo;
    std::vector<Change> pending;
    std::vector<Move> moves;
};

// What has happened that settling.hpp and judging.hpp have yet to deal with.
struct News {
    bool unsettled = false;
    bool all_unsettled = false;
    bool disordered = false;  // the field has something to settle
    bool unjudged = true;
    bool stirred = false;  // somebody was hurt or moved in this round
    bool anyone_moved = false;
    std::vector<int> unsettled_rows;
};

enum class End { none, defeat, objective, stalemate, limit, rules };

// Of a side: the rules have declared it the winner. It is the first slot after the world's own.
constexpr int won_slot = slot::builtin_count;

struct Verdict {
    End end = End::none;
    int winner = -1;
};

// What the engine does by itself, and a narrator may tell.
enum class Happening { destroyed, withdraw, arrive, claim };

class Board {
public:
    explicit Board(const Scenario& scenario);
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;
    ~Board() = default;

    const Scenario& scenario() const { return scenario_; }
    const State& state() const { return state_; }
    void load(const State& state);
    // Where only these cells can differ from the scenario's outset.
    void reset(const std::vector<int>& changing_cells);
    // For whoever writes the cells directly. Cells that the field once held are `in_order`.
    State& edit(bool in_order = false);
    Field& field() { return *field_; }

    double* cells_of(int row) { return state_.cells.data() + std::ptrdiff_t{row} * stride_; }
    double get(int row, int slot) const { return state_.cells[row * stride_ + slot]; }
    bool is(int row, int slot) const { return get(row, slot) != 0; }
    int row_in(int row, int slot) const { return static_cast<int>(get(row, slot)); }
    Status status(int row) const { return static_cast<Status>(row_in(row, slot::status)); }
    Point position(int row) const { return {get(row, slot::x), get(row, slot::y)}; }
    Point facing(int row) const { return {get(row, slot::facing_x), get(row, slot::facing_y)}; }
    // 0 or 1, and negative for a row with no side.
    int side_of(int row) const { return row_in(row, slot::side) - row::first_side; }
    // The unit's name for a part that stands in its ranks, and otherwise the row's own.
    const std::string& name_as_one(int row) const {
        const RowInfo& info = scenario_.rows[row];
        return get(row, slot::columns) * get(row, slot::lines) > 1
                   ? scenario_.battle.troops[info.troop].name
                   : info.name;
    }
    // A fighting unit or lone hero.
    bool holds_ground(int row) const { return is(row, slot::fighting) && !is(row, slot::with); }

    void change(const Change& change);
    void set(int row, int slot, double value) {
        if (on_harm) [[unlikely]] {
            report_harm({Change::Kind::set, row, slot, value});
        }
        if (rank.shared) {
            rank.pending.push_back({Change::Kind::set, row, slot, value, 0, 0, rank.acting});
        }
        write(row, slot, value);
    }
    // Gives these slots of an ensign to those in its ranks.
    void relay(int ensign, std::span<const int> slots);
    void elapse(double seconds);

    // These take effect at once, whoever else is acting.
    void apply(const Change& change);
    void set_status(int row, Status status);
    void poke(int row, int slot, double value) {
        double& cell = state_.cells[row * stride_ + slot];
        if (rank.shared) {
            rank.undo.push_back({row, slot, cell});
        }
        cell = value;
    }
    // A row has moved, appeared or left the fight.
    void notice(int row);
    // Changes whenever one has.
    std::uint64_t field_version() const { return field_version_; }

    const Verdict& verdict() const { return verdict_; }
    void conclude(Verdict verdict) { verdict_ = verdict; }
    void tell(Happening what, int row) const {
        if (listener) {
            listener(what, row);
        }
    }

    Rank rank;
    News news;
    std::function<void(Happening, int row)> listener;
    // Hears of casualties, and of each change to a tally of harm, for which `men` is 0.
    std::function<void(int row, double men)> on_harm;
    // Rules on a hero whose unit has broken or been destroyed.
    std::function<void(int hero, int unit)> on_stranded;

private:
    // A slot as `write` needs to know it, in a form that stays in the cache.
    struct Column {
        Rows rows;  // that can change it
        bool harm = false;
    };

    void write(int row, int slot, double value) {
        if (get(row, slot) != value && row != row::nobody) {
            overwrite(row, slot, value);
        }
    }
    void report_harm(const Change& change) const;
    void overwrite(int row, int slot, double value);
    void spread(int row, int slot, double value);
    void take_casualties(int row, double count, double dead);
    void restore(int row, double wounded, double dying);
    void change_status(int row, Status status);
    void join(int hero, int unit, bool command);
    void add_effect(const Effect& effect);
    void detach(int row, double men, int actor);
    void place(int row, Point to);
    void relocate(int row, Point to);
    template <class Visit>
    void each_in_ranks(int row, const Visit& visit);

    const Scenario& scenario_;
    int stride_;
    State state_;
    std::unique_ptr<Field> field_;
    std::vector<Column> columns_;
    Verdict verdict_;
    std::uint64_t field_version_ = 1;
};

}  // namespace muster
