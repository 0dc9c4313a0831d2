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
        if (shared_ || get(row, slot) != value) {
            change({Change::Kind::set, row, slot, value});
        }
    }
    // Gives these slots of an ensign to those in its ranks.
    void relay(int ensign, std::span<const int> slots);
    void move(const Move& move);
    void elapse(double seconds);
    void claim_objectives(double within);
    // A change from outside the rules, which every turn of this rank sees.
    void intervene(const Change& change);

    // Those who act together each see the state as their rank began, plus their own changes.
    // Where their changes clash, the senior has the last word.
    void begin_turn(int actor, bool shared) {
        shared_ = shared;
        acting_ = row_in(actor, slot::seniority);
    }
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

    // Brings `side.lost` up to date.
    void count_losses();
    // Changes whenever somebody moves, appears or leaves the fight.
    std::uint64_t field_version() const { return field_version_; }

    // Told what the engine itself does: the step's name, whom it concerns, and a sentence.
    std::function<void(const char*, int, std::string)> listener;
    // Rules on a hero whose unit has broken or been destroyed.
    std::function<void(int hero, int unit)> on_stranded;

private:
    friend class Snapshots;

    struct Undo {
        int cell = 0;
        double value = 0;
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
    void place(int row, Point to);
    void relocate(int row, Point to);
    void notice(int row);
    template <class Visit>
    void each_in_ranks(int row, const Visit& visit);
    void take_back();
    void commit();

    void settle_units();
    void settle_hero(int hero);
    void settle_ties(int row);
    bool judge_defeat();
    bool has_come(Moment moment, double round) const;
    bool awaits_something() const;
    int objective_winner(bool time_is_up) const;
    void tell(const char* step, int row, const char* one, const char* many, int other = 0,
              bool as_one = false) const;

    const Scenario& scenario_;
    int stride_;
    State state_;
    std::unique_ptr<Field> field_;
    Verdict verdict_;
    int acting_ = 0;
    bool shared_ = false;
    bool unsettled_ = false;
    bool all_unsettled_ = false;
    bool disordered_ = false;  // the field has something to settle
    bool unjudged_ = true;
    bool stirred_ = false;
    bool anyone_moved_ = false;
    bool has_arrivals_ = false;
    std::vector<Undo> undo_;
    std::vector<Change> pending_;
    std::vector<Move> moves_;
    std::uint64_t field_version_ = 1;
    std::uint64_t version_at_turn_start_ = 1;
    std::vector<int> unsettled_rows_;
    std::vector<std::span<const Change>> turns_changes_;
    std::vector<int> leavers_;
};

}  // namespace muster
