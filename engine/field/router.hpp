// The quickest way for the middle of a body's front: from corner to corner of what is in the way.
#pragma once

#include "field/contacts.hpp"

namespace muster {

struct Route {
    std::vector<Point> points;  // after the start
    std::vector<int> skirted;   // the bodies that it goes round
    double effort = 0;
};

class Router {
public:
    // Each takes in those before it.
    enum class Avoid { ground_and_walls, enemies_and_melees, everybody };

    struct Errand {
        int body = 0;
        Point from;
        Point to;
        Avoid avoid = Avoid::ground_and_walls;
        int ignored = row::nobody;
        double longest = no_way;
    };

    Router(const Cells& cells, const Bodies& bodies, Contacts& contacts)
        : cells_(cells), bodies_(bodies), contacts_(contacts), ground_(cells.scenario().ground) {}

    bool find(const Errand& errand, Route& route);
    // The share of the straight line that is free, and the body that ends it, if one does.
    std::pair<double, int> first_obstacle(const Errand& errand);

private:
    struct Obstacle {
        const Box* box = nullptr;
        int body = row::nobody;
    };

    struct Corner {
        Point at;
        int before = -1;
        int body = row::nobody;
        double effort = no_way;
        bool is_done = false;
    };

    // What an obstacle offers: its free corners, and whatever covers the others.
    struct Cornered {
        const Box* box = nullptr;
        Rows corners;
        Rows buriers;
    };

    bool is_troops(int body) const;
    void take_up(const Errand& errand);
    bool is_in_the_way(int row);
    template <class Visit>
    void each_crossed(Point from, Point to, const Visit& visit);
    template <class Visit>
    void each_around(Point point, double metres, const Box* but, const Visit& visit);
    bool is_open(Point from, Point to);
    Cornered corners_of(const Obstacle& obstacle);
    void meet(const Obstacle& obstacle);
    void try_line(int from, int next);
    void look_from(int corner);
    int most_promising() const;

    const Cells& cells_;
    const Bodies& bodies_;
    Contacts& contacts_;
    const Ground& ground_;
    Errand errand_;
    Bounds horizon_;
    std::vector<Corner> corners_;  // the start, the goal, and those found since
    std::vector<Cornered> cornered_;
    std::vector<Obstacle> buriers_;
    std::vector<Obstacle> met_;
    std::vector<Obstacle> blockers_;
};

}  // namespace muster
