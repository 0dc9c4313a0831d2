#include "machine/board.hpp"

#include <algorithm>
#include <tuple>

namespace muster {
namespace {

// Fractions of men that are only binary error.
constexpr double no_men = 1e-9;

auto identity(const Effect& effect) {
    return std::tuple(effect.row, effect.group, effect.name);
}

[[noreturn, gnu::cold]] void refuse_change(const Scenario& scenario, int row, int slot) {
    if (!scenario.rows_that_change(slot).holds(row)) {
        throw Fault("{} has no {} to change", scenario.rows[row].name, scenario.slots[slot].name);
    }
    throw Fault("{} has grown past any number", scenario.slots[slot].name);
}

}  // namespace

Board::Board(const Scenario& scenario)
    : scenario_(scenario),
      stride_(scenario.stride()),
      state_(scenario.initial),
      field_(Field::of(scenario, state_)) {
    for (int slot = 0; slot < stride_; ++slot) {
        columns_.push_back({scenario.rows_that_change(slot), scenario.slots[slot].harm});
    }
}

void Board::load(const State& state) {
    std::ranges::copy(state.cells, edit(true).cells.begin());
    state_.effects = state.effects;
    news.unsettled = news.all_unsettled = news.anyone_moved = false;
}

void Board::reset(const std::vector<int>& changing_cells) {
    double* const cells = edit(true).cells.data();
    const double* const initial = scenario_.initial.cells.data();
    for (const int cell : changing_cells) {
        cells[cell] = initial[cell];
    }
    state_.effects = scenario_.initial.effects;
    news.unsettled = news.all_unsettled = news.anyone_moved = false;
}

State& Board::edit(bool in_order) {
    verdict_ = {};
    rank.shared = news.stirred = false;
    news.unsettled = news.all_unsettled = news.unjudged = news.anyone_moved = true;
    news.disordered = !in_order;
    field_->reload(in_order);
    news.unsettled_rows.clear();
    rank.undo.clear();
    rank.pending.clear();
    rank.moves.clear();
    ++field_version_;
    return state_;
}

void Board::change(const Change& change) {
    if (change.row == row::nobody) {
        return;
    }
    if (on_harm) [[unlikely]] {
        report_harm(change);
    }
    if (rank.shared) {
        rank.pending.emplace_back(change).by = rank.acting;
    }
    if (!rank.shared || change.kind < Change::Kind::effect) {
        apply(change);
    }
}

void Board::report_harm(const Change& change) const {
    if (!scenario_.unit_rows().holds(change.row)) {
        return;
    }
    if (change.kind == Change::Kind::casualties && change.a > 0) {
        on_harm(change.row, change.a);
    } else if (change.kind <= Change::Kind::lower && columns_[change.detail].harm &&
               change.a !=
                   (change.kind == Change::Kind::add ? 0 : get(change.row, change.detail))) {
        on_harm(change.row, 0);
    }
}

// The others who fight in the same ranks as this row.
template <class Visit>
void Board::each_in_ranks(int row, const Visit& visit) {
    if (get(row, slot::columns) * get(row, slot::lines) <= 1 || is(row, slot::routed)) {
        return;
    }
    const Rows parts = scenario_.parts_beside(row);
    for (int part = parts.first; part < parts.end; ++part) {
        if (part != row && get(part, slot::ensign) == get(row, slot::ensign)) {
            visit(part);
        }
    }
}

void Board::relay(int ensign, std::span<const int> slots) {
    if (row_in(ensign, slot::ensign) != ensign) {
        return;
    }
    const int aim = row_in(ensign, slot::aim);
    each_in_ranks(ensign, [&](int part) {
        for (const int slot : slots) {
            const bool is_its_own = slot == slot::aim && scenario_.unit_rows().holds(aim);
            set(part, slot, is_its_own ? field_->part_facing(part, aim) : get(ensign, slot));
        }
    });
}

void Board::notice(int row) {
    if (scenario_.unit_rows().holds(row)) {
        field_->notice(row);
        news.unsettled = news.disordered = true;
        ++field_version_;
    }
}

void Board::apply(const Change& change) {
    const auto& [kind, row, detail, a, b, c, by] = change;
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
            return place(row, {a, b});
        case Change::Kind::join:
            return join(row, detail, a != 0);
        case Change::Kind::effect:
            return add_effect({row, detail, static_cast<int>(a), b, c});
        case Change::Kind::detach:
            return detach(row, a, detail);
    }
}

void Board::overwrite(int row, int slot, double value) {
    if (!columns_[slot].rows.holds(row) || !std::isfinite(value)) [[unlikely]] {
        refuse_change(scenario_, row, slot);
    }
    poke(row, slot, value + 0.0);
    news.stirred = news.stirred || columns_[slot].harm;
    if (!stands_alone(slot)) {
        spread(row, slot, value + 0.0);
    }
}

// To the other cells that go with it.
void Board::spread(int row, int slot, double value) {
    if (slot == slot::leader) {
        poke(row, slot::commander, value);
    } else if (slot != slot::holder) {
        each_in_ranks(row, [&](int part) { poke(part, slot, value); });
        notice(row);
    }
    if (slot == slot::inside && value != 0 && scenario_.unit_rows().holds(row)) {
        place(row, position(static_cast<int>(value)));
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
    news.stirred = true;
    if (taken == standing) {
        news.unsettled = true;
        news.unsettled_rows.push_back(row);
    }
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
    if (is(row, slot::withdrawn) != (status == Status::withdrawn)) {
        poke(row, slot::withdrawn, status == Status::withdrawn ? 1 : 0);
    }
    news.unjudged = true;
    news.unsettled_rows.push_back(row);
    notice(row);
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
    news.unjudged = true;
    news.unsettled_rows.push_back(hero);
    notice(hero);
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
    const double seniority = get(spare, slot::seniority);
    std::copy_n(cells_of(row), stride_, cells_of(spare));
    poke(spare, slot::seniority, seniority);
    poke(spare, slot::ensign, spare);
    poke(spare, slot::place, 0);
    poke(spare, slot::columns, 1);
    poke(spare, slot::lines, 1);
    for (const int tally : {slot::count, slot::standing}) {
        poke(spare, tally, men);
        poke(row, tally, get(row, tally) - men);
    }
    poke(spare, slot::wounded, 0);
    poke(spare, slot::dead, 0);
    if (scenario_.unit_rows().holds(actor)) {
        poke(actor, slot::aim, spare);
    }
    notice(spare);
}

void Board::place(int row, Point to) {
    const Point shift = to - position(row);
    each_in_ranks(row, [&](int part) { relocate(part, position(part) + shift); });
    relocate(row, to);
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
    if (const Ground& ground = scenario_.ground; !ground.patches().empty()) {
        const Patch* patch = ground.patch_at(to - ground.half());
        poke(row, slot::terrain, patch != nullptr ? patch->row : 0);
    }
    news.stirred = true;
    notice(row);
    if (is(row, slot::hero)) {
        return;
    }
    const Rows followers = scenario_.footprint(row).is_structure
                               ? scenario_.unit_rows()
                               : scenario_.hero_rows[side_of(row)];
    for (int other = followers.first; other < followers.end; ++other) {
        if (row_in(other, slot::with) == row || row_in(other, slot::inside) == row) {
            relocate(other, to);
        }
    }
}

}  // namespace muster
