// Keeps the bodies and their index in step with the state.
#include "field/bodies.hpp"

#include <bit>

namespace muster {

std::uint64_t fingerprint(const Box& box, int row) {
    std::uint64_t hash = row;
    for (const double number :
         {box.at.x, box.at.y, box.facing.x, box.facing.y, box.front, box.depth}) {
        hash = (hash + 0x632be59bd9b4e019 + std::rotl(std::bit_cast<std::uint64_t>(number), 32)) *
               0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    return hash * 0xbf58476d1ce4e5b9;
}

Bodies::Bodies(Cells& cells)
    : cells_(cells),
      scenario_(cells.scenario()),
      rows_(scenario_.unit_rows()),
      bodies_(rows_.end),
      list_index_(rows_.end),
      is_guest_(rows_.end),
      has_squares_(rows_.size() > static_cast<int>(few)) {
    if (!has_squares_) {
        return;
    }
    constexpr double least_square = 40;
    const double most_squares = 16.0 * rows_.size();
    const double side =
        std::max(least_square, std::sqrt(scenario_.field.x * scenario_.field.y / most_squares));
    across_ = static_cast<int>(std::ceil(scenario_.field.x / side));
    along_ = static_cast<int>(std::ceil(scenario_.field.y / side));
    square_ = {scenario_.field.x / across_, scenario_.field.y / along_};
    squares_.resize(static_cast<std::size_t>(across_) * along_);
    covered_.resize(rows_.end);
}

void Bodies::catch_up() {
    if (std::exchange(is_stale_, false)) {
        noticed_.clear();
        for (int row = rows_.first; row < rows_.end; ++row) {
            read_ranks(row);
            read(row);
        }
    }
    for (const int row : noticed_) {
        read(cells_.whole(row, slot::ensign));
    }
    noticed_.clear();
    for (const int guest : guests_) {
        read(guest);
    }
}

void Bodies::read_ranks(int ensign) {
    Body& body = bodies_[ensign];
    const bool leads = cells_.whole(ensign, slot::ensign) == ensign;
    body.columns = leads ? cells_.whole(ensign, slot::columns) : 1;
    body.lines = leads ? cells_.whole(ensign, slot::lines) : 1;
    body.places.clear();
    if (body.columns * body.lines <= 1) {
        return;
    }
    body.places.resize(static_cast<std::size_t>(body.columns) * body.lines);
    const Rows parts = scenario_.parts_beside(ensign);
    for (int part = parts.first; part < parts.end; ++part) {
        if (cells_.whole(part, slot::ensign) == ensign) {
            body.places[cells_.whole(part, slot::place)] = part;
        }
    }
}

void Bodies::read(int row) {
    Body& body = bodies_[row];
    body.side = cells_.side_of(row);
    body.host = row;
    const int inside = cells_.whole(row, slot::inside);
    const bool is_with = cells_.is(row, slot::with);
    if ((is_with || inside != row::nobody) && std::exchange(is_guest_[row], 1) == 0) {
        guests_.insert(guests_.begin(), row);
    }
    if (scenario_.footprint(row).leaves_a_ruin()) {
        std::erase(ruins_, row);
        if (cells_.has_fallen(row)) {
            ruins_.insert(std::ranges::lower_bound(ruins_, row), row);
        }
    }
    if (is_with || cells_.whole(row, slot::ensign) != row) {
        return show(row, body.box, false);
    }
    const bool is_fighting =
        cells_.is(row, slot::fighting) ||
        std::ranges::any_of(body.places, [&](int part) { return cells_.is(part, slot::fighting); });
    if (rows_.holds(inside) && inside != row) {
        body.host = cells_.whole(inside, slot::ensign);
        return show(row, bodies_[body.host].box, is_fighting);
    }
    Box box = cells_.box(row);
    if (body.is_ranked()) {
        box.at = on_the_grain(box.at - offset_of(row, cells_.whole(row, slot::place), box));
        box.front = on_the_grain(box.front * body.columns);
        box.depth = on_the_grain(box.depth * body.lines);
    }
    show(row, box, is_fighting);
}

void Bodies::show(int row, const Box& box, bool listed) {
    Body& body = bodies_[row];
    const bool solid = listed && body.host == row && !cells_.is(row, slot::aloft);
    if (body.listed == listed && body.solid == solid && body.box == box) {
        return;
    }
    version_ += body.listed || listed ? 1 : 0;
    jostle(body);
    layout_ -= body.listed ? body.fingerprint : 0;
    body.fingerprint = fingerprint(box, solid ? row : -row);
    layout_ += listed ? body.fingerprint : 0;
    if (body.listed != listed) {
        structures_ += scenario_.footprint(row).is_fixed ? (listed ? 1 : -1) : 0;
        if (listed) {
            list_index_[row] = static_cast<int>(listed_.size());
            listed_.push_back(row);
        } else {
            list_index_[listed_.back()] = list_index_[row];
            listed_[list_index_[row]] = listed_.back();
            listed_.pop_back();
        }
    }
    body.box = box;
    body.bounds = box.bounds();
    body.solid = solid;
    if (has_squares_ && (body.listed != listed || squares_of(body.bounds) != covered_[row])) {
        if (body.listed) {
            index(row, false);
        }
        covered_[row] = squares_of(body.bounds);
        if (listed) {
            index(row, true);
        }
    }
    body.listed = listed;
    jostle(body);
    body.jostled = version_;
}

void Bodies::jostle(const Body& body) {
    if (body.solid) {
        near(body.bounds.grown(touching), [&](int row) {
            bodies_[row].jostled = bodies_[row].side != body.side ? version_ : bodies_[row].jostled;
        });
    }
}

Bodies::Squares Bodies::squares_of(const Bounds& bounds) const {
    const Point half = scenario_.ground.half();
    const auto column = [&](double x) {
        return static_cast<int>(std::clamp((x + half.x) / square_.x, 0.0, across_ - 1.0));
    };
    const auto line = [&](double y) {
        return static_cast<int>(std::clamp((y + half.y) / square_.y, 0.0, along_ - 1.0));
    };
    return {column(bounds.low.x), line(bounds.low.y), column(bounds.high.x), line(bounds.high.y)};
}

void Bodies::index(int row, bool add) {
    const Squares& covered = covered_[row];
    for (int y = covered.south; y <= covered.north; ++y) {
        for (int x = covered.west; x <= covered.east; ++x) {
            if (std::vector<int>& square = squares_[y * across_ + x]; add) {
                square.push_back(row);
            } else {
                std::erase(square, row);
            }
        }
    }
}

}  // namespace muster
