#include "report/map.hpp"

#include <set>

namespace muster {
namespace {

using Spot = Canvas::Spot;

std::string sign_of_terrain(const std::string& kind, bool is_impassable) {
    static const std::map<std::string, std::string> signs{
        {"none", "="},  {"forest", "♣"}, {"hill", "^"},  {"river", "~"},
        {"rough", ":"}, {"cover", "#"},  {"water", "≈"}, {"cliff", "▲"}};
    const auto found = signs.find(kind);
    return found != signs.end() ? found->second : is_impassable ? "×" : "%";
}

std::string sign_of_structure(const std::string& kind) {
    static const std::map<std::string, std::string> signs{
        {"wall", "█"}, {"gate", "╬"}, {"tower", "Π"}, {"ram", "¤"}, {"ship", "◊"}};
    const auto found = signs.find(kind);
    return found == signs.end() ? "▓" : found->second;
}

std::string arrow_of(Point facing, bool flies) {
    static const Names walking{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    static const Names flying{"⇑", "⇗", "⇒", "⇘", "⇓", "⇙", "⇐", "⇖"};
    const auto eighth = std::lround(std::atan2(facing.x, facing.y) / std::atan(1.0));
    return (flies ? flying : walking)[(eighth + 8) % 8];
}

// The free spots under a box. If others have many of them, it is drawn just behind or beside them.
std::vector<Spot> room_for(const Canvas& canvas, const Box& box) {
    const Point back{-box.facing.x * canvas.grain().x, -box.facing.y * canvas.grain().y};
    const Point aside{canvas.grain().x, 0};
    std::vector<Spot> spots;
    for (const Point shift : {Point(), back, aside, aside * -1, back * 2, back * -1, back * 3}) {
        std::vector<Spot> free = canvas.under({box.at + shift, box.facing, box.front, box.depth});
        const std::size_t lost =
            std::erase_if(free, [&](Spot spot) { return !canvas.is_free(spot); });
        const bool is_enough = free.size() > lost;
        if (free.size() > spots.size()) {
            spots = std::move(free);
        }
        if (is_enough) {
            break;
        }
    }
    // The middle of the front comes last.
    std::ranges::stable_sort(spots, std::greater(),
                             [&](Spot spot) { return (canvas.centre_of(spot) - box.at).length(); });
    return spots;
}

// A sign goes on its owner if that leaves enough of the owner to be seen, and otherwise behind.
void add_sign(Canvas& canvas, std::vector<Spot>& spots, const Box& owner, const Cell& sign) {
    if (spots.size() > 1) {
        canvas.take(spots.back(), sign);
        spots.pop_back();
    } else if (const auto behind =
                   room_for(canvas, {owner.at - owner.facing * owner.depth, owner.facing});
               !behind.empty()) {
        canvas.take(behind.back(), sign);
    }
}

bool has_a_host(const Formation& formation) {
    return formation.is_fighting() &&
           (formation.first.joined || formation.first.inside != row::nobody);
}

}  // namespace

Map::Map(const Scenario& scenario) : scenario_(scenario) {
    std::array<int, 2> used{};
    for (const Troop& troop : scenario.battle.troops) {
        const char first = troop.side == 0 ? 'A' : 'a';
        letters_.emplace_back(
            1, troop.with >= 0 ? '@' : static_cast<char>(first + used[troop.side]++ % 26));
    }
}

// Ground that can be crossed is stippled, so that troops stand out from it.
void Map::draw_ground(Canvas& canvas) const {
    for (const Spot spot : canvas.under(Box::covering({{}, scenario_.field}))) {
        canvas.paint(spot, {spot.column % 4 == 0 && spot.line % 2 == 0 ? "·" : " ", Tone::faint});
    }
    const Ground& ground = scenario_.ground;
    for (auto patch = ground.patches().rbegin(); patch != ground.patches().rend(); ++patch) {
        const std::string& kind = scenario_.values.spelling(patch->kind);
        const std::string sign = sign_of_terrain(kind, patch->blocks(false));
        const Spots spots = canvas.under(
            Box::covering({patch->area.low + ground.half(), patch->area.high + ground.half()}));
        const bool is_solid =
            patch->blocks(false) || patch->is_open || kind == "river" || spots.size() < 8;
        const int every = is_solid ? 1 : spots.size() < 100 ? 2 : 4;
        for (const Spot spot : spots) {
            const bool is_marked = (spot.column + spot.line * every / 2) % every == 0;
            canvas.paint(spot, {is_marked ? sign : " ", Tone::faint});
        }
    }
    for (const Patch& patch : ground.patches()) {
        if (patch.blocks(false)) {
            draw_narrow_ways(canvas, patch);
        }
    }
}

// A way between two barriers is shown even if it is narrower than a character.
void Map::draw_narrow_ways(Canvas& canvas, const Patch& barrier) const {
    const Ground& ground = scenario_.ground;
    const auto is_barred = [&](Point point) {
        const Patch* patch = ground.patch_at(point - ground.half());
        return patch != nullptr && patch->blocks(false);
    };
    const Point edge = barrier.area.high + ground.half();
    const Point grain = canvas.grain();
    for (const Spot spot : canvas.under(Box::covering({barrier.area.low + ground.half(), edge}))) {
        const Point centre = canvas.centre_of(spot);
        for (const auto& [from, step] : {std::pair(Point{edge.x, centre.y}, Point{grain.x, 0}),
                                         std::pair(Point{centre.x, edge.y}, Point{0, grain.y})}) {
            const Point way = from + step * (2 * touching / step.length());
            if ((from - centre).length() <= step.length() && !is_barred(way) &&
                is_barred(way + step)) {
                const Patch* patch = ground.patch_at(way - ground.half());
                canvas.paint(canvas.spot_of(way),
                             {patch != nullptr
                                  ? sign_of_terrain(scenario_.values.spelling(patch->kind), false)
                                  : " ",
                              Tone::faint});
            }
        }
    }
}

Map::Spots Map::draw_structure(Canvas& canvas, const Formation& structure) const {
    const Battle& battle = scenario_.battle;
    const std::string sign =
        sign_of_structure(battle.word(battle.troops[structure.troop], "structure"));
    const Spots spots = room_for(canvas, structure.box);
    for (const Spot spot : spots) {
        canvas.take(spot, {sign, tone_of_side(structure.side)});
    }
    // Letters would hide what a small one is.
    return spots.size() > 4 ? spots : Spots();
}

Map::Spots Map::draw_body(Canvas& canvas, const Formation& body) const {
    const Tone tone = tone_of_side(body.side);
    Spots spots = room_for(canvas, body.box);
    for (const Spot spot : spots) {
        canvas.take(spot, {letters_[body.troop], tone});
    }
    return spots;
}

void Map::draw_fugitives(Canvas& canvas, const std::vector<Formation>& formations) const {
    std::set<int> lettered;
    for (const Formation& formation : formations) {
        if (formation.first.status != Status::routed || !canvas.shows(formation.box)) {
            continue;
        }
        const Tone tone = tone_of_side(formation.side);
        const bool is_first = !lettered.contains(formation.troop);
        Spots spots = is_first ? room_for(canvas, formation.box) : canvas.under(formation.box);
        std::erase_if(spots, [&](Spot spot) { return !canvas.is_free(spot); });
        for (const Spot spot : spots) {
            canvas.take(spot, {"!", tone});
        }
        if (is_first && !spots.empty()) {
            lettered.insert(formation.troop);
            add_sign(canvas, spots, formation.box, {letters_[formation.troop], tone});
        }
    }
}

void Map::draw_formations(Canvas& canvas, const std::vector<Formation>& formations) const {
    std::vector<std::pair<const Formation*, Spots>> drawn;
    for (const Formation& formation : formations) {
        if (formation.is_fighting() && !has_a_host(formation) && canvas.shows(formation.box)) {
            drawn.emplace_back(&formation, Spots());
        }
    }
    // Where two would share a character: gates and engines, then walls, flyers, and the rest.
    std::ranges::stable_sort(drawn, {}, [&](const auto& each) {
        const Footprint& footprint = scenario_.footprint(each.first->first.row);
        return footprint.is_structure ? std::pair(0, each.first->box.front)
                                      : std::pair(footprint.flies ? 1 : 2, 0.0);
    });
    for (auto& [formation, spots] : drawn) {
        spots = scenario_.footprint(formation->first.row).is_structure
                    ? draw_structure(canvas, *formation)
                    : draw_body(canvas, *formation);
    }
    for (auto& [formation, spots] : drawn) {
        const Footprint& footprint = scenario_.footprint(formation->first.row);
        const Cell sign{footprint.is_structure ? letters_[formation->troop]
                        : formation->first.hidden
                            ? "?"
                            : arrow_of(formation->box.facing, footprint.flies),
                        tone_of_side(formation->side)};
        if (const Spot beside = spots.empty() ? Spot() : Spot{spots[0].column + 1, spots[0].line};
            spots.size() == 1 && canvas.is_free(beside)) {
            canvas.take(beside, sign);
        } else {
            add_sign(canvas, spots, formation->box, sign);
        }
    }
    for (const Formation& guest : formations) {
        if (!has_a_host(guest) || drawn.empty() || !canvas.shows(guest.box)) {
            continue;
        }
        auto& [host, spots] = *std::ranges::min_element(drawn, {}, [&](const auto& each) {
            return std::pair(
                each.first->side != guest.side,
                (each.first->box.nearest(guest.box.centre()) - guest.box.centre()).length());
        });
        add_sign(canvas, spots, host->box, {letters_[guest.troop], tone_of_side(guest.side)});
    }
}

Drawing Map::draw(const Frame& frame) const {
    const std::vector<Formation> formations = formations_of(scenario_, frame);
    Canvas canvas(ground_in_view(scenario_, frame, formations), scenario_.field,
                  scenario_.rules.square);
    draw_ground(canvas);
    std::set<std::string> beyond;
    for (const Formation& formation : formations) {
        if (formation.first.status == Status::destroyed) {
            for (const Spot spot : canvas.under(formation.box)) {
                canvas.paint(spot, {"░", Tone::faint});
            }
        } else if (formation.is_fighting() && !formation.first.joined &&
                   !canvas.shows(formation.box)) {
            beyond.insert(letters_[formation.troop]);
        }
    }
    draw_formations(canvas, formations);
    draw_fugitives(canvas, formations);
    for (std::size_t index = 0; index < frame.holders.size(); ++index) {
        const Place& place = scenario_.battle.places[index];
        if (const Box at{place.centre}; place.kind == Place::Kind::objective && canvas.shows(at)) {
            Spots none;
            add_sign(canvas, none, at, {"*", tone_of_side(frame.holders[index])});
        }
    }
    Drawing drawing = canvas.finish();
    if (!beyond.empty()) {
        drawing.lines.back().emplace_back(
            "; out of view: " + join(Names(beyond.begin(), beyond.end()), " "), Tone::faint);
    }
    return drawing;
}

Names Map::signs_in_use() const {
    const Battle& battle = scenario_.battle;
    Names signs{"! routed"};
    const auto add = [&](bool is_used, const std::string& sign) {
        if (is_used && std::ranges::count(signs, sign) == 0) {
            signs.push_back(sign);
        }
    };
    for (std::size_t index = 0; index < battle.troops.size(); ++index) {
        const Troop& troop = battle.troops[index];
        const std::string& kind = battle.word(troop, "structure");
        add(troop.hidden, "? hidden");
        add(troop.with >= 0, "@ a hero");
        add(scenario_.footprint(scenario_.parts[index].first).flies, "⇑ flying");
        add(battle.is_structure(troop), sign_of_structure(kind) + " " + kind);
    }
    add(std::ranges::any_of(battle.troops,
                            [&](const Troop& troop) { return battle.is_structure(troop); }),
        "░ ruins");
    for (const Patch& patch : scenario_.ground.patches()) {
        const std::string& kind = scenario_.values.spelling(patch.kind);
        add(true, sign_of_terrain(kind, patch.blocks(false)) + " " +
                      (patch.is_open ? "a bridge or open way" : kind));
    }
    for (const Place& place : battle.places) {
        add(place.kind == Place::Kind::objective, "* " + place.name);
    }
    return signs;
}

Lines Map::key() const {
    const Battle& battle = scenario_.battle;
    Lines key;
    for (int side = 0; side < 2; ++side) {
        Names units;
        for (std::size_t index = 0; index < battle.troops.size(); ++index) {
            if (const Troop& troop = battle.troops[index]; troop.side == side && troop.with < 0) {
                units.push_back(letters_[index] + " " + troop.name +
                                (troop.inside >= 0 ? " (in " + letters_[troop.inside] + ")" : ""));
            }
        }
        key.lines.push_back(
            {battle.sides[side].name + ": " + join(units, ", "), tone_of_side(side)});
    }
    key.lines.push_back(
        {fmt::format(
             "North is up. A unit's letter fills its ground, and an arrow is its front; {}.",
             join(signs_in_use(), "; ")),
         Tone::faint});
    return key;
}

}  // namespace muster
