#include "rolls.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace borigon {
namespace {

constexpr std::size_t most_faces = 100;

// Rolls the die and gives its meaning, telling apart only neighbouring faces whose meanings differ.
template <class Meaning>
auto roll_for(const muster::Call& call, muster::Dice die, int sides, const Meaning& meaning) {
    std::array<double, most_faces> lowest_faces;
    lowest_faces[0] = 1;
    std::size_t bands = 1;
    for (int face = 2; face <= sides; ++face) {
        if (meaning(face) != meaning(face - 1)) {
            lowest_faces.at(bands++) = face;
        }
    }
    const int reached = call.band(die, {lowest_faces.data(), bands});
    return meaning(lowest_faces.at(static_cast<std::size_t>(reached - 1)));
}

}  // namespace

Rolls::Rolls(const muster::Loader& load)
    : sides_(load.option<int>("die_sides")), die_(load.dice(1, sides_)) {}

Rolls::Success Rolls::attempt(const muster::Call& call, Attempt in) const {
    return {in.level - call.roll(die_)};
}

Rolls::Margin Rolls::margin(const muster::Call& call, CappedAttempt in) const {
    return {roll_for(call, die_, sides_, [&](double face) {
        return std::max(0.0, std::min(in.level - face, in.most));
    })};
}

Rolls::Hits Rolls::repeats(const muster::Call& call, Hits in) const {
    return {roll_for(call, die_, sides_, [&](double percent) {
        return std::llround(static_cast<double>(in.hits) * percent / 100);
    })};
}

}  // namespace borigon
