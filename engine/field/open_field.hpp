// The field without squares, on which a body can stand anywhere and face any way.
#pragma once

#include "field/planner.hpp"

namespace muster {

class OpenField final : public Field {
public:
    OpenField(const Scenario& scenario, State& state);

    // open_field.cpp
    void reload(bool in_order) override;
    void notice(int row) override;
    void settle() override;
    void dress() override;

    // marching.cpp
    bool march(std::span<const Move> moves, std::vector<int>& leavers) override;

    // measures.cpp
    double distance(int a, int b) override;
    double way(int a, int b) override;
    double across(int a, int b, double kind) override;
    Aspect aspect(int a, int b) override;
    double remoteness(int a, int b) override;
    Box face_of(int a, Aspect face) override;
    int nearest_enemy(int a, bool hidden_too) override;
    int part_facing(int a, int b) override;
    int opponent(int a, int b) override;
    int next_opponent(int a, int after) override;
    double contact(int a, int b, bool with_laps) override;
    bool engaged(int a, std::optional<Aspect> face) override;
    bool exposed(int a, double gap) override;
    bool can_reach(int a, int b) override;

private:
    struct Marcher {
        Move move;
        double left = 0;
        double ration = 0;  // of the first pass
        std::pair<double, double> precedence;
        bool was_free = false;
        std::optional<Plan> plan;
    };

    // What a body last found, which holds until any body changes.
    struct Nearest {
        std::uint64_t version = 0;
        bool hidden_too = false;
        int body = 0;
    };
    struct Apart {
        std::uint64_t pair = 0;
        double metres = 0;
    };

    int ground_of(int row) const { return bodies_[bodies_.body_of(row)].host; }
    std::vector<int> parts_of(int body) const;
    void by_seniority(std::vector<int>& rows) const;
    void put(int body, const Box& box);
    void seat(std::vector<int>& bodies);
    void rejoin(int body);
    void resize(int body);
    void square_up(int body);
    void follow_up(int body, int enemy);

    void ration(Marcher& marcher);
    bool is_caught(const Marcher& marcher);
    bool advance(std::span<Marcher> together, bool is_rationed, std::vector<int>& leavers);

    double gap(int body, int other);
    std::pair<Point, Point> line_between(int a, int b) const;
    int nearest_body(int body, bool hidden_too);
    Span share_of(int part, const Contact& contact, bool with_laps) const;
    int met_along(int part, const Contact& contact, Span share) const;
    bool meets_loosely(int body, int other);
    bool may_meet_loosely(int body) const;

    const Scenario& scenario_;
    Cells cells_;
    Bodies bodies_;
    Room room_;
    Contacts contacts_;
    Router router_;
    Planner planner_;
    Route route_;
    std::vector<int> unsettled_;
    bool is_all_unsettled_ = false;
    bool has_flyers_ = false;
    std::vector<int> scratch_;
    std::vector<std::pair<int, int>> followers_;
    std::vector<Marcher> marchers_;
    std::vector<char> is_marching_;
    std::vector<Nearest> nearest_;
    std::array<Apart, 1024> apart_{};
    std::uint64_t sightings_ = 0;  // changes of hiding, which change no body
};

}  // namespace muster
