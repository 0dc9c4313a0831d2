// The field of a ruleset that has a `square`: one body to a square, and contact across an edge.
#pragma once

#include "field/grid_router.hpp"

namespace muster::grid {

class GridField final : public Field {
public:
    GridField(const Scenario& scenario, State& state);

    void reload(bool in_order) override;
    void notice(int row) override;
    void settle() override;
    // A body keeps the size that it came with, which keeps the states few for exact odds.
    void dress() override {}
    bool march(std::span<const Move> moves, std::vector<int>& leavers) override;

    double distance(int a, int b) override;
    double way(int a, int b) override;
    double across(int a, int b, double kind) override;
    Aspect aspect(int a, int b) override;
    double remoteness(int a, int b) override;
    Box face_of(int a, Aspect face) override;
    int nearest_enemy(int a, bool hidden_too) override;
    int part_facing(int /*a*/, int b) override { return b; }
    int opponent(int a, int b) override;
    int next_opponent(int a, int after) override;
    double contact(int a, int b, bool with_laps) override;
    bool engaged(int a, std::optional<Aspect> face) override;
    bool exposed(int a, double gap) override;
    bool can_reach(int a, int b) override;

    // For plugins.
    const Pieces& pieces() {
        pieces_.sync();
        return pieces_;
    }
    const Way& route(const muster_errand& errand) {
        return pathfinder_.find(errand, pieces().area_of(errand.toward));
    }

private:
    struct Walker {
        Move move;
        double left = 0;
        bool has_moved = false;
        bool is_done = false;
        std::vector<Pose> route{};  // last step first
    };
    struct Sighting {
        std::uint64_t version = 0;
        bool hidden_too = false;
        int row = row::nobody;
    };

    muster_errand errand_of(int a, int b) const;
    int enemy_across(int a, Heading edge) const;
    int defender_of(int row) const;
    int nearest_piece(int a, bool hidden_too);

    // grid_marching.cpp
    Heading bearing(int a, int b) const;
    Area edge_for(const Move& move) const;
    void plan(Walker& walker);
    bool walk(Walker& walker, std::vector<int>& leavers);

    const Scenario& scenario_;
    Cells cells_;
    Grid grid_;
    Pieces pieces_;
    Pathfinder pathfinder_;
    std::vector<int> unsettled_;
    bool is_all_unsettled_ = false;
    std::vector<Sighting> nearest_;
};

// Draws up in two lines those whom the battle does not place.
void draw_up_lines(Scenario& scenario);

}  // namespace muster::grid
