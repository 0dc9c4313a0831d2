#include "world/footprint.hpp"

#include "world/box.hpp"

namespace muster {
namespace {

constexpr double usual_ranks = 4;
// A handful of men stand this many abreast before they form a second rank.
constexpr double fewest_files = 5;

double ranks_for(double men) {
    return std::max(std::clamp(men / fewest_files, 1.0, usual_ranks),
                    std::sqrt(men) / fewest_files);
}

double sound_length(double metres) {
    return std::max(0.25, on_the_grain(metres / 4) * 4);
}

}  // namespace

Footprint::Footprint(const Battle& battle, const Troop& troop, int parts, double largest) {
    const auto number = [&](const char* kind, const char* which) {
        return battle.described(troop, kind, which);
    };
    const auto larger = [&](const char* which) {
        return std::max({0.25, number("build", which), number("mount", which)});
    };
    man = {larger("front"), larger("depth")};
    flies = number("mount", "flies") > 0 || std::ranges::any_of(troop.traits, [&](int trait) {
                return battle.vocabulary.kind("traits").number(trait, "flies") > 0;
            });
    is_structure = !troop.hero && battle.is_structure(troop);
    climbs = flies || (!is_structure && !battle.rides(troop));
    if (is_structure) {
        is_fixed = number("structure", "speed") <= 0;
        opens = number("structure", "opens") > 0;
        floats = number("structure", "floats") > 0;
        full = {sound_length(troop.front > 0 ? troop.front : number("structure", "front")),
                sound_length(number("structure", "depth"))};
        part_front = full.front / parts;
        return;
    }
    const double widest = battle.size ? std::min(battle.size->x, battle.size->y) : limits::metres;
    const auto ranks_of = [&](double men) {
        const double files = troop.front > 0
                                 ? troop.front / man.front
                                 : std::min(men / (troop.ranks > 0 ? troop.ranks : ranks_for(men)),
                                            widest / man.front);
        return men / std::clamp(files, 1.0, men);
    };
    // As if every part were full, so that a column is never gained but with a part.
    const auto columns_of = [&](int many) {
        return std::max(1.0,
                        std::round(many * std::min(1.0, usual_ranks / ranks_of(many * largest))));
    };
    const double ranks = ranks_of(troop.count);
    full.front = sound_length(troop.count / ranks * man.front);
    thinnest = std::clamp(ranks / 2, 1.0, usual_ranks);
    part_front = full.front / columns_of(parts);
    widens_with_its_last = parts > 1 && columns_of(parts) > columns_of(parts - 1);
    full = extent(troop.count, parts);
}

Extent Footprint::extent(double men, int parts) const {
    if (is_structure) {
        return {sound_length(part_front * parts), full.depth};
    }
    const double files = std::max(fewest_files, std::ceil(men / thinnest));
    const double front =
        sound_length(std::min({full.front, part_front * parts, files * man.front}));
    // Less a hair, since the front has been rounded.
    const double ranks = std::max(1.0, std::ceil(0.99 * men * man.front / front));
    return {front, sound_length(ranks * man.depth)};
}

int Footprint::columns(double front, int parts) const {
    return static_cast<int>(std::clamp(std::round(levelled(front / part_front)), 1.0, 1.0 * parts));
}

}  // namespace muster
