// Changes to the state, and how those of one rank are put together.
#include "machine/board.hpp"

#include "machine/geometry.hpp"
#include "machine/movement.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace muster {
namespace {

// Fractions of men that are only binary error.
constexpr double no_men = 1e-9;

auto identity(const Effect& effect) {
    return std::tuple(effect.row, effect.group, effect.name);
}

}  // namespace

Board::Board(const Scenario& scenario)
    : scenario_(scenario),
      stride_(scenario.stride()),
      state_(scenario.initial),
      has_arrivals_(std::ranges::any_of(scenario.battle.troops,
                                        [](const Troop& troop) { return bool(troop.arrives); })),
      marker_of_(scenario.rows.size()) {}

void Board::load(const State& state) {
    std::ranges::copy(state.cells, edit().cells.begin());
    state_.effects = state.effects;
    unsettled_ = anyone_moved_ = false;
}

void Board::reset(const std::vector<int>& changing_cells) {
    double* const cells = edit().cells.data();
    const double* const initial = scenario_.initial.cells.data();
    for (const int cell : changing_cells) {
        cells[cell] = initial[cell];
    }
    state_.effects = scenario_.initial.effects;
    unsettled_ = anyone_moved_ = false;
}

State& Board::edit() {
    verdict_ = {};
    shared_ = stirred_ = markers_sorted_ = false;
    unsettled_ = unjudged_ = anyone_moved_ = true;
    undo_.clear();
    pending_.clear();
    moves_.clear();
    ++field_version_;
    return state_;
}

void Board::change(const Change& change) {
    if (change.row == row::nobody) {
        return;
    }
    if (shared_) {
        pending_.push_back(change);
    }
    if (!shared_ || change.kind < Change::Kind::effect) {
        apply(change);
    }
}

void Board::move(const Move& move) {
    if (!scenario_.unit_rows().holds(move.row) || move.goal == row::nobody) {
        return;
    }
    moves_.push_back(move);
    if (!shared_) {
        commit();
    }
}

void Board::intervene(const Change& change) {
    // The turn's own changes are lifted, and laid again on top.
    const bool shared = shared_;
    std::vector<Undo> own;
    for (const Undo& undo : undo_) {
        own.push_back({undo.cell, state_.cells[undo.cell]});
    }
    take_back();
    for (Undo& entry : own) {
        entry.value -= state_.cells[entry.cell];
    }
    apply(change);
    settle();
    std::ranges::sort(own, {}, &Undo::cell);
    const auto repeats = std::ranges::unique(own, {}, &Undo::cell);
    own.erase(repeats.begin(), repeats.end());
    shared_ = shared;
    for (const auto& [cell, difference] : own) {
        const bool counts = is_numeric(scenario_.slots[cell % stride_].type) &&
                            scenario_.slots[cell % stride_].type != Type::boolean;
        const bool same_cell = change.row * stride_ + change.detail == cell;
        if (counts || !same_cell) {
            poke(cell / stride_, cell % stride_, state_.cells[cell] + difference);
        }
    }
}

void Board::poke(int row, int slot, double value) {
    const int cell = row * stride_ + slot;
    if (shared_) {
        undo_.push_back({cell, state_.cells[cell]});
    }
    state_.cells[cell] = value;
}

void Board::apply(const Change& change) {
    const auto& [kind, row, detail, a, b, c] = change;
    if (kind > Change::Kind::lower && kind != Change::Kind::effect &&
        !scenario_.unit_rows().holds(row)) {
        return;
    }
    switch (kind) {
        case Change::Kind::set:
            return write(row, detail, a);
        case Change::Kind::add:
            return write(row, detail, get(row, detail) + a);
        case Change::Kind::raise:
            return write(row, detail, std::max(get(row, detail), a));
        case Change::Kind::lower:
            return write(row, detail, std::min(get(row, detail), a));
        case Change::Kind::casualties:
            return take_casualties(row, a, b);
        case Change::Kind::restore:
            return restore(row, a, b);
        case Change::Kind::status:
            return change_status(row, static_cast<Status>(detail));
        case Change::Kind::place:
            return relocate(row, {a, b});
        case Change::Kind::join:
            return join(row, detail, a != 0);
        case Change::Kind::effect:
            return add_effect({row, detail, static_cast<int>(a), b, c});
        case Change::Kind::detach:
            return detach(row, a, detail);
    }
}

