#include "formations.hpp"

#include <span>
#include <utility>

namespace zoroaster {
namespace {

// The enemy across each edge of a unit's square: front, left, right and rear.
std::array<Unit, heading_count> enemies_round(const Field& field, Unit unit) {
    const Pose pose = field.pose_of(field.host_of(unit));
    const Unit side = field.side_of(unit);
    const auto edges = all_round(pose.heading);
    std::array<Unit, heading_count> found{};
    field.for_each_row([&](Unit other) {
        // Every unit asks this many times a turn, so most rows must be dismissed at one glance.
        if (!field.within_a_column(other, pose.square) || !field.is(other, field.names.fighting) ||
            field.side_of(other) == side) {
            return;
        }
        const Square square = field.square_of(other);
        if (steps_apart(pose.square, square) != 1 || !field.piece(other)) {
            return;
        }
        const auto edge = std::ranges::find(edges, pose.bearing(square)) - edges.begin();
        found.at(static_cast<std::size_t>(edge)) = other;
    });
    return found;
}

// Moves everything connected with the first piece to the front, and gives that part.
std::span<Piece> gather(std::span<Piece> pieces) {
    std::size_t size = 1;
    for (std::size_t member = 0; member < size; ++member) {
        for (std::size_t other = size; other < pieces.size(); ++other) {
            if (pieces[other].side == pieces[member].side &&
                squares_apart(pieces[other].square, pieces[member].square) <= 1) {
                std::swap(pieces[size++], pieces[other]);
            }
        }
    }
    return pieces.first(size);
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
    std::vector<Piece> pieces = field.pieces();
    std::erase_if(pieces, [&](const Piece& piece) {
        return !piece.fighting || !field.is(piece.unit, field.names.troops);
    });
    int number = 0;
    for (std::span<Piece> rest(pieces); !rest.empty();) {
        const std::span<Piece> members = gather(rest);
        const double pace = slowest_move(field, members);
        ++number;
        for (const Piece& member : members) {
            field.call.set(member.unit, field.names.formation, number);
            field.call.set(member.unit, field.names.formation_move, pace);
        }
        rest = rest.subspan(members.size());
    }
    field.for_each_row([&](Unit unit) {
        const Unit structure = field.call.get<Unit>(unit, field.names.inside);
        if (structure != Unit::nobody && field.is(unit, field.names.troops)) {
            field.call.set(unit, field.names.formation,
                           field.call.get(structure, field.names.formation));
        }
    });
}

Unit opponent(const Field& field, Unit unit, Unit preferred) {
    const auto enemies = enemies_round(field, unit);
    if (preferred != Unit::nobody) {
        const Unit host = field.host_of(preferred);
        if (std::ranges::find(enemies, host) != enemies.end()) {
            return host;
        }
    }
    const auto* const first =
        std::ranges::find_if(enemies, [](Unit enemy) { return enemy != Unit::nobody; });
    return first == enemies.end() ? Unit::nobody : *first;
}

int flankers(const Field& field, Unit unit) {
    const auto [front, left, right, rear] = enemies_round(field, unit);
    return (left == Unit::nobody ? 0 : 1) + (right == Unit::nobody ? 0 : 1);
}

}  // namespace zoroaster
