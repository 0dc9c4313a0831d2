// Finding a way across the grid, for a unit that must turn before it can go sideways.
#pragma once

#include "field/grid_pieces.hpp"

#include <tuple>

namespace muster::grid {

struct Way {
    std::vector<Pose> poses;  // after each wheel or step
    double cost = 0;
    bool arrives = false;
};

// A* over squares and headings.
class Pathfinder {
public:
    explicit Pathfinder(const Pieces& pieces);

    // The slots of the errand are counted from 1. Troops who are overlooked bar no way.
    const Way& find(const muster_errand& errand, const Area& goal, bool overlooks_troops = false);
    // Of a step forwards.
    double entry_cost(const muster_errand& errand, Square square) const;

private:
    static constexpr int none = -1;

    struct Node {
        double cost = no_way;
        int parent = none;
        bool is_closed = false;
    };
    // A square that the search has come to, with a node for each heading.
    struct Visit {
        Square square{};
        double entry_cost = 1;
        bool is_obstacle = false;
        bool may_pass = false;
        bool may_stand = false;
        std::array<Node, heading_count> nodes{};
    };
    struct Entry {
        double estimate;
        int serial;
        int id;

        bool operator<(const Entry& other) const {
            return std::tie(estimate, serial) > std::tie(other.estimate, other.serial);
        }
    };

    int visit(Square square);
    Node& node(int id) { return visits_[id / heading_count].nodes[id % heading_count]; }
    Pose pose_of(int id) const;
    bool is_met(Pose pose) const;
    int steps_left(Square from) const;
    int shortfall(Pose pose) const;
    void offer(Pose pose, double cost, int parent);
    void try_step(int from, Heading way);
    void expand(int from);
    int search(Pose start);

    const Pieces& pieces_;
    std::vector<int> visit_of_;
    std::vector<Visit> visits_;
    std::vector<Entry> open_;
    int serial_ = 0;
    muster_errand errand_{};
    Area goal_;
    Area room_;
    bool overlooks_troops_ = false;
    Way way_;
};

}  // namespace muster::grid
