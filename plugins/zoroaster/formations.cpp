#include "formations.hpp"

#include <span>

namespace zoroaster {
namespace {

// Everything connected with one unit. Each is struck off the list of those still to be placed.
muster::List<Unit> gather(const Field& field, Unit first, muster::List<bool>& placed) {
    muster::List<Unit> members({first}, field.call);
    placed[static_cast<std::size_t>(first)] = true;
    for (std::size_t next = 0; next < members.size(); ++next) {
        field.area_of(members[next]).widened(1).each([&](Square square) {
            const Unit other = field.occupant(square);
            if (const auto row = static_cast<std::size_t>(other);
                other != Unit::nobody && !placed[row] && !field.is_enemy(first, other) &&
                field.is(other, field.names.troops)) {
                placed[row] = true;
                members.push_back(other);
            }
        });
    }
    return members;
}

double slowest_move(const Field& field, std::span<const Unit> members) {
    double slowest = 0;
    for (const Unit member : members) {
        const double move = field.call.get(member, field.names.move);
        if (move > 0 && (slowest == 0 || move < slowest)) {
            slowest = move;
        }
    }
    return slowest;
}

}  // namespace

// A garrison, or a structure that shares a square, goes with whoever holds the square.
void form_up(const Field& field) {
    const Names& names = field.names;
    muster::List<bool> placed(static_cast<std::size_t>(field.call.row_count()), field.call);
    int number = 0;
    field.for_each_row([&](Unit unit) {
        if (placed[static_cast<std::size_t>(unit)] || !field.is(unit, names.troops) ||
            !field.is(unit, names.fighting)) {
            return;
        }
        const Unit holder = field.occupant(field.pose_of(unit).square);
        if (holder != Unit::nobody && !placed[static_cast<std::size_t>(holder)]) {
            const muster::List<Unit> members = gather(field, holder, placed);
            const double pace = slowest_move(field, members);
            ++number;
            for (const Unit member : members) {
                field.call.set(member, names.formation, number);
                field.call.set(member, names.formation_move, pace);
            }
        }
        field.call.set(unit, names.formation, field.call.get(holder, names.formation));
    });
}

bool passed_on(const Field& field, Unit unit, muster::Word order) {
    const Names& names = field.names;
    const double formation = field.call.get(unit, names.formation);
    Unit given = field.link(field.side_of(unit), names.last_ordered);
    for (int left = field.call.row_count(); given != Unit::nobody && left > 0; --left) {
        if (field.call.get<muster::Word>(given, names.command) == order &&
            field.call.get(given, names.formation) == formation) {
            return true;
        }
        given = field.link(given, names.ordered_before);
    }
    return false;
}

}  // namespace zoroaster
