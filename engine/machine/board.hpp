// The state of a battle in progress, and the only ways in which it changes.
#pragma once

#include "machine/scenario.hpp"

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
};

struct Move {
    int row = 0;
    int goal = 0;
    double distance = 0;
    double stop = 0;
    bool away = false;
    bool around = false;
    bool flying = false;
};

enum class End { none, defeat, objective, stalemate, limit };
const Names& end_names();

struct Verdict {
    End end = End::none;
    int winner = -1;
};

constexpr int idle_rounds_in_a_stalemate = 200;

class Board {
public:
    explicit Board(const Scenario& scenario);

    const Scenario& scenario() const { return scenario_; }
    const State& state() const { return state_; }
    void load(const State& state);
    // Where only these cells can differ from the scenario's outset.
    void reset(const std::vector<int>& changing_cells);
    // For whoever writes the cells directly.
    State& edit();

    double* cells_of(int row) { return state_.cells.data() + std::ptrdiff_t{row} * stride_; }
    double get(int row, int slot) const { return state_.cells[row * stride_ + slot]; }
    bool is(int row, int slot) const { return get(row, slot) != 0; }
    int row_in(int row, int slot) const { return static_cast<int>(get(row, slot)); }
    Status status(int row) const { return static_cast<Status>(row_in(row, slot::status)); }
    Point position(int row) const { return {get(row, slot::x), get(row, slot::y)}; }
    Point facing(int row) const { return {get(row, slot::facing_x), get(row, slot::facing_y)}; }
    // 0 or 1, and negative for a row with no side.
    int side_of(int row) const { return row_in(row, slot::side) - row::first_side; }
    // A fighting unit or lone hero.
    bool holds_ground(int row) const { return is(row, slot::fighting) && !is(row, slot::with); }

    void change(const Change& change);
    void set(int row, int slot, double value) {
        if (shared_ || get(row, slot) != value) {
            change({Change::Kind::set, row, slot, value});
        }
    }
    void move(const Move& move);
    void elapse(double seconds);
    void claim_objectives(double within);
    // A change from outside the rules, which every turn of this rank sees.
    void intervene(const Change& change);

    // Those who act together each see the state as their rank began, plus their own changes.
    void begin_turn(bool shared) { shared_ = shared; }
    void end_turn() {
        if (shared_) {
            take_back();
        }
    }
    void end_rank() {
        if (!pending_.empty() || !moves_.empty()) {
            commit();
        }
    }
    // Destroys the emptied, and moves heroes whose unit has left the fight.
    void settle() {
        if (unsettled_) {
            settle_units();
        }
    }
    // True once the battle is over.
    bool judge() { return unjudged_ && judge_defeat(); }
    void begin_round();
    void end_round(Moment limit);
    // Ends the battle undecided, unless a side holds its objective.
    void call_off(End why);
    void conclude(Verdict verdict) { verdict_ = verdict; }
    const Verdict& verdict() const { return verdict_; }

    // Calls `visit` with each unit and hero of a side that may be within `reach` of `x`, east or
    // west. `reach` may shrink meanwhile.
    template <class Visit>
    void sweep(int side, double x, const double& reach, const Visit& visit);
    // Changes whenever somebody moves, appears or leaves the fight.
    std::uint64_t field_version() const { return field_version_; }

    // Told what the engine itself does: the step's name, whom it concerns, and a sentence.
    std::function<void(const char*, int, std::string)> listener;

private:
    friend class Mover;
    friend class Snapshots;

    struct Undo {
        int cell = 0;
        double value = 0;
    };

    struct Marker {
        double x = 0;
        int row = 0;
    };

    void poke(int row, int slot, double value);
    void apply(const Change& change);
    void write(int row, int slot, double value);
    void take_casualties(int row, double count, double dead);
    void restore(int row, double wounded, double dying);
    void set_status(int row, Status status);
    void change_status(int row, Status status);
    void join(int hero, int unit, bool command);
    void add_effect(const Effect& effect);
    void detach(int row, double men, int actor);
    void relocate(int row, Point to);
    void shift_marker(int row);
    void sort_markers();
    void take_back();
    void commit();

    void settle_units();
    void settle_hero(int hero);
    bool judge_defeat();
    bool has_come(Moment moment, double round) const;
    bool awaits_something() const;
    int objective_winner(bool time_is_up) const;
    void tell(const char* step, int row, const char* one, const char* many, int other = 0) const;

    const Scenario& scenario_;
    int stride_;
    State state_;
    Verdict verdict_;
    bool shared_ = false;
    bool unsettled_ = false;
    bool unjudged_ = true;
    bool stirred_ = false;
    bool anyone_moved_ = false;
    bool has_arrivals_ = false;
    std::vector<Undo> undo_;
    std::vector<Change> pending_;
    std::vector<Move> moves_;
    std::uint64_t field_version_ = 1;
    std::uint64_t version_at_turn_start_ = 1;
    std::array<std::vector<Marker>, 2> markers_;  // from west to east
    std::vector<int> marker_of_;
    bool markers_sorted_ = false;
};

template <class Visit>
void Board::sweep(int side, double x, const double& reach, const Visit& visit) {
    constexpr int few = 8;
    const Rows rows = scenario_.side_rows[side];
    if (rows.size() <= few) {
        for (int row = rows.first; row < rows.end; ++row) {
            visit(row);
        }
        return;
    }
    if (!markers_sorted_) {
        sort_markers();
    }
    const std::vector<Marker>& markers = markers_[side];
    auto east = std::ranges::lower_bound(markers, x, {}, &Marker::x);
    auto west = east;
    for (bool more = true; more;) {
        more = false;
        if (east != markers.end() && east->x - x <= reach) {
            visit((east++)->row);
            more = true;
        }
        if (west != markers.begin() && x - (west - 1)->x <= reach) {
            visit((--west)->row);
            more = true;
        }
    }
}

}  // namespace muster
