#include "wounds.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>

namespace borigon {

Wounds::Wounds(const muster::Loader& load)
    : die_(load.dice(1, load.option<int>("die_sides"))),
      bands_{muster::Word::none, load.word("pain"), load.word("walking"),
             load.word("incapacitated"), load.word("dead")} {
    const muster::Table locations = load.table("locations");
    for (int line = 0; line < load.size(locations); ++line) {
        locations_.push_back(load.cell<muster::Word>(locations, line));
        if (line > 0) {
            lowest_faces_.push_back(load.key(locations, line));
        }
    }

    const muster::Table wounds = load.table("wounds");
    for (const char* location : {"limb", "joint", "thorax", "head"}) {
        const muster::Column column = load.column(wounds, location);
        for (int line = 0; line < load.size(wounds); ++line) {
            const double least_damage = load.cell(wounds, line, column);
            if (least_damage > 0) {  // An empty cell is a wound that this location cannot take.
                thresholds_.push_back(
                    {load.word(location), load.key<muster::Word>(wounds, line), least_damage});
            }
        }
    }
    std::ranges::stable_sort(thresholds_, {}, &Threshold::least_damage);
}

Wounds::Landing Wounds::locate(const muster::Call& call, Aim in) const {
    if (in.called != muster::Word::none) {
        return {in.called};
    }
    return {locations_.at(static_cast<std::size_t>(call.band(die_, lowest_faces_)))};
}

muster::Word Wounds::wound_from(Blow in) const {
    muster::Word worst = muster::Word::none;
    for (const Threshold& threshold : thresholds_) {
        if (threshold.least_damage > in.damage) {
            break;
        }
        if (threshold.location == in.location) {
            worst = threshold.wound;
        }
    }
    return worst;
}

Wounds::Shares Wounds::share_out(Volley volley) const {
    const auto [word, hits, men, already_walking] = volley;
    const int struck = std::min(hits, men);
    Band band = band_named(word);
    if (struck <= 0 || band == Band::unhurt) {
        return {};
    }

    const int hits_each = hits / struck;
    for (int hit = 1; hit < hits_each && band < Band::incapacitated; ++hit) {
        band = static_cast<Band>(static_cast<int>(band) + 1);
    }

    const int fresh = std::clamp(men - already_walking, 0, struck);
    const int struck_again = band == Band::pain ? 0 : struck - fresh;
    const int newly_walking = band == Band::walking ? fresh : 0;
    const int pained = band == Band::pain ? struck : 0;
    const int killed = band == Band::dead ? struck : 0;
    const int incapacitated = struck - pained - newly_walking - killed;
    return {struck,
            hits_each,
            pained,
            newly_walking,
            incapacitated,
            killed,
            newly_walking - struck_again};
}

Wounds::Band Wounds::band_named(muster::Word word) const {
    const auto found = std::ranges::find(bands_, word);
    if (found == bands_.end()) {
        throw std::invalid_argument("a wound's band must be pain, walking, incapacitated or dead");
    }
    return static_cast<Band>(found - bands_.begin());
}

}  // namespace borigon
