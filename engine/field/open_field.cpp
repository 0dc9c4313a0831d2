// Keeping the field in order: who stands in whose ranks, at what size, and clear of all others.
#include "field/open_field.hpp"

#include <numeric>
#include <ranges>

namespace muster {
namespace {

// A part that has re-formed takes its place again when it is this near to its unit.
constexpr double rejoining_distance = 25;

}  // namespace

OpenField::OpenField(const Scenario& scenario, State& state)
    : scenario_(scenario),
      cells_(scenario, state),
      bodies_(cells_),
      room_(cells_, bodies_),
      contacts_(cells_, bodies_, room_),
      router_(cells_, bodies_, contacts_),
      planner_(cells_, bodies_, room_, router_),
      has_flyers_(std::ranges::any_of(scenario.footprints, &Footprint::flies)),
      is_marching_(scenario.unit_rows().end),
      nearest_(scenario.unit_rows().end) {}

void OpenField::reload(bool in_order) {
    bodies_.reload();
    unsettled_.clear();
    is_all_unsettled_ = !in_order;
    ++sightings_;
}

void OpenField::notice(int row) {
    bodies_.notice(row);
    unsettled_.push_back(row);
    sightings_ += cells_.is(row, slot::routed) ? 0 : 1;
}

std::vector<int> OpenField::parts_of(int body) const {
    std::vector<int> parts;
    bodies_.each_part(body, [&](int part) { parts.push_back(part); });
    return parts;
}

void OpenField::by_seniority(std::vector<int>& rows) const {
    std::ranges::sort(rows, {},
                      [&](int row) { return std::pair(cells_.get(row, slot::seniority), row); });
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
}

// With as many parts abreast as the box has room for.
void OpenField::put(int body, const Box& box) {
    const Body& own = bodies_[body];
    if (own.is_ranked() && box.front != own.box.front) {
        bodies_.close_up(parts_of(body), box);
    } else {
        bodies_.put(body, box);
    }
}

void OpenField::settle() {
    if (std::exchange(is_all_unsettled_, false)) {
        unsettled_.resize(scenario_.unit_rows().size());
        std::iota(unsettled_.begin(), unsettled_.end(), int{row::first_unit});
    }
    if (unsettled_.empty()) {
        return;
    }
    bodies_.sync();
    by_seniority(unsettled_);
    for (const int row : unsettled_) {
        const bool is_broken =
            cells_.status(row) == Status::routed || cells_.status(row) == Status::destroyed;
        if (is_broken && bodies_[cells_.whole(row, slot::ensign)].is_ranked()) {
            bodies_.dismiss(row);
        }
    }
    scratch_.clear();
    for (const int row : unsettled_) {
        if (const Status status = cells_.status(row);
            status == Status::fighting || status == Status::routed || status == Status::waiting) {
            scratch_.push_back(bodies_[bodies_.body_of(row)].host);
        }
    }
    unsettled_.clear();
    by_seniority(scratch_);
    seat(scratch_);
}

// Walls stand first, and then the others by seniority. Those whose place is free keep it.
void OpenField::seat(std::vector<int>& bodies) {
    std::ranges::stable_partition(bodies,
                                  [&](int body) { return scenario_.footprint(body).is_fixed; });
    for (const int body : bodies) {
        room_.overlook(body, true);
    }
    std::erase_if(bodies, [&](int body) {
        Box box = bodies_[body].box;
        box.at = on_the_grain(box.at);
        const bool is_fixed = scenario_.footprint(body).is_fixed;
        const bool stays = cells_.is(body, slot::aloft) || room_.is_clear(body, box);
        if (stays || is_fixed) {
            put(body, stays ? box : room_.seat(body, box));
            room_.overlook(body, false);
        }
        return stays || is_fixed;
    });
    for (const int body : bodies) {
        const Box& box = bodies_[body].box;
        const Extent size = room_.extent_of(body);
        put(body, room_.seat(body, {scenario_.ground.onto(on_the_grain(box.at)), box.facing,
                                    size.front, size.depth}));
        room_.overlook(body, false);
    }
}

void OpenField::rejoin(int body) {
    const auto belongs_in_the_ranks = [&](int row) {
        return scenario_.at(scenario_.initial, row, slot::count) > 0 &&
               !cells_.is(row, slot::apart);
    };
    const Body& own = bodies_[body];
    const Rows parts = scenario_.parts_beside(body);
    const auto is_in_its_ranks = [](int part) { return part != row::nobody; };
    const bool is_all = std::ranges::count_if(own.places, is_in_its_ranks) == parts.size();
    if (!own.listed || is_all || !belongs_in_the_ranks(body) || !contacts_.of(body).empty()) {
        return;
    }
    int unit = row::nobody;
    bodies_.near(own.bounds.grown(rejoining_distance), [&](int row) {
        const Body& other = bodies_[row];
        if (!parts.holds(row) || row == body) {
            return;
        }
        const bool takes_it_in =
            std::pair(other.places.size(), body) > std::pair(own.places.size(), row) ||
            !contacts_.of(row).empty();
        if (takes_it_in && belongs_in_the_ranks(row) && (unit == row::nobody || row < unit) &&
            cells_.get(row, slot::inside) == cells_.get(body, slot::inside) &&
            gap_between(own.box, other.box) <= rejoining_distance &&
            router_.first_obstacle({body, own.box.centre(), other.box.centre()}).first >= 1) {
            unit = row;
        }
    });
    if (unit == row::nobody) {
        return;
    }
    std::vector<int> all = parts_of(unit);
    bodies_.each_part(body, [&](int part) { all.push_back(part); });
    // They crowd in at the back, and the unit spreads when it has room.
    bodies_.close_up(all, Box(bodies_[unit].box));
}

void OpenField::resize(int body) {
    const Body& own = bodies_[body];
    const Box before = own.box;
    const Extent size = room_.extent_of(body);
    const auto gaps = std::ranges::count(own.places, row::nobody);
    const bool has_gaps = gaps > 0 && (gaps >= own.columns || own.lines == 1);
    Box after{before.at, before.facing, size.front, size.depth};
    if (own.host != body || (after == before && !has_gaps)) {
        return;
    }
    const bool shrinks = after.front <= before.front && after.depth <= before.depth;
    if (!shrinks && own.solid) {
        const double front = std::min(before.front, size.front);
        const double ranks = std::ceil(size.front * size.depth / front);
        after = room_.fit(body, after)
                    .value_or(Box{before.at, before.facing, front, std::min(before.depth, ranks)});
        // It does not spread out of a fight.
        for (const Contact& contact : contacts_.of(body)) {
            if (after.at != before.at && !touch(after, bodies_[contact.enemy].box)) {
                after = before;
            }
        }
    }
    if (after == before && !has_gaps) {
        return;
    }
    for (const Contact& contact : contacts_.of(body)) {
        if (contact.face != Aspect::front) {
            followers_.emplace_back(contact.enemy, body);
        }
    }
    if (has_gaps) {
        bodies_.close_up(parts_of(body), after);
    } else {
        put(body, after);
    }
}

// Those who press on the flank or rear of a body that has shrunk step after it.
void OpenField::follow_up(int body, int enemy) {
    Box box = bodies_[body].box;
    const Box& other = bodies_[enemy].box;
    if (!bodies_[body].solid || scenario_.footprint(body).is_fixed || !contacts_.of(body).empty()) {
        return;
    }
    const Point step = box.facing * (2 * gap_between(box, other) + 1);
    if (const auto share = impact(box, step, other)) {
        box.at = on_the_grain(box.at + step * *share);
        if (room_.is_clear(body, box) && scenario_.ground.holds(box.at)) {
            bodies_.put(body, box);
        }
    }
}

// A body that has come to blows by a corner turns its front to the enemy, if there is room.
void OpenField::square_up(int body) {
    const Box& box = bodies_[body].box;
    const std::vector<Contact>& contacts = contacts_.of(body);
    if (contacts.empty() || scenario_.footprint(body).is_fixed ||
        std::ranges::any_of(contacts, [&](const Contact& contact) {
            return are_square(box, bodies_[contact.enemy].box);
        })) {
        return;
    }
    const int enemy = contacts[0].enemy;
    // Neither of two equals gives way to the other.
    if (cells_.get(body, slot::seniority) != cells_.get(enemy, slot::seniority)) {
        if (const auto berth = planner_.square_up(body, enemy)) {
            put(body, *berth);
        }
    }
}

void OpenField::dress() {
    bodies_.sync();
    scratch_.clear();
    for (const int body : bodies_.listed()) {
        if (const auto& contacts = contacts_.of(body);
            !contacts.empty() && !are_square(bodies_[body].box, bodies_[contacts[0].enemy].box)) {
            scratch_.push_back(body);
        }
    }
    by_seniority(scratch_);
    for (const int body : std::views::reverse(scratch_)) {
        square_up(body);
    }
    scratch_.clear();
    for (const int body : bodies_.listed()) {
        const Body& own = bodies_[body];
        const bool may_rejoin = cells_.get(body, slot::parts) > 1;
        const Extent size = may_rejoin ? Extent() : room_.extent_of(body);
        if (size.front != own.box.front || size.depth != own.box.depth) {
            scratch_.push_back(body);
        }
    }
    if (scratch_.empty()) {
        return;
    }
    by_seniority(scratch_);
    followers_.clear();
    for (const int body : scratch_) {
        if (cells_.get(body, slot::parts) > 1) {
            rejoin(body);
        }
    }
    for (const int body : scratch_) {
        if (bodies_[body].listed) {
            resize(body);
        }
    }
    for (const auto& [body, enemy] : followers_) {
        follow_up(body, enemy);
    }
}

}  // namespace muster
