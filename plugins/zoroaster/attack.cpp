#include "attack.hpp"

#include <cmath>

#include "field.hpp"

namespace zoroaster {
namespace {

constexpr int most_sides = 100;

}  // namespace

AttackDie::AttackDie(const muster::Loader& load)
    : sides_(static_cast<int>(
          std::clamp<double>(positive_number(load, "attack_die", "sides"), 1, most_sides))),
      always_misses_(positive_number(load, "attack_die", "always_misses")),
      always_hits_(positive_number(load, "attack_die", "always_hits")),
      die_(load.dice(1, sides_)) {}

// Asks only which number of hits the die gives, so exact odds follow few outcomes.
Hits AttackDie::attack_roll(const muster::Call& call, Attack attack) const {
    std::array<double, most_sides> faces;
    std::size_t bands = 0;
    double most_hits = 0;
    for (int face = 1; face <= sides_; ++face) {
        if (const double hits = hits_on(face, attack); hits > most_hits) {
            faces.at(bands++) = face;
            most_hits = hits;
        }
    }
    const auto band = static_cast<std::size_t>(call.band(die_, std::span(faces).first(bands)));
    return {band == 0 ? 0 : std::llround(hits_on(faces.at(band - 1), attack))};
}

double AttackDie::mean_hits(Attack attack) const {
    double hits = 0;
    for (int face = 1; face <= sides_; ++face) {
        hits += hits_on(face, attack);
    }
    return hits / sides_;
}

double AttackDie::hits_on(double face, const Attack& attack) const {
    const double face_needed = attack.armor_class - attack.bonus;
    if (face <= always_misses_ || (face < face_needed && face < always_hits_)) {
        return 0;
    }
    const double margin = std::max(0.0, face - face_needed);
    return 1 + (attack.margin_per_hit > 0 ? std::floor(margin / attack.margin_per_hit) : 0);
}

}  // namespace zoroaster
