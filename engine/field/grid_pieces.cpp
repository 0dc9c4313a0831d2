#include "field/grid_pieces.hpp"

#include <map>
#include <tuple>

namespace muster::grid {
namespace {

// A diagonal goes to the hand.
Heading heading_along(Point facing, int hand) {
    const Point line = facing + facing.right() * (hand * 1e-6);
    if (std::abs(line.x) > std::abs(line.y)) {
        return line.x > 0 ? Heading::east : Heading::west;
    }
    return line.y < 0 ? Heading::south : Heading::north;
}

Span span_along(const Bounds& bounds, Point axis) {
    const double one = bounds.low.dot(axis);
    const double other = bounds.high.dot(axis);
    return {std::min(one, other), std::max(one, other)};
}

bool is_walled_off(const Cells& cells, Point from, Point to) {
    const Scenario& scenario = cells.scenario();
    for (int row = row::first_unit; scenario.has_structures && row < scenario.unit_rows().end;
         ++row) {
        if (scenario.footprint(row).is_fixed && cells.is(row, slot::fighting) &&
            crossing(cells.box(row), from, to).value_or(Span()).low > 0) {
            return true;
        }
    }
    return false;
}

}  // namespace

Pieces::Pieces(Cells& cells, const Grid& grid)
    : cells_(cells),
      scenario_(cells.scenario()),
      grid_(grid),
      rows_(scenario_.unit_rows()),
      pieces_(rows_.end),
      squares_(grid.size()) {
    for (int row = rows_.first; row < rows_.end; ++row) {
        if (scenario_.footprint(row).is_fixed) {
            walls_.push_back(row);
        }
    }
}

void Pieces::catch_up() {
    for (int row = rows_.first; is_stale_ && row < rows_.end; ++row) {
        read(row);
    }
    for (const int row : noticed_) {
        read(row);
    }
    noticed_.clear();
    is_stale_ = false;
}

void Pieces::unfile(int row) {
    if (std::exchange(pieces_[row].is_filed, false)) {
        pieces_[row].area.each(
            [&](Square square) { std::erase(squares_[grid_.index(square)], row); });
    }
}

void Pieces::read(int row) {
    ++version_;
    unfile(row);
    Piece& piece = pieces_[row];
    const Box box = cells_.box(row);
    piece.heading = heading_along(box.facing, hand_of(row));
    piece.area =
        grid_.covering(box.at, piece.heading, scenario_.footprint(row).is_fixed ? box.front : 0);
    if (host_of(row) != row && !std::exchange(piece.is_guest, true)) {
        guests_.push_back(row);
    }
    piece.is_filed = is_solid(row);
    if (!piece.is_filed) {
        return;
    }
    const auto precedence = [&](int other) {
        return std::pair(!scenario_.footprint(other).opens, cells_.get(other, slot::seniority));
    };
    piece.area.each([&](Square square) {
        std::vector<int>& here = squares_[grid_.index(square)];
        here.insert(std::ranges::upper_bound(here, precedence(row), {}, precedence), row);
    });
}

int Pieces::host_of(int row) const {
    for (const int link : {slot::with, slot::inside}) {
        const int host = cells_.whole(row, link);
        row = rows_.holds(host) ? host : row;
    }
    return row;
}

Area Pieces::area_of(int row) const {
    return rows_.holds(row) ? pieces_[host_of(row)].area
                            : grid_.covering({cells_.position(row), cells_.position(row)});
}

Heading Pieces::heading_of(int row) const {
    return rows_.holds(row) ? pieces_[host_of(row)].heading
                            : heading_along(cells_.facing(row), hand_of(row));
}

// A wall has fallen there, and there is no gateway through it.
bool Pieces::is_ruin(Square square) const {
    bool has_ruin = false;
    for (const int wall : walls_) {
        if (cells_.has_fallen(wall) && pieces_[wall].area.contains(square)) {
            if (!scenario_.footprint(wall).leaves_a_ruin()) {
                return false;
            }
            has_ruin = true;
        }
    }
    return has_ruin;
}

muster_sight Pieces::look(int unit, Square square) const {
    muster_sight sight{};
    if (!grid_.board().contains(square)) {
        sight.outside = sight.closed = 1;
        return sight;
    }
    const Point middle = grid_.centre(square) + scenario_.ground.half();
    sight.x = middle.x;
    sight.y = middle.y;
    const bool is_unit = rows_.holds(unit);
    if (const Patch* patch = grid_.patch(square)) {
        sight.terrain = patch->row;
        sight.closed = !(is_unit && scenario_.footprint(unit).flies) &&
                       patch->blocks(is_unit && scenario_.footprint(unit).floats);
    }
    if (is_unit && !walls_.empty() && !scenario_.footprint(unit).climbs && on(square).empty()) {
        sight.closed |= static_cast<int>(is_ruin(square));
    }
    for (const int row : squares_[grid_.index(square)]) {
        if (row != unit) {
            sight.occupant = row;
            sight.gate = is_unit && scenario_.footprint(row).opens &&
                         cells_.side_of(row) == cells_.side_of(unit);
            break;
        }
    }
    return sight;
}

bool Pieces::is_beside_enemy(int unit, Square square, bool hidden_too) const {
    return std::ranges::any_of(all_round(Heading::north, 1), [&](Heading way) {
        const Square beside = step(square, way);
        return is_enemy_on(unit, beside) && (hidden_too || !cells_.is(on(beside)[0], slot::hidden));
    });
}

void Pieces::show(int row, const Box& box, Square square) {
    cells_.put(row, box);
    if (!scenario_.ground.patches().empty()) {
        cells_.set(row, slot::terrain, look(row, square).terrain);
    }
    read(row);
}

void Pieces::put(int row, Pose pose) {
    const Footprint& footprint = scenario_.footprint(row);
    Bounds room = grid_.bounds({pose.square});
    if (!footprint.flies && !scenario_.ground.barriers(footprint.floats).empty()) {
        room = grid_.dry_part(pose.square, footprint.floats).value_or(room);
    }
    const Point facing = vector_of(pose.heading);
    const Extent size = footprint.extent(cells_.get(row, slot::count), 1);
    const double front = std::min(size.front, span_along(room, facing.right()).length());
    const double depth = footprint.is_structure ? size.depth : size.depth * size.front / front;
    show(row,
         {(room.low + room.high) * 0.5, facing, front,
          std::min(on_the_grain(depth), span_along(room, facing).length() / 2)},
         pose.square);
}

// A wall or a building stays where it is put. It is cut to its squares and to the dry ground, and
// ends where it runs into another.
bool Pieces::build(int row) {
    const Piece& piece = pieces_[row];
    const Point facing = vector_of(piece.heading);
    const Bounds room = grid_.bounds(piece.area);
    const Span deep = span_along(room, facing);
    Box box = cells_.box(row);
    const double middle = box.at.dot(facing.right());
    Span wide =
        span_along(room, facing.right()).within({middle - box.front / 2, middle + box.front / 2});
    box.depth = std::min(box.depth, deep.length());
    const double line = Span{deep.low + box.depth, deep.high}.nearest(box.at.dot(facing));
    const auto cut = [&] {
        return Box{facing * line + facing.right() * wide.middle(), facing, wide.length(),
                   box.depth};
    };
    const auto end_at = [&](const Box& obstacle) {
        if (wide.length() > 0 && overlap(cut(), obstacle)) {
            const Span taken = span_along(obstacle.bounds(), facing.right());
            wide = wide.within(taken.middle() < middle ? Span{taken.high, no_way}
                                                       : Span{-no_way, taken.low});
        }
    };
    std::ranges::for_each(scenario_.ground.barriers(false), end_at);
    bool is_clear = true;
    piece.area.each([&](Square square) {
        for (const int other : on(square)) {
            is_clear = is_clear && scenario_.footprint(other).is_fixed &&
                       cells_.side_of(other) == cells_.side_of(row);
            end_at(cells_.box(other));
        }
    });
    is_clear = is_clear && wide.length() > graze;
    if (is_clear) {
        show(row, cut(), grid_.covering(cut().at, piece.heading, 0).low);
    }
    return is_clear;
}

bool Pieces::is_open(int row, Square square, bool slow_will_do) const {
    const muster_sight sight = look(row, square);
    return sight.closed == 0 && sight.occupant == row::nobody &&
           (slow_will_do || sight.terrain == 0 || grid_.patch(square)->pace > wading_pace ||
            scenario_.footprint(row).floats);
}

// Beside or behind if possible, so that a crowd gains no ground by it. It keeps to the side on
// which it lay of whoever took its square.
Square Pieces::nearest_open(int row, Point lay) const {
    const Heading heading = pieces_[row].heading;
    const double aside = levelled(lay.dot(vector_of(heading).right()));
    const int first_hand = aside == 0 ? -hand_of(row) : aside > 0 ? 1 : -1;
    const bool lay_behind = -levelled(lay.dot(vector_of(heading))) > std::abs(aside);
    const Square wish = grid_.board().nearest_to(
        step(grid_.covering(cells_.position(row), heading, 0).low, heading, lay_behind ? -1 : 0));
    const Area& board = grid_.board();
    const int farthest = board.columns() + board.rows();
    const int behind =
        along(opposite(heading), wish, board.nearest_to(step(wish, heading, -farthest)));
    // It crosses a wall only if there is no room at all on its own side.
    enum class Reach { behind, this_side, anywhere };
    for (const Reach reach : {Reach::behind, Reach::this_side, Reach::anywhere}) {
        const bool anywhere = reach != Reach::behind;
        for (int steps = 0; steps <= farthest; ++steps) {
            for (int back = 0; back <= (anywhere ? 2 * steps : std::min(steps, behind)); ++back) {
                const int ahead = back <= steps ? -back : back - steps;
                for (const int hand : {first_hand, -first_hand}) {
                    const Square square = step(step(wish, heading, ahead), turned(heading, hand),
                                               steps - std::abs(ahead));
                    if (is_open(row, square, anywhere) &&
                        (reach == Reach::anywhere || scenario_.footprint(row).is_fixed ||
                         !is_walled_off(cells_, cells_.position(row), grid_.centre(square)))) {
                        return square;
                    }
                }
            }
        }
    }
    return wish;
}

// What cannot move has first claim, then the foremost, and then the nearest to the middle.
// Everybody who can have his first choice gets it, before anybody is moved aside.
void Pieces::seat(std::vector<int>& rows) {
    std::erase_if(rows, [&](int row) { return !is_solid(row); });
    std::ranges::sort(rows, {}, [&](int row) {
        const Point off = cells_.position(row) - grid_.centre(pieces_[row].area.low);
        const bool is_fixed = scenario_.footprint(row).is_fixed;
        return std::tuple(
            !is_fixed, is_fixed ? 0 : -levelled(off.dot(vector_of(pieces_[row].heading))),
            is_fixed ? 0 : levelled(off.length()), cells_.get(row, slot::seniority), row);
    });
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    std::map<int, Point> asked;
    for (const int row : rows) {
        unfile(row);
        asked.emplace(row, cells_.position(row));
    }
    std::erase_if(rows, [&](int row) {
        if (scenario_.footprint(row).is_fixed) {
            return build(row);
        }
        const Pose pose{pieces_[row].area.low, pieces_[row].heading};
        const bool stays = is_open(row, pose.square, true);
        if (stays) {
            put(row, pose);
        }
        return stays;
    });
    for (const int row : rows) {
        const int holder =
            look(row, grid_.covering(asked[row], pieces_[row].heading, 0).low).occupant;
        const Point taken = asked.contains(holder)
                                ? asked[holder]
                                : cells_.position(holder != row::nobody ? holder : row);
        put(row, {nearest_open(row, asked[row] - taken), pieces_[row].heading});
    }
    carry_guests();
}

void Pieces::carry_guests() {
    for (const int row : guests_) {
        const int host = host_of(row);
        if (host == row || (cells_.position(row) == cells_.position(host) &&
                            cells_.facing(row) == cells_.facing(host))) {
            continue;
        }
        Box box = cells_.box(row);
        box.at = cells_.position(host);
        box.facing = cells_.facing(host);
        show(row, box, grid_.covering(box.at, heading_of(host), 0).low);
    }
}

}  // namespace muster::grid
