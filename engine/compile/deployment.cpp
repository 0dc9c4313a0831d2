#include "compile/deployment.hpp"

#include "battle/troop_reader.hpp"
#include "machine/geometry.hpp"

#include <algorithm>
#include <limits>

namespace muster {
namespace {

constexpr double least_field = 2000;
constexpr double margin = 200;
constexpr double rank_depth = 2 * contact_distance;
constexpr double reserve_depth = 100;

Point compass_point_of(Point line, Point otherwise) {
    if (line == Point()) {
        return otherwise;
    }
    return std::abs(line.y) >= std::abs(line.x) ? Point{0, line.y > 0 ? 1.0 : -1.0}
                                                : Point{line.x > 0 ? 1.0 : -1.0, 0};
}

class Deployment {
public:
    explicit Deployment(Scenario& scenario) : scenario_(scenario), battle_(scenario.battle) {}

    void run() {
        std::array<std::vector<int>, 2> lines;
        std::array<std::vector<int>, 2> reserves;
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            const Troop& troop = troop_of(row);
            if (!troop.at && host_of(row) == row::nobody && cell(row, slot::count) > 0) {
                (troop.arrives ? reserves : lines)[troop.side].push_back(row);
            }
        }
        size_the_field(lines);
        for (int side = 0; side < 2; ++side) {
            form_line(side, lines[side], 0);
            form_line(side, reserves[side], reserve_depth);
        }
        for (int troop = 0; troop < std::ssize(battle_.troops); ++troop) {
            if (const auto& at = battle_.troops[troop].at) {
                put(scenario_.parts[troop].first, *at, {});
            }
        }
        face_the_enemy();
        // Garrisons first, since a hero may stand with one.
        for (const int follower : {slot::troops, slot::hero}) {
            for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
                if (const int host = host_of(row);
                    host != row::nobody && cell(row, follower) != 0) {
                    put(row, position(host),
                        {cell(host, slot::facing_x), cell(host, slot::facing_y)});
                    cell(row, slot::placed) = cell(host, slot::placed);
                }
            }
        }
        measure_gap();
    }

private:
    double& cell(int row, int slot) {
        return scenario_.initial.cells[row * scenario_.stride() + slot];
    }
    Point position(int row) { return {cell(row, slot::x), cell(row, slot::y)}; }
    const Troop& troop_of(int row) const { return battle_.troops[scenario_.rows[row].troop]; }
    double width_of(int row) {
        return cell(row, slot::count) > 0 ? frontage(cell(row, slot::count)) : 0;
    }

    int host_of(int row) {
        return static_cast<int>(cell(row, cell(row, slot::with) != 0 ? slot::with : slot::inside));
    }

    double width_of(std::span<const int> rows) {
        double width = 0;
        for (const int row : rows) {
            width += width_of(row);
        }
        return width;
    }

    void put(int row, Point at, Point facing) {
        cell(row, slot::x) = std::clamp(at.x, 0.0, scenario_.field.x);
        cell(row, slot::y) = std::clamp(at.y, 0.0, scenario_.field.y);
        cell(row, slot::facing_x) = facing.x + 0.0;
        cell(row, slot::facing_y) = facing.y + 0.0;
        const Patch* patch = patch_at(scenario_, position(row));
        cell(row, slot::terrain) = patch != nullptr ? patch->row : 0;
    }

    void size_the_field(const std::array<std::vector<int>, 2>& lines) {
        const double square = scenario_.rules.square;
        Point needed{least_field,
                     std::max(least_field, battle_.gap + std::max(least_field / 2, 10 * square))};
        const auto include = [&](Point corner) {
            needed = {std::max(needed.x, corner.x + margin), std::max(needed.y, corner.y + margin)};
        };
        for (const auto& line : lines) {
            include({std::max(width_of(line), static_cast<double>(line.size() + 4) * square), 0});
        }
        for (const Troop& troop : battle_.troops) {
            include(troop.at.value_or(Point()));
        }
        for (const Place& place : battle_.places) {
            include(place.centre + place.size * 0.5);
        }
        const double grain = 2 * std::max(square, 100.0);
        scenario_.field = battle_.size.value_or(
            Point{std::ceil(needed.x / grain) * grain, std::ceil(needed.y / grain) * grain});
        cell(row::battle, slot::width) = scenario_.field.x;
        cell(row::battle, slot::depth) = scenario_.field.y;
        if (battle_.gap + contact_distance > scenario_.field.y &&
            !(lines[0].empty() && lines[1].empty())) {
            fail(battle_.document.find("field")->where,
                 "a gap of {} m does not fit a field {} m deep", format_count(battle_.gap),
                 format_count(scenario_.field.y));
        }
    }

