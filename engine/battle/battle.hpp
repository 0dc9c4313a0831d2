// A battle file, in words that belong to no system.
#pragma once

#include "battle/vocabulary.hpp"

#include <array>
#include <cmath>

namespace muster {

// Metres east and north.
struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
    double dot(Point other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    // A quarter turn clockwise.
    Point right() const { return {y, 0 - x}; }
};

// A round, or a time from the battle's start.
struct Moment {
    double amount = 0;
    bool in_seconds = false;
};

struct Stat {
    std::string ruleset;
    Location ruleset_where;
    Node value;             // under the attribute's name
    double stated_for = 0;  // the head count given beside it
};

struct OrderLine {
    std::string ruleset;  // empty for every ruleset
    Node order;
    Formula when;
    Node target;
    std::vector<int> targets;  // troops
    Node to;
    int place = -1;
    int troop_to_join = -1;
    std::vector<Assignment> with;
};

// A unit or a hero.
struct Troop {
    std::string name;
    std::string group;  // the name that its copies share
    Location where;
    Node entry;  // as written, with `like` resolved
    int side = 0;
    bool hero = false;
    double count = 1;
    double wounded = 0;
    double dead = 0;
    double level = 0;
    std::optional<double> cost;  // of one man
    bool shield = false;
    std::vector<int> words;  // one for each kind in the vocabulary
    std::vector<int> traits;
    std::optional<Point> at;
    std::optional<Point> facing;
    double ranks = 0;  // these two are 0 unless stated
    double front = 0;
    bool hidden = false;
    std::optional<Moment> arrives;
    int inside = -1;
    int with = -1;
    std::vector<int> leads;
    bool general = false;
    std::vector<OrderLine> orders;
    std::vector<Stat> stats;
};

struct Place {
    enum class Kind { terrain, objective, waypoint };

    std::string name;
    Location where;
    Kind kind = Kind::terrain;
    int terrain = 0;  // a word of the vocabulary
    Point centre;
    Point size;
    double grade = 0;
    std::vector<Stat> stats;
};

struct Side {
    std::string name;
    int goal = -1;  // a place
    bool holds_goal = false;
    std::optional<Moment> until;
    std::vector<OrderLine> orders;
    std::vector<Stat> stats;
};

struct Battle {
    std::string name;
    Path folder;
    Node document;  // needs no other file but its ruleset
    Node ruleset;
    Node options;
    Vocabulary vocabulary;
    double gap = 0;
    std::optional<Point> size;
    std::optional<Moment> limit;
    std::array<Side, 2> sides;
    std::vector<Troop> troops;
    std::vector<Troop> types;
    std::vector<Place> places;
    std::vector<Stat> stats;
    std::vector<Node> lifted;   // modifiers that `without` names
    std::string counts_rolled;  // as a sentence
    Names left_out;             // units, heroes and places
    Names private_rulesets;     // known to this battle, though not installed

    const std::string& word(const Troop& troop, std::string_view kind) const;
    // One of the numbers that a troop's word of some kind has in the vocabulary.
    double described(const Troop& troop, std::string_view kind, std::string_view number) const;
    bool is_structure(const Troop& troop) const;
    bool shoots(const Troop& troop) const;
    bool rides(const Troop& troop) const;
    // Of those on one side who have a cost, if any do.
    std::optional<double> cost_of_side(int side) const;
    // Takes on a ruleset's `words`, but for those that the battle defines itself.
    void adopt_words(const Ruleset& rules);
    // Each mention in its options, stats and orders.
    std::vector<Node> rulesets_named() const;
    // The troop of that name, or all the copies that share it.
    std::vector<int> troops_named(const Node& wanted) const;
};

// Paths in the document are taken from `folder`.
Battle read_battle(Node document, const Path& folder, const Library& library);

}  // namespace muster
