#include "formations.hpp"

#include <span>

#include "index.hpp"

namespace zoroaster {
namespace {

// The enemy across an edge of a square, if there is one.
Unit enemy_across(const SquareIndex& index, Square square, Heading edge, Unit side) {
    const auto piece = index.piece_at(step(square, edge));
    return piece && piece->fighting && piece->side != side ? piece->unit : Unit::nobody;
}

bool forms_up(const Field& field, const Piece& piece) {
    return piece.fighting && field.is(piece.unit, field.names.troops);
}

// Everything connected with one piece. Each is struck off the list of those still to be placed.
std::vector<Piece> gather(const Field& field, const Piece& first, std::vector<bool>& placed) {
    const SquareIndex index(field);
    std::vector<Piece> members{first};
    placed[static_cast<std::size_t>(first.unit)] = true;
    for (std::size_t next = 0; next < members.size(); ++next) {
        const Square square = members[next].square;
        for (const Piece& other : index.pieces_in(Area{square, square}.widened(1))) {
            const auto row = static_cast<std::size_t>(other.unit);
            if (!placed[row] && other.side == first.side && forms_up(field, other)) {
                placed[row] = true;
                members.push_back(other);
            }
        }
    }
    return members;
}

double slowest_move(const Field& field, std::span<const Piece> members) {
    double slowest = 0;
    for (const Piece& member : members) {
        const double move = field.call.get(member.unit, field.names.move);
        if (move > 0 && (slowest == 0 || move < slowest)) {
            slowest = move;
        }
    }
    return slowest;
}

}  // namespace

void form_up(const Field& field) {
    std::vector<bool> placed(static_cast<std::size_t>(field.call.row_count()));
    int number = 0;
    for (const Piece& piece : field.pieces()) {
        if (placed[static_cast<std::size_t>(piece.unit)] || !forms_up(field, piece)) {
            continue;
        }
        const std::vector<Piece> members = gather(field, piece, placed);
        const double pace = slowest_move(field, members);
        ++number;
        for (const Piece& member : members) {
            field.call.set(member.unit, field.names.formation, number);
            field.call.set(member.unit, field.names.formation_move, pace);
        }
    }
    field.for_each_row([&](Unit unit) {
        const Unit structure = field.call.get<Unit>(unit, field.names.inside);
        if (structure != Unit::nobody && field.is(unit, field.names.troops)) {
            field.call.set(unit, field.names.formation,
                           field.call.get(structure, field.names.formation));
        }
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

Unit opponent(const Field& field, Unit unit, Unit preferred) {
    const SquareIndex index(field);
    const Pose pose = field.pose_of(field.host_of(unit));
    const Unit side = field.side_of(unit);
    const Unit wanted = preferred == Unit::nobody ? preferred : field.host_of(preferred);
    Unit first = Unit::nobody;
    for (const Heading edge : all_round(pose.heading)) {
        const Unit enemy = enemy_across(index, pose.square, edge, side);
        if (enemy != Unit::nobody && (wanted == Unit::nobody || enemy == wanted)) {
            return enemy;
        }
        first = first == Unit::nobody ? enemy : first;
    }
    return first;
}

int flankers(const Field& field, Unit unit) {
    const SquareIndex index(field);
    const Pose pose = field.pose_of(field.host_of(unit));
    const std::array flanks{left_of(pose.heading), right_of(pose.heading)};
    return static_cast<int>(std::ranges::count_if(flanks, [&](Heading edge) {
        return enemy_across(index, pose.square, edge, field.side_of(unit)) != Unit::nobody;
    }));
}

}  // namespace zoroaster