void Board::write(int row, int slot, double value) {
    if (get(row, slot) == value) {
        return;
    }
    if (!scenario_.can_change(row, slot)) {
        throw Fault("{} has no {} to change", scenario_.rows[row].name, scenario_.slots[slot].name);
    }
    if (!std::isfinite(value)) {
        throw Fault("{} has grown past any number", scenario_.slots[slot].name);
    }
    poke(row, slot, value + 0.0);
    if (slot >= slot::builtin_count) {
        stirred_ = stirred_ || scenario_.slots[slot].harm;
    } else if (slot == slot::hidden) {
        ++field_version_;
    } else if (slot == slot::leader) {
        poke(row, slot::commander, value);
    } else if (slot == slot::inside && value != 0 && scenario_.unit_rows().holds(row)) {
        relocate(row, position(static_cast<int>(value)));
    }
}

void Board::take_casualties(int row, double count, double dead) {
    const double standing = get(row, slot::standing);
    const double taken = standing - count < no_men ? standing : count;
    if (taken <= 0) {
        return;
    }
    const double dying = std::clamp(dead, 0.0, taken);
    poke(row, slot::standing, standing - taken);
    poke(row, slot::dead, get(row, slot::dead) + dying);
    poke(row, slot::wounded, get(row, slot::wounded) + (taken - dying));
    stirred_ = true;
    unsettled_ = unsettled_ || taken == standing;
}

void Board::restore(int row, double wounded, double dying) {
    const double lying = get(row, slot::wounded);
    const double healed = lying - wounded < no_men ? lying : std::max(0.0, wounded);
    const double died = std::clamp(dying, 0.0, lying - healed);
    poke(row, slot::wounded, lying - healed - died);
    poke(row, slot::dead, get(row, slot::dead) + died);
    poke(row, slot::standing, get(row, slot::standing) + healed);
}

void Board::set_status(int row, Status status) {
    poke(row, slot::status, static_cast<int>(status));
    poke(row, slot::fighting, status == Status::fighting ? 1 : 0);
    poke(row, slot::routed, status == Status::routed ? 1 : 0);
    unsettled_ = unjudged_ = true;
    ++field_version_;
}

// Asking for `waiting` brings a unit onto the field whatever its status, as a referee may.
void Board::change_status(int row, Status wanted) {
    const Status now = status(row);
    const bool allowed = wanted == Status::routed     ? now == Status::fighting
                         : wanted == Status::fighting ? now == Status::routed
                         : wanted == Status::waiting  ? now != Status::spare
                                                      : now != Status::spare && now != wanted;
    if (!allowed) {
        return;
    }
    set_status(row, wanted == Status::waiting ? Status::fighting : wanted);
    const Rows heroes = scenario_.hero_rows[side_of(row)];
    for (int hero = heroes.first; hero < heroes.end && status(row) == Status::fighting; ++hero) {
        if (row_in(hero, slot::with) == row && status(hero) == now && now != Status::destroyed) {
            set_status(hero, Status::fighting);
        }
    }
}

void Board::join(int hero, int unit, bool command) {
    if (!is(hero, slot::hero) || (unit != row::nobody && !is(unit, slot::troops))) {
        throw Fault("only a hero can join, and only a unit be joined");
    }
    poke(hero, slot::with, unit);
    if (unit != row::nobody) {
        relocate(hero, position(unit));
        if (command) {
            write(unit, slot::leader, hero);
        }
    }
    unsettled_ = unjudged_ = true;
    ++field_version_;
}

void Board::add_effect(const Effect& effect) {
    auto& effects = state_.effects;
    auto at = std::ranges::lower_bound(effects, identity(effect), {}, identity);
    if (at != effects.end() && identity(*at) == identity(effect)) {
        at = effects.erase(at);
    }
    if (effect.amount != 0) {
        effects.insert(at, effect);
    }
}

