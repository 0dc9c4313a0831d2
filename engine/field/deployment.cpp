#include "field/deployment.hpp"

#include "field/bodies.hpp"
#include "field/grid_field.hpp"
#include "field/seniority.hpp"

#include <deque>
#include <limits>
#include <map>
#include <numeric>

namespace muster {
namespace {

constexpr double least_field = 2000;
constexpr double field_margin = 200;
constexpr double between_lines = 10;
constexpr double reserve_depth = 100;
// Those who shoot less far than this belong in the line.
constexpr double least_range_from_behind = 50;

// A diagonal that favours neither point of the compass stays a diagonal.
Point compass_point_of(Point line, Point otherwise) {
    const double across = std::abs(line.x);
    const double along = std::abs(line.y);
    return direction_of({across >= along ? line.x : 0, along >= across ? line.y : 0}, otherwise);
}

class Deployment {
public:
    explicit Deployment(Scenario& scenario)
        : scenario_(scenario), battle_(scenario.battle), cells_(scenario, scenario.initial) {}

    void run(std::vector<Patch> patches) {
        boxes_.resize(battle_.troops.size());
        for (int troop = 0; troop < std::ssize(battle_.troops); ++troop) {
            const Extent size = scenario_.footprints[troop].extent(
                strength(troop),
                static_cast<int>(std::max<std::size_t>(1, parts_of(troop).size())));
            boxes_[troop] = {{}, {}, size.front, size.depth};
            if (host_of(troop) == troop) {
                (battle_.troops[troop].at ? placed_ : unplaced_).push_back(troop);
            }
        }
        size_the_field(std::move(patches));
        face_the_enemy();
        rank_by_seniority(scenario_);
        for (auto* troops : {&placed_, &unplaced_}) {
            std::ranges::stable_sort(*troops, {}, [&](int troop) {
                return cells_.get(scenario_.parts[troop].first, slot::seniority);
            });
        }
        spread_the_placed();
        for (int side = 0; side < 2; ++side) {
            draw_up(side);
        }
        take_places();
        measure_gap();
    }

private:
    using Troops = std::vector<int>;

    int host_of(int troop) const {
        const Troop& own = battle_.troops[troop];
        return own.with >= 0 ? host_of(own.with) : own.inside >= 0 ? own.inside : troop;
    }

    std::vector<int> parts_of(int troop) const {
        std::vector<int> parts;
        for (int row = scenario_.parts[troop].first; row < scenario_.parts[troop].end; ++row) {
            if (cells_.get(row, slot::standing) > 0) {
                parts.push_back(row);
            }
        }
        return parts;
    }

    double strength(int troop) const {
        const Troop& own = battle_.troops[troop];
        return own.count - own.wounded - own.dead;
    }

    double width_of(const Troops& troops) const {
        return std::transform_reduce(troops.begin(), troops.end(), 0.0, std::plus(),
                                     [&](int troop) { return boxes_[troop].front; });
    }