    // From the side's own left to its right. What does not fit the field forms further ranks.
    void form_line(int side, std::span<const int> rows, double behind) {
        const Point forward{0, side == 0 ? 1.0 : -1.0};
        for (; !rows.empty(); behind += rank_depth) {
            std::size_t count = 1;
            double width = width_of(rows[0]);
            while (count < rows.size() && width + width_of(rows[count]) <= scenario_.field.x) {
                width += width_of(rows[count++]);
            }
            const double back = (battle_.gap + contact_distance) / 2 + behind;
            spread(rows.first(count), scenario_.field * 0.5 - forward * back, forward);
            rows = rows.subspan(count);
        }
    }

    void spread(std::span<const int> rows, Point centre, Point forward) {
        double along = -width_of(rows) / 2;
        for (const int row : rows) {
            put(row, centre + forward.right() * (along + width_of(row) / 2),
                troop_of(row).facing.value_or(forward));
            along += width_of(row);
        }
    }

    void face_the_enemy() {
        std::array<Point, 2> centres{};
        std::array<double, 2> counted{};
        for (int troop = 0; troop < std::ssize(battle_.troops); ++troop) {
            if (const int row = scenario_.parts[troop].first; host_of(row) == row::nobody) {
                const int side = battle_.troops[troop].side;
                centres[side] =
                    centres[side] + (position(row) - centres[side]) * (1 / ++counted[side]);
            }
        }
        const auto is_placed = [](const Troop& troop) { return troop.at.has_value(); };
        any_placed_ = std::ranges::any_of(battle_.troops, is_placed);
        const Point forward =
            compass_point_of(any_placed_ ? centres[1] - centres[0] : Point(), {0, 1});
        for (int side = 0; side < 2; ++side) {
            cell(row::first_side + side, slot::facing_x) =
                (side == 0 ? forward.x : -forward.x) + 0.0;
            cell(row::first_side + side, slot::facing_y) =
                (side == 0 ? forward.y : -forward.y) + 0.0;
        }
        for (int index = 0; index < std::ssize(battle_.troops); ++index) {
            const Troop& troop = battle_.troops[index];
            if (!troop.at) {
                turn_from_the_rear(index, centres[1 - troop.side]);
                continue;
            }
            std::vector<int> rows;
            for (int row = scenario_.parts[index].first; row < scenario_.parts[index].end; ++row) {
                rows.push_back(row);
                cell(row, slot::placed) = 1;
            }
            spread(rows, *troop.at,
                   troop.facing.value_or(compass_point_of(centres[1 - troop.side] - *troop.at,
                                                          forward * (troop.side == 0 ? 1 : -1))));
        }
    }

    // A line drawn up by default may find that the enemy was placed behind it.
    void turn_from_the_rear(int troop, Point enemy) {
        for (int row = scenario_.parts[troop].first; row < scenario_.parts[troop].end; ++row) {
            if (any_placed_ && !battle_.troops[troop].facing &&
                (enemy.y - cell(row, slot::y)) * cell(row, slot::facing_y) < 0) {
                cell(row, slot::facing_y) *= -1;
            }
        }
    }

    void measure_gap() {
        double least = any_placed_ ? std::numeric_limits<double>::max() : battle_.gap;
        for (int a = scenario_.side_rows[0].first; any_placed_ && a < scenario_.side_rows[0].end;
             ++a) {
            for (int b = scenario_.side_rows[1].first; b < scenario_.side_rows[1].end; ++b) {
                if (cell(a, slot::count) > 0 && cell(b, slot::count) > 0) {
                    least =
                        std::min(least, (position(a) - position(b)).length() - contact_distance);
                }
            }
        }
        cell(row::battle, slot::gap) = least <= contact_slack ? 0 : least;
    }

    Scenario& scenario_;
    const Battle& battle_;
    bool any_placed_ = false;
};

}  // namespace

void deploy_on_field(Scenario& scenario) {
    Deployment(scenario).run();
}

}  // namespace muster
