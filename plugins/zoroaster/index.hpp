// Who stands on a square, found without a search of the whole field.
//
// A plugin keeps nothing between calls, so the hash table lives in the engine's state. Each unit's
// row lends one bucket, and those who are filed in a bucket are chained through their own rows.
// A small battle has no buckets and is searched, which keeps its states few for exact odds.
#pragma once

#include "field.hpp"

namespace zoroaster {

class SquareIndex {
public:
    explicit SquareIndex(const Field& field);

    // Files every piece afresh. That takes in what the engine or the referee has moved.
    static void rebuild(const Field& field);

    // Follows a piece to the square that it now stands on.
    void refile(Unit unit) const;

    std::optional<Piece> piece_at(Square square) const;
    std::vector<Piece> pieces_in(const Area& area) const;

private:
    Unit bucket_of(Square square) const;
    void file(Unit unit) const;
    void unfile(Unit unit) const;

    const Field& field_;
    int first_bucket_;
    int buckets_;
};

}  // namespace zoroaster