    void size_the_field(std::vector<Patch> patches) {
        const double square = scenario_.rules.square;
        Point needed{least_field,
                     std::max(least_field, battle_.gap + std::max(least_field / 2, 10 * square))};
        const auto include = [&](Point corner) {
            needed = {std::max(needed.x, corner.x + field_margin),
                      std::max(needed.y, corner.y + field_margin)};
        };
        std::array<double, 2> widths{};
        std::array<double, 2> parts{4, 4};
        for (const int troop : unplaced_) {
            const int side = battle_.troops[troop].side;
            widths[side] += boxes_[troop].front;
            parts[side] += scenario_.parts[troop].size();
            include({std::max(widths[side], parts[side] * square),
                     battle_.gap + 4 * boxes_[troop].depth});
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
        // On a bare grid both lines have as many squares behind them.
        if (square > 0 && !battle_.size && placed_.empty() && battle_.places.empty()) {
            scenario_.field.y += square * std::fmod(std::round(battle_.gap / square), 2);
        }
        cells_.set(row::battle, slot::width, scenario_.field.x);
        cells_.set(row::battle, slot::depth, scenario_.field.y);
        if (battle_.gap > scenario_.field.y && !unplaced_.empty()) {
            fail(battle_.document.find("field")->where,
                 "a gap of {} m does not fit a field {} m deep", format_count(battle_.gap),
                 format_count(scenario_.field.y));
        }
        const Point half = on_the_grain(scenario_.field * 0.5);
        for (Patch& patch : patches) {
            patch.area = {on_the_grain(patch.area.low - half),
                          on_the_grain(patch.area.high - half)};
        }
        scenario_.ground = Ground(half * 2, std::move(patches));
    }

    // From the middle of one army to that of the other. Those not placed count from their own edge.
    void face_the_enemy() {
        std::array<Point, 2> sums{};
        std::array<double, 2> counted{};
        const auto count = [&](int troop, Point at) {
            const int side = battle_.troops[troop].side;
            boxes_[troop].at = at;
            cells_.put(scenario_.parts[troop].first, boxes_[troop]);
            sums[side] = sums[side] + at;
            ++counted[side];
        };
        for (const int troop : placed_) {
            count(troop, on_the_grain(*battle_.troops[troop].at - scenario_.ground.half()));
        }
        for (const int troop : unplaced_) {
            count(troop,
                  {0, on_the_grain(battle_.gap / 2) * (battle_.troops[troop].side == 0 ? -1 : 1)});
        }
        // Armies about one middle face as the placed units of the first side do on the whole.
        Point stated;
        for (const Troop& troop : battle_.troops) {
            stated = stated + troop.facing.value_or(Point()) *
                                  (troop.side == 0 ? troop.count : -troop.count);
        }
        const Point forward =
            compass_point_of(sums[1] * counted[0] - sums[0] * counted[1],
                             compass_point_of(placed_.empty() ? Point() : stated, {0, 1}));
        for (int side = 0; side < 2; ++side) {
            const Point own = side == 0 ? forward : Point() - forward;
            cells_.set(row::first_side + side, slot::facing_x, own.x);
            cells_.set(row::first_side + side, slot::facing_y, own.y);
            middles_[side] = on_the_grain(sums[side] * (1 / counted[side]));
        }
        for (const int troop : placed_) {
            const Troop& own = battle_.troops[troop];
            boxes_[troop].facing =
                own.facing.value_or(compass_point_of(middles_[1 - own.side] - boxes_[troop].at,
                                                     cells_.facing(row::first_side + own.side)));
        }
    }

    // Side by side, with the first in the middle and the others on alternate hands. The first so
    // many make the centre, which is put at `middle`. Returns the depth of the line.
    double form_line(const Troops& troops, std::size_t centre, Point middle, Point facing) {
        std::deque<int> line;
        double start = 0;
        std::array<double, 2> wings{};
        for (std::size_t index = 0; index < troops.size(); ++index) {
            const double front = boxes_[troops[index]].front;
            const bool goes_first = index > 0 && wings[0] < wings[1];
            line.insert(goes_first ? line.begin() : line.end(), troops[index]);
            wings[goes_first ? 0 : 1] += index > 0 ? front : 0;
            start -= index < centre ? front / 2 : goes_first ? front : 0;
        }
        const Point aside = facing.right() * cells_.hand_of(scenario_.parts[troops[0]].first);
        double depth = 0;
        for (const int troop : line) {
            Box& box = boxes_[troop];
            box.at = scenario_.ground.onto(on_the_grain(middle + aside * (start + box.front / 2)));
            start += box.front;
            depth = std::max(depth, box.depth);
        }
        return depth;
    }

    // What does not fit across the field forms further lines. Returns their depth.
    double form_lines(Troops troops, std::size_t centre, Point middle, Point facing) {
        const Ground& ground = scenario_.ground;
        const double room = (ground.edge_along(middle, facing.right()) -
                             ground.edge_along(middle, Point() - facing.right()))
                                .length();
        double depth = 0;
        for (auto first = troops.begin(), end = first; first != troops.end(); first = end) {
            for (double width = 0;
                 end != troops.end() && (end == first || width + boxes_[*end].front <= room);
                 ++end) {
                width += boxes_[*end].front;
            }
            const Troops line(first, end);
            const bool is_all = line.size() == troops.size() && 2 * width_of(line) <= room;
            depth +=
                form_line(line, is_all ? centre : line.size(), middle - facing * depth, facing) +
                between_lines;
        }
        return depth;
    }

    void spread_the_placed() {
        std::map<std::array<double, 6>, Troops> spots;
        for (const int troop : placed_) {
            const Box& box = boxes_[troop];
            const Troop& own = battle_.troops[troop];
            // A grid moves aside those who share a square.
            if (scenario_.rules.square > 0
                    ? scenario_.footprints[troop].is_fixed
                    : !scenario_.footprints[troop].flies || own.group != own.name) {
                spots[{box.at.x, box.at.y, box.facing.x, box.facing.y, 1.0 * own.side,
                       own.arrives ? own.arrives->amount : 0}]
                    .push_back(troop);
            }
        }
        for (auto& [spot, troops] : spots) {
            // A gate stands between the walls that share its spot.
            std::ranges::stable_partition(
                troops, [&](int troop) { return scenario_.footprints[troop].opens; });
            const Box first = boxes_[troops[0]];
            form_lines(troops, troops.size(), first.at, first.facing);
        }
    }

    // Foot in the middle, horse on the wings, and shooters behind if there is foot to shield them.
    void draw_up(int side) {
        Troops foot;
        Troops horse;
        Troops shooters;
        Troops reserves;
        for (const int troop : unplaced_) {
            const Troop& own = battle_.troops[troop];
            const double range = std::max(battle_.described(own, "missile", "range"),
                                          battle_.described(own, "spell", "range"));
            if (own.side == side) {
                (own.arrives                                    ? reserves
                 : battle_.described(own, "mount", "speed") > 0 ? horse
                 : range >= least_range_from_behind             ? shooters
                                                                : foot)
                    .push_back(troop);
            }
        }
        if (std::ranges::all_of(foot, [&](int troop) { return battle_.troops[troop].hero; })) {
            foot.insert(foot.begin(), shooters.begin(), shooters.end());
            shooters.clear();
        }
        const std::size_t centre = foot.empty() ? horse.size() : foot.size();
        foot.insert(foot.end(), horse.begin(), horse.end());
        const Point forward{0, side == 0 ? 1.0 : -1.0};
        const Point front = forward * -on_the_grain(battle_.gap / 2);
        // A line drawn up by default may find that the enemy was placed behind it.
        const bool turns = !placed_.empty() && (middles_[1 - side] - front).dot(forward) < 0;
        const Point facing = turns ? Point() - forward : forward;
        double depth = form_lines(foot, centre, front, facing);
        depth += form_lines(shooters, shooters.size(), front - facing * depth, facing);
        form_lines(reserves, reserves.size(), front - facing * std::max(depth, reserve_depth),
                   facing);
        for (const int troop : unplaced_) {
            if (battle_.troops[troop].side == side) {
                boxes_[troop].facing = battle_.troops[troop].facing.value_or(facing);
            }
        }
    }

    void take_places() {
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            const int troop = scenario_.rows[row].troop;
            const Box& host = boxes_[host_of(troop)];
            const Extent size =
                scenario_.footprints[troop].extent(cells_.get(row, slot::standing), 1);
            cells_.put(row, {host.at, host.facing, size.front, size.depth});
            cells_.set(row, slot::ensign, row);
            cells_.set(row, slot::columns, 1);
            cells_.set(row, slot::lines, 1);
            cells_.set(row, slot::aloft, scenario_.footprints[troop].flies ? 1 : 0);
            cells_.set(row, slot::placed, battle_.troops[host_of(troop)].at ? 1 : 0);
        }
        if (scenario_.rules.square > 0) {
            grid::draw_up_lines(scenario_);
        } else {
            form_bodies();
        }
        const auto field = Field::of(scenario_, scenario_.initial);
        field->reload(false);
        field->settle();
        if (scenario_.rules.square > 0 && scenario_.has_structures && man_the_walls()) {
            field->reload(false);
            field->settle();
        }
    }

