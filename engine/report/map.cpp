#include "report/map.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr int most_columns = 30;
constexpr int most_lines = 24;

std::string sign_of_terrain(const std::string& kind) {
    static const std::map<std::string, std::string> signs{
        {"forest", " ♣ "}, {"hill", " ^ "}, {"river", "~~~"}, {"rough", " : "}, {"cover", " # "}};
    const auto found = signs.find(kind);
    return found == signs.end() ? " % " : found->second;
}

std::string sign_of_counter(const Counter& counter) {
    static const Names arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    const auto eighth =
        std::lround(std::atan2(counter.facing.x, counter.facing.y) / std::atan(1.0));
    return counter.status == Status::routed ? "!" : counter.hidden ? "?" : arrows[(eighth + 8) % 8];
}

bool is_drawn(const Counter& counter) {
    return !counter.joined &&
           (counter.status == Status::fighting || counter.status == Status::routed);
}

}  // namespace

Map::Map(const Scenario& scenario) : scenario_(scenario) {
    Point north_east = scenario.field;
    // A field of no stated size is shown only where something is.
    if (!scenario.battle.size) {
        std::swap(south_west_, north_east);
        for (int row = row::first_unit; row < scenario.row_count(); ++row) {
            const auto at = [&](int slot) { return scenario.at(scenario.initial, row, slot); };
            const Point reach = Point{at(slot::width), at(slot::depth)} * 0.5 +
                                Point{1, 1} * std::max(30.0, 1.5 * scenario.rules.square);
            south_west_ = {std::min(south_west_.x, at(slot::x) - reach.x),
                           std::min(south_west_.y, at(slot::y) - reach.y)};
            north_east = {std::max(north_east.x, at(slot::x) + reach.x),
                          std::max(north_east.y, at(slot::y) + reach.y)};
        }
    }
    const Point size = north_east - south_west_;
    const double rough = std::max(size.x / most_columns, size.y / most_lines);
    const double unit = scenario.rules.square > 0 ? scenario.rules.square : rough > 100 ? 50 : 10;
    metres_ = std::max(1.0, ceil_leniently(rough / unit)) * unit;
    south_west_ =
        Point{floor_leniently(south_west_.x / metres_), floor_leniently(south_west_.y / metres_)} *
        metres_;
    columns_ = static_cast<int>(ceil_leniently((north_east.x - south_west_.x) / metres_));
    lines_ = static_cast<int>(ceil_leniently((north_east.y - south_west_.y) / metres_));
    std::array<int, 2> used{};
    for (const Troop& troop : scenario.battle.troops) {
        const char first = troop.side == 0 ? 'A' : 'a';
        letters_.emplace_back(
            1, troop.with >= 0 ? '@' : static_cast<char>(first + used[troop.side]++ % 26));
    }
}

Map::Square Map::square_of(Point point) const {
    const Point offset = (point - south_west_) * (1 / metres_);
    return {static_cast<int>(std::clamp(offset.x, 0.0, columns_ - 1.0)),
            lines_ - 1 - static_cast<int>(std::clamp(offset.y, 0.0, lines_ - 1.0))};
}

std::string Map::ground_at(Square square) const {
    const Point centre =
        south_west_ + Point{square.column + 0.5, lines_ - square.line - 0.5} * metres_;
    const Patch* patch = scenario_.ground.patch_at(centre - scenario_.ground.half());
    return patch == nullptr ? " · " : sign_of_terrain(scenario_.values.spelling(patch->kind));
}

Drawing Map::draw(const Frame& frame) const {
    Drawing drawing;
    for (int line = 0; line < lines_; ++line) {
        auto& cells = drawing.lines.emplace_back();
        for (int column = 0; column < columns_; ++column) {
            cells.emplace_back(ground_at({column, line}), Tone::faint);
        }
    }
    for (std::size_t index = 0; index < frame.holders.size(); ++index) {
        if (const Place& place = scenario_.battle.places[index];
            place.kind == Place::Kind::objective) {
            const Square square = square_of(place.centre);
            drawing.lines[square.line][square.column] = {"(*)", tone_of_side(frame.holders[index])};
        }
    }
    std::vector<int> owners(static_cast<std::size_t>(lines_) * columns_, -1);
    for (const Counter& counter : frame.counters) {
        const int troop = scenario_.rows[counter.row].troop;
        // A unit whose square another has taken is drawn just behind or beside it.
        const Point back = counter.facing * -metres_;
        for (const Point shift :
             {Point(), back, back.right(), back.right() * -1, back * 2, back * -1}) {
            const Square square = square_of(counter.at + shift);
            int& owner = owners[square.line * columns_ + square.column];
            if (is_drawn(counter) && (owner < 0 || owner == troop)) {
                Cell& cell = drawing.lines[square.line][square.column];
                owner = troop;
                cell = {(cell.text.find('*') != std::string::npos ? "*" : " ") + letters_[troop] +
                            sign_of_counter(counter),
                        tone_of_side(scenario_.battle.troops[troop].side)};
                break;
            }
        }
    }
    for (auto& cells : drawing.lines) {
        cells.insert(cells.begin(), " ");
    }
    return drawing;
}

Lines Map::key() const {
    const Battle& battle = scenario_.battle;
    Lines key;
    for (int side = 0; side < 2; ++side) {
        Names units;
        for (std::size_t index = 0; index < battle.troops.size(); ++index) {
            if (const Troop& troop = battle.troops[index]; troop.side == side && troop.with < 0) {
                units.push_back(letters_[index] + " " + troop.name);
            }
        }
        key.lines.push_back(
            {battle.sides[side].name + ": " + join(units, ", "), tone_of_side(side)});
    }
    Names signs{"an arrow is the way a unit faces", "! routed"};
    const auto add = [&](const std::string& sign) {
        if (std::ranges::count(signs, sign) == 0) {
            signs.push_back(sign);
        }
    };
    for (const Troop& troop : battle.troops) {
        add(troop.hidden      ? "? hidden"
            : troop.with >= 0 ? "@ a hero who has left his unit"
                              : signs[0]);
    }
    for (const Place& place : battle.places) {
        const std::string& kind = battle.vocabulary.kind("terrain").words[place.terrain];
        if (place.kind != Place::Kind::waypoint) {
            add(place.kind == Place::Kind::objective
                    ? "* " + place.name
                    : fmt::format("{} {}", trim(sign_of_terrain(kind)), kind));
        }
    }
    key.lines.push_back({fmt::format("North is up, and a square is {} m; {}.",
                                     format_count(metres_), join(signs, "; ")),
                         Tone::faint});
    return key;
}

}  // namespace muster
