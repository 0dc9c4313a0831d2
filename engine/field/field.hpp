// Where everybody stands, and how they move. The field measures, and the ruleset judges.
#pragma once

#include "world/scenario.hpp"

namespace muster {

struct Move {
    enum class Kind { toward, away, turn };

    int row = 0;
    int goal = 0;
    Kind kind = Kind::toward;
    double distance = 0;
    double stop = 0;
    bool around = false;
    bool flying = false;
    bool leaves = false;  // if it reaches the edge of the field
};

// What `way` says of a goal that cannot be reached.
constexpr double no_way = limits::stat;

// A field reads and writes the cells of one state. Whatever else it keeps is a cache.
class Field {
public:
    static std::unique_ptr<Field> of(const Scenario& scenario, State& state);
    virtual ~Field() = default;

    // Any cell may have changed. A state that the field itself left behind is `in_order`.
    virtual void reload(bool in_order) = 0;
    // Somebody else has changed a row's position, facing, status, host or hiding.
    virtual void notice(int row) = 0;

    // These three change the state, and so are never called in the middle of a shared turn.
    // Takes the broken out of the ranks, and draws apart those who have come to overlap.
    virtual void settle() = 0;
    // At the end of a round: closes ranks, and shrinks bodies to the men that they have.
    virtual void dress() = 0;
    // Returns whether anybody got anywhere, and lists those who have marched off the field.
    virtual bool march(std::span<const Move> moves, std::vector<int>& leavers) = 0;

    // The rows may be units, heroes or places, but not nobody.
    virtual double distance(int a, int b) = 0;
    virtual double way(int a, int b) = 0;
    virtual double across(int a, int b, double kind) = 0;
    virtual Aspect aspect(int a, int b) = 0;
    // The least for the nearest. It settles ties of distance by how squarely they lie.
    virtual double remoteness(int a, int b) = 0;

    // The rows of these are units or heroes.
    // Looking out from the middle of that face, at where an attacker would stand.
    virtual Box face_of(int a, Aspect face) = 0;
    virtual int nearest_enemy(int a, bool hidden_too) = 0;
    // The part of b's unit that a faces, or else the nearest one.
    virtual int part_facing(int a, int b) = 0;
    // Whom a is fighting: a part of b's unit if it can be, and nobody if a is not at blows.
    virtual int opponent(int a, int b) = 0;
    // The ensign of each enemy that a can strike, from the most senior, and at last nobody.
    virtual int next_opponent(int a, int after) = 0;
    // The metres of a's edge that fight b's unit, with or without those who lap round it.
    virtual double contact(int a, int b, bool with_laps) = 0;
    // Whether any of a's unit is at blows on this face, or on any if none is given.
    virtual bool engaged(int a, std::optional<Aspect> face) = 0;
    // Whether a stands at the end of a line or beside a gap wider than so many metres.
    virtual bool exposed(int a, double gap) = 0;
    // Whether b has a free face, and a has a way there.
    virtual bool can_reach(int a, int b) = 0;
};

// The cells that say where a row stands, for either form of field.
class Cells {
public:
    Cells(const Scenario& scenario, State& state)
        : scenario_(scenario), state_(state), stride_(scenario.stride()) {}

    const Scenario& scenario() const { return scenario_; }
    double get(int row, int slot) const { return state_.cells[row * stride_ + slot]; }
    bool is(int row, int slot) const { return get(row, slot) != 0; }
    int whole(int row, int slot) const { return static_cast<int>(get(row, slot)); }
    Status status(int row) const { return static_cast<Status>(whole(row, slot::status)); }
    bool has_fallen(int row) const {
        return status(row) == Status::routed || status(row) == Status::destroyed;
    }
    int side_of(int row) const { return whole(row, slot::side) - row::first_side; }
    double hand_of(int row) const { return get(whole(row, slot::side), slot::hand); }
    // From the middle of the field.
    Point position(int row) const {
        return Point{get(row, slot::x), get(row, slot::y)} - scenario_.ground.half();
    }
    Point facing(int row) const { return {get(row, slot::facing_x), get(row, slot::facing_y)}; }
    Box box(int row) const;

    void set(int row, int slot, double value) { state_.cells[row * stride_ + slot] = value + 0.0; }
    // With the terrain that it then stands in.
    void put(int row, const Box& box);

private:
    const Scenario& scenario_;
    State& state_;
    int stride_;
};

}  // namespace muster