void Board::elapse(double seconds) {
    if (seconds < 0 || seconds > limits::stat) {
        throw Fault("{} seconds cannot pass", format_number(seconds));
    }
    cells_of(row::battle)[slot::seconds] += seconds;
    auto& effects = state_.effects;
    if (effects.empty()) {
        return;
    }
    std::erase_if(effects, [&](const Effect& effect) {
        return effect.seconds_left > 0 && effect.seconds_left <= seconds + 1e-9;
    });
    for (Effect& effect : effects) {
        effect.seconds_left -= effect.seconds_left > 0 ? seconds : 0;
    }
}

void Board::detach(int row, double men, int actor) {
    const Rows parts = scenario_.parts[scenario_.rows[row].troop];
    int spare = parts.first;
    while (spare < parts.end && status(spare) != Status::spare) {
        ++spare;
    }
    if (spare == parts.end || men <= 0 || men >= get(row, slot::standing)) {
        return;
    }
    std::copy_n(cells_of(row), stride_, cells_of(spare));
    for (const int tally : {slot::count, slot::standing}) {
        poke(spare, tally, men);
        poke(row, tally, get(row, tally) - men);
    }
    poke(spare, slot::wounded, 0);
    poke(spare, slot::dead, 0);
    if (actor != row::nobody) {
        poke(actor, slot::aim, spare);
    }
    markers_sorted_ = false;
    ++field_version_;
}

void Board::relocate(int row, Point to) {
    if (position(row) == to) {
        return;
    }
    if (!(std::max(std::abs(to.x), std::abs(to.y)) <= limits::stat)) {
        throw Fault("{} cannot be put so far away", scenario_.rows[row].name);
    }
    poke(row, slot::x, to.x);
    poke(row, slot::y, to.y);
    if (!scenario_.patches.empty()) {
        const Patch* patch = patch_at(scenario_, to);
        poke(row, slot::terrain, patch != nullptr ? patch->row : 0);
    }
    stirred_ = true;
    ++field_version_;
    shift_marker(row);
    if (is(row, slot::hero)) {
        return;
    }
    const int side = side_of(row);
    const Rows followers =
        scenario_.has_garrisons ? scenario_.side_rows[side] : scenario_.hero_rows[side];
    for (int other = followers.first; other < followers.end; ++other) {
        if (row_in(other, slot::with) == row || row_in(other, slot::inside) == row) {
            relocate(other, to);
        }
    }
}

void Board::shift_marker(int row) {
    if (!markers_sorted_) {
        return;
    }
    std::vector<Marker>& markers = markers_[side_of(row)];
    const Marker moved{get(row, slot::x), row};
    int at = marker_of_[row];
    const auto pull = [&](int from) {
        markers[at] = markers[from];
        marker_of_[markers[at].row] = at;
        at = from;
    };
    while (at > 0 && markers[at - 1].x > moved.x) {
        pull(at - 1);
    }
    while (at + 1 < std::ssize(markers) && markers[at + 1].x < moved.x) {
        pull(at + 1);
    }
    markers[at] = moved;
    marker_of_[row] = at;
}

void Board::sort_markers() {
    for (int side = 0; side < 2; ++side) {
        std::vector<Marker>& markers = markers_[side];
        markers.clear();
        for (int row = scenario_.side_rows[side].first; row < scenario_.side_rows[side].end;
             ++row) {
            markers.push_back({get(row, slot::x), row});
        }
        std::ranges::sort(markers, {}, &Marker::x);
        for (int index = 0; index < std::ssize(markers); ++index) {
            marker_of_[markers[index].row] = index;
        }
    }
    markers_sorted_ = true;
}

void Board::take_back() {
    for (const Undo& undo : std::views::reverse(undo_)) {
        state_.cells[undo.cell] = undo.value;
    }
    if (field_version_ != version_at_turn_start_) {
        for (const Undo& undo : undo_) {
            if (undo.cell % stride_ == slot::x) {
                shift_marker(undo.cell / stride_);
            }
        }
        version_at_turn_start_ = ++field_version_;
    }
    undo_.clear();
    shared_ = false;
}

void Board::commit() {
    for (const Change& change : pending_) {
        apply(change);
    }
    pending_.clear();
    if (!moves_.empty()) {
        Mover(*this).move_together(moves_);
        moves_.clear();
    }
}

}  // namespace muster
