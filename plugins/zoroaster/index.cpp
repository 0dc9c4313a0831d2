#include "index.hpp"

namespace zoroaster {

SquareIndex::SquareIndex(const Field& field)
    : field_(field),
      first_bucket_(static_cast<int>(field.link(Unit::battle, field.names.first_bucket))),
      buckets_(field.call.get<int>(Unit::battle, field.names.buckets)) {}

void SquareIndex::rebuild(const Field& field) {
    constexpr int rows_of_a_small_battle = 10;
    if (field.call.row_count() <= rows_of_a_small_battle) {
        return;
    }
    Unit first = Unit::nobody;
    int buckets = 0;
    field.for_each_row([&](Unit unit) {
        if (!field.is_combatant(unit)) {
            return;
        }
        first = first == Unit::nobody ? unit : first;
        // The buckets are an unbroken run of rows.
        buckets += static_cast<int>(unit) == static_cast<int>(first) + buckets ? 1 : 0;
        for (const muster::Slot link :
             {field.names.bucket_head, field.names.next_in_bucket, field.names.filed_in}) {
            field.call.set(unit, link, Unit::nobody);
        }
    });
    field.call.set(Unit::battle, field.names.first_bucket, first);
    field.call.set(Unit::battle, field.names.buckets, buckets);

    const SquareIndex index(field);
    field.for_each_row([&](Unit unit) {
        // A garrison is filed too, because it holds the square from the moment its structure falls.
        if (field.link(unit, field.names.inside) != Unit::nobody || field.piece(unit)) {
            index.file(unit);
        }
    });
}

void SquareIndex::refile(Unit unit) const {
    if (buckets_ > 0) {
        unfile(unit);
        file(unit);
    }
}

// Those who have left the fight stay filed until the next rebuilding, so each is checked.
std::optional<Piece> SquareIndex::piece_at(Square square) const {
    if (buckets_ <= 0) {
        std::optional<Piece> found;
        field_.for_each_row([&](Unit unit) {
            if (!found && field_.is_combatant(unit) && field_.square_of(unit) == square) {
                found = field_.piece(unit);
            }
        });
        return found;
    }
    Unit unit = field_.link(bucket_of(square), field_.names.bucket_head);
    for (int left = buckets_; unit != Unit::nobody && left > 0; --left) {
        if (field_.square_of(unit) == square) {
            if (const auto piece = field_.piece(unit)) {
                return piece;
            }
        }
        unit = field_.link(unit, field_.names.next_in_bucket);
    }
    return std::nullopt;
}

std::vector<Piece> SquareIndex::pieces_in(const Area& area) const {
    std::vector<Piece> found;
    if (static_cast<double>(area.columns()) * area.rows() > buckets_) {
        found = field_.pieces();
        std::erase_if(found, [&](const Piece& piece) { return !area.contains(piece.square); });
        return found;
    }
    for (int row = area.low.row; row <= area.high.row; ++row) {
        for (int column = area.low.column; column <= area.high.column; ++column) {
            if (const auto piece = piece_at({column, row})) {
                found.push_back(*piece);
            }
        }
    }
    return found;
}

// A line of units, along either axis, falls into different buckets.
Unit SquareIndex::bucket_of(Square square) const {
    constexpr unsigned across = 7919;
    constexpr unsigned along = 104729;
    const unsigned hash =
        across * static_cast<unsigned>(square.column) + along * static_cast<unsigned>(square.row);
    return static_cast<Unit>(first_bucket_ +
                             static_cast<int>(hash % static_cast<unsigned>(buckets_)));
}

void SquareIndex::file(Unit unit) const {
    const Names& names = field_.names;
    const Unit bucket = bucket_of(field_.square_of(unit));
    field_.call.set(unit, names.next_in_bucket, field_.link(bucket, names.bucket_head));
    field_.call.set(unit, names.filed_in, bucket);
    field_.call.set(bucket, names.bucket_head, unit);
}

void SquareIndex::unfile(Unit unit) const {
    const Names& names = field_.names;
    Unit before = field_.link(unit, names.filed_in);
    muster::Slot link = names.bucket_head;
    for (int left = buckets_; before != Unit::nobody && left > 0; --left) {
        const Unit next = field_.link(before, link);
        if (next == unit) {
            field_.call.set(before, link, field_.link(unit, names.next_in_bucket));
            return;
        }
        before = next;
        link = names.next_in_bucket;
    }
}

}  // namespace zoroaster