    // On the way from where a row was placed to where it stands.
    int own_wall_crossed(int row) const {
        const Point from = boxes_[scenario_.rows[row].troop].at;
        for (int wall = scenario_.next_in_seniority[row::first_side + cells_.side_of(row)];
             wall != row::nobody; wall = scenario_.next_in_seniority[wall]) {
            const Box& placed = boxes_[scenario_.rows[wall].troop];
            if (scenario_.footprint(wall).is_fixed && cells_.is(wall, slot::fighting) &&
                cells_.is(wall, slot::placed) &&
                crossing(placed, from, cells_.position(row)).value_or(Span()).low > 0) {
                return wall;
            }
        }
        return row::nobody;
    }

    // Troops who were placed within their own walls, and find no square there, go up on them.
    bool man_the_walls() {
        bool any = false;
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            const int troop = scenario_.rows[row].troop;
            if (!battle_.troops[troop].at || host_of(troop) != troop ||
                scenario_.footprint(row).is_structure || !cells_.is(row, slot::fighting)) {
                continue;
            }
            if (const int wall = own_wall_crossed(row); wall != row::nobody) {
                cells_.set(row, slot::inside, wall);
                any = true;
            }
        }
        return any;
    }

    void form_bodies() {
        Bodies bodies(cells_);
        bodies.sync();
        for (int troop = 0; troop < std::ssize(battle_.troops); ++troop) {
            if (std::vector<int> parts = parts_of(troop); parts.size() > 1) {
                bodies.form(std::move(parts), boxes_[host_of(troop)]);
            }
        }
    }

    void measure_gap() {
        double least = battle_.gap;
        if (!placed_.empty()) {
            least = no_way;
            const auto field = Field::of(scenario_, scenario_.initial);
            for (const Rows parts : scenario_.parts) {
                const int enemy = field->nearest_enemy(parts.first, true);
                least = std::min(least, enemy != row::nobody ? field->distance(parts.first, enemy)
                                                             : 1.0 * limits::metres);
            }
        }
        cells_.set(row::battle, slot::gap, least);
    }

    Scenario& scenario_;
    const Battle& battle_;
    Cells cells_;
    std::vector<Box> boxes_;  // by troop
    Troops placed_;
    Troops unplaced_;
    std::array<Point, 2> middles_{};
};

}  // namespace

void deploy_on_field(Scenario& scenario, std::vector<Patch> patches) {
    Deployment(scenario).run(std::move(patches));
}

}  // namespace muster
