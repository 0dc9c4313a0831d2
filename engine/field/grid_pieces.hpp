// Who stands on which square. Every part of a split unit is a piece of its own.
#pragma once

#include "field/grid.hpp"

namespace muster::grid {

class Pieces {
public:
    Pieces(Cells& cells, const Grid& grid);

    void reload() { is_stale_ = true; }
    void notice(int row) { noticed_.push_back(row); }
    // Catches up with the state. Nothing below is right until it has.
    void sync() {
        if (is_stale_ || !noticed_.empty()) {
            catch_up();
        }
    }
    // Changes whenever any piece does.
    std::uint64_t version() const { return version_; }

    const Cells& cells() const { return cells_; }
    const Grid& grid() const { return grid_; }
    // The unit or structure whose square a row shares, or else itself.
    int host_of(int row) const;
    Area area_of(int row) const;
    Heading heading_of(int row) const;
    int hand_of(int row) const { return cells_.hand_of(row) < 0 ? -1 : 1; }
    // Fugitives, garrisons and heroes with a unit hold no square.
    bool is_solid(int row) const { return cells_.is(row, slot::fighting) && host_of(row) == row; }
    // Every row that has been with or inside another.
    const std::vector<int>& guests() const { return guests_; }

    // Only the structures of one stronghold share a square. Its gate is then the first.
    std::span<const int> on(Square square) const {
        return grid_.board().contains(square) ? std::span(squares_[grid_.index(square)])
                                              : std::span<const int>();
    }
    muster_sight look(int unit, Square square) const;
    bool is_enemy_on(int unit, Square square) const {
        return !on(square).empty() && cells_.side_of(on(square)[0]) != cells_.side_of(unit);
    }
    bool is_beside_enemy(int unit, Square square, bool hidden_too) const;

    // In the middle of what is dry of the square, and no larger than that.
    void put(int row, Pose pose);
    // Gives each of these a square, as near as may be to where it is.
    void seat(std::vector<int>& rows);
    // Brings garrisons and heroes to where their hosts are.
    void carry_guests();

private:
    struct Piece {
        Area area;
        Heading heading = Heading::north;
        bool is_filed = false;
        bool is_guest = false;
    };

    void catch_up();
    void read(int row);
    void unfile(int row);
    void show(int row, const Box& box, Square square);
    bool build(int row);
    bool is_ruin(Square square) const;
    bool is_open(int row, Square square, bool slow_will_do) const;
    Square nearest_open(int row, Point lay) const;

    Cells& cells_;
    const Scenario& scenario_;
    const Grid& grid_;
    Rows rows_;
    std::vector<Piece> pieces_;
    std::vector<std::vector<int>> squares_;
    std::vector<int> noticed_;
    std::vector<int> guests_;
    std::vector<int> walls_;
    bool is_stale_ = true;
    std::uint64_t version_ = 1;
};

}  // namespace muster::grid
