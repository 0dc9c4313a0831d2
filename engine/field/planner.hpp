// Where one body gets to with one move, if nobody else stirs.
#pragma once

#include "field/router.hpp"

namespace muster {

struct Plan {
    Box box;
    double effort = 0;
    double metres = 0;
    bool leaves = false;
};

class Planner {
public:
    Planner(const Cells& cells, const Bodies& bodies, const Room& room, Router& router)
        : cells_(cells),
          bodies_(bodies),
          room_(room),
          router_(router),
          scenario_(cells.scenario()) {}

    // The move's row is an ensign. Nothing is planned for a body that would stay as it is.
    std::optional<Plan> plan(const Move& move);
    bool can_reach(int body, int target);
    std::optional<Box> square_up(int body, int enemy);

private:
    using Avoid = Router::Avoid;

    struct Memo {
        std::uint64_t key = 0;
        std::optional<Plan> plan;
    };

    void take_up(const Move& move);
    template <class Work>
    std::optional<Plan> remembered(const Work& work);
    std::optional<Plan> work_out();
    std::optional<Plan> turn();
    std::optional<Plan> retire();
    std::optional<Plan> go_to(Point goal);
    std::optional<Plan> close_with(int target, int detours_left);
    std::optional<Plan> find_other_way(int target, const Box& berth,
                                       const std::optional<Plan>& best);
    std::optional<Box> find_berth(int target, Avoid avoid);
    bool find_way(Point to, Avoid avoid, int ignored, double longest = no_way);
    int wall_to_break(Point goal, int ignored);
    void go_straight_at(Point to, int ignored);
    std::pair<int, double> first_enemy_met(int target);
    std::optional<Plan> follow(double allowance, const std::optional<Box>& berth);
    std::optional<Plan> stand_at(double metres, const std::optional<Box>& berth);
    Point facing_for(Point direction, const std::optional<Box>& berth) const;
    double metres_for(double effort) const;
    bool is_in_own_gate(double metres) const;
    std::pair<Point, Point> along(double metres) const;
    void set_off();

    const Cells& cells_;
    const Bodies& bodies_;
    const Room& room_;
    Router& router_;
    const Scenario& scenario_;

    // Of the move being planned.
    Move move_;
    Box start_;  // turned about, if the way lies behind
    Extent size_;
    bool flies_ = false;
    Route route_;
    std::vector<Box> berths_;
    std::vector<Memo> memos_;
};

}  // namespace muster
