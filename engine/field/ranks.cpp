// The places of a unit's parts within its body.
#include "field/bodies.hpp"

#include <limits>

namespace muster {

// From the middle of the body's front to that of a part of this size and facing.
Point Bodies::offset_of(int body, int place, const Box& part) const {
    const int columns = bodies_[body].columns;
    const int line = place / columns;
    const double aside =
        cells_.hand_of(body) * (place % columns + 0.5 - columns / 2.0) * part.front;
    return part.facing.right() * aside - part.facing * (line * part.depth);
}

void Bodies::put(int ensign, const Box& wanted) {
    const Body& body = bodies_[ensign];
    const Box box = body.host == ensign ? wanted : bodies_[body.host].box;
    const Box part{box.at, box.facing, box.front / body.columns, box.depth / body.lines};
    each_part(ensign, [&](int row) {
        Box own = part;
        if (body.is_ranked()) {
            own.at = box.at + offset_of(ensign, cells_.whole(row, slot::place), part);
            // Fine enough to find the body again from its ensign, and coarse enough to be exact.
            own.at = {levelled(own.at.x), levelled(own.at.y)};
        }
        cells_.put(row, own);
    });
    read(ensign);
    carry(ensign);
}

void Bodies::carry(int body) {
    for (const int guest : guests_) {
        const int unit = cells_.whole(guest, slot::with);
        const int host = unit != row::nobody ? unit : cells_.whole(guest, slot::inside);
        if (!rows_.holds(host) || cells_.whole(host, slot::ensign) != body) {
            continue;
        }
        if (unit != row::nobody) {
            const Box own = cells_.box(guest);
            cells_.put(guest, {cells_.position(unit), cells_.facing(unit), own.front, own.depth});
            cells_.set(guest, slot::terrain, cells_.get(unit, slot::terrain));
        } else if (cells_.whole(guest, slot::ensign) == guest && bodies_[body].host == body) {
            bodies_[guest].host = body;
            put(guest, bodies_[body].box);
        }
    }
}

void Bodies::set_places(int ensign, std::vector<int> places, int columns, const Box& box) {
    const int lines = (static_cast<int>(places.size()) + columns - 1) / columns;
    places.resize(static_cast<std::size_t>(lines) * columns);
    for (int place = 0; place < std::ssize(places); ++place) {
        if (const int part = places[place]) {
            cells_.set(part, slot::ensign, ensign);
            cells_.set(part, slot::place, place);
            cells_.set(part, slot::columns, columns);
            cells_.set(part, slot::lines, lines);
            if (part != ensign) {
                read_ranks(part);
                read(part);
            }
        }
    }
    Body& body = bodies_[ensign];
    body.columns = columns;
    body.lines = lines;
    body.places = places.size() > 1 ? std::move(places) : std::vector<int>();
    read(ensign);
    put(ensign, box);
}

void Bodies::close_up(const std::vector<int>& parts, const Box& box) {
    const auto count = static_cast<int>(parts.size());
    const int columns = scenario_.footprint(parts[0]).columns(box.front, count);
    // A short last line stands behind the middle.
    std::vector<int> places = parts;
    const int over = count % columns;
    places.insert(places.end() - over, over > 0 ? (columns - over) / 2 : 0, row::nobody);
    set_places(std::ranges::min(parts), std::move(places), columns, box);
}

void Bodies::form(std::vector<int> parts, const Box& box) {
    const auto count = static_cast<int>(parts.size());
    const int columns = scenario_.footprint(parts[0]).columns(box.front, count);
    // There the new column grows a man at a time.
    if (scenario_.footprint(parts[0]).widens_with_its_last) {
        std::rotate(parts.begin() + columns - 1, parts.end() - 1, parts.end());
    }
    for (int first = 0; first < count; first += columns) {
        const std::vector line(parts.begin() + first,
                               parts.begin() + std::min(count, first + columns));
        const int middle = (static_cast<int>(line.size()) - 1) / 2;
        for (int index = 0; index < std::ssize(line); ++index) {
            parts[first + middle + (index % 2 == 1 ? (index + 1) / 2 : -index / 2)] = line[index];
        }
    }
    close_up(parts, box);
}

void Bodies::dismiss(int part) {
    const int ensign = cells_.whole(part, slot::ensign);
    Body& body = bodies_[ensign];
    const Box whole = body.box;
    const Box own = cells_.box(part);
    const int columns = body.columns;
    const int gap = cells_.whole(part, slot::place);
    int last = static_cast<int>(body.places.size()) - 1;
    while (body.places[last] == row::nobody) {
        --last;
    }
    body.places[gap] = row::nobody;
    if (last / columns > gap / columns) {
        const int relief = body.places[gap] = std::exchange(body.places[last], row::nobody);
        cells_.set(relief, slot::place, gap);
        cells_.put(relief, own);
    }
    if (part == ensign) {
        std::vector<int> places = std::exchange(body.places, {});
        const int heir = std::ranges::min(places, {}, [](int row) {
            return row != row::nobody ? row : std::numeric_limits<int>::max();
        });
        if (heir != row::nobody) {
            set_places(heir, std::move(places), columns, whole);
        }
    }
    set_places(part, {part}, 1, {on_the_grain(own.at), own.facing, own.front, own.depth});
    carry(ensign);
}

int Bodies::part_at(int ensign, Point point) const {
    const Body& body = bodies_[ensign];
    if (!body.is_ranked()) {
        return ensign;
    }
    const Box& box = body.box;
    const Point size{box.front / body.columns, box.depth / body.lines};
    const Point spot{
        levelled(cells_.hand_of(ensign) * (point - box.at).dot(box.facing.right()) + box.front / 2),
        levelled((box.at - point).dot(box.facing))};
    const auto step = [](double metres, double each, int count) {
        return static_cast<int>(std::clamp(metres / each, 0.0, count - 1.0));
    };
    const int there = body.places[step(spot.y, size.y, body.lines) * body.columns +
                                  step(spot.x, size.x, body.columns)];
    if (cells_.is(there, slot::fighting)) {
        return there;
    }
    int nearest = ensign;
    double least = std::numeric_limits<double>::infinity();
    for (int place = 0; place < std::ssize(body.places); ++place) {
        const int line = place / body.columns;
        const Point off =
            Point{(place % body.columns + 0.5) * size.x, (line + 0.5) * size.y} - spot;
        if (const int part = body.places[place];
            part != row::nobody && off.dot(off) < least && cells_.is(part, slot::fighting)) {
            nearest = part;
            least = off.dot(off);
        }
    }
    return nearest;
}

}  // namespace muster
