#include "compile/layout.hpp"

#include "field/deployment.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

const Names reserved_names{"actor", "target",    "it",     "nobody", "true", "false", "described",
                           "and",   "inherited", "stated", "or",     "not",  "else"};

std::string part_letters(int index) {
    const char last = static_cast<char>('A' + index % 26);
    return index < 26 ? std::string(1, last) : part_letters(index / 26 - 1) + last;
}

class Layout {
public:
    Layout(Scenario& scenario, const std::vector<Parts>& parts)
        : scenario_(scenario), battle_(scenario.battle), parts_(parts) {}

    void run() {
        number_rows();
        scenario_.initial = {};
        scenario_.initial.cells.resize(scenario_.rows.size() * scenario_.stride());
        scenario_.first_card.clear();
        for (const Deck& deck : scenario_.rules.decks) {
            auto& cells = scenario_.initial.cells;
            scenario_.first_card.push_back(static_cast<int>(cells.size()));
            cells.insert(cells.end(), deck.counts.begin(), deck.counts.end());
        }
        scenario_.footprints.clear();
        cell(row::battle, slot::ensign) = row::battle;
        for (std::size_t place = 0; place < battle_.places.size(); ++place) {
            fill_place(static_cast<int>(place));
        }
        for (int side = 0; side < 2; ++side) {
            fill_side(side);
        }
        for (std::size_t troop = 0; troop < battle_.troops.size(); ++troop) {
            fill_troop(static_cast<int>(troop));
        }
        deploy_on_field(scenario_, std::move(patches_));
    }

private:
    double& cell(int row, int slot) {
        return scenario_.initial.cells[row * scenario_.stride() + slot];
    }
    double& cell(int row, const std::string& name) {
        return cell(row, scenario_.slots.index_of(name));
    }

    void number_rows() {
        const auto troops = static_cast<int>(battle_.troops.size());
        const int others = troops + static_cast<int>(battle_.places.size());
        auto& rows = scenario_.rows;
        rows = {{"nobody", -1, others + 3, true},
                {"the battle", -1, others + 2, true},
                {battle_.sides[0].name, -1, others, true},
                {battle_.sides[1].name, -1, others + 1, true}};
        scenario_.parts.assign(troops, {});
        for (int side = 0; side < 2; ++side) {
            const int first = scenario_.row_count();
            number_troops(side, false);
            const int first_hero = scenario_.row_count();
            number_troops(side, true);
            scenario_.side_rows[side] = {first, scenario_.row_count()};
            scenario_.hero_rows[side] = {first_hero, scenario_.row_count()};
        }
        const int first_place = scenario_.row_count();
        for (const Place& place : battle_.places) {
            rows.push_back({place.name, -1, troops + scenario_.row_count() - first_place, true});
        }
        scenario_.place_rows = {first_place, scenario_.row_count()};
        if (rows.size() * scenario_.stride() > limits::state_values) {
            fail(battle_.document.where, "under {}, this battle's state has more than {} values",
                 scenario_.rules.name, format_count(limits::state_values));
        }
    }

    void number_troops(int side, bool heroes) {
        for (int index = 0; index < std::ssize(battle_.troops); ++index) {
            const Troop& troop = battle_.troops[index];
            if (troop.side != side || troop.hero != heroes) {
                continue;
            }
            const Parts& parts = parts_[index];
            const bool is_split = parts.size() > 1 && parts[1] > 0;
            scenario_.parts[index] = {scenario_.row_count(),
                                      scenario_.row_count() + static_cast<int>(parts.size())};
            for (int part = 0; part < std::ssize(parts); ++part) {
                const char* gap =
                    std::isdigit(static_cast<unsigned char>(troop.name.back())) ? "" : " ";
                const std::string name =
                    is_split || part > 0 ? troop.name + gap + part_letters(part) : troop.name;
                scenario_.rows.push_back(
                    {name, index, index, troop.count == 1 || battle_.is_structure(troop)});
            }
        }
    }

    // A word that a unit's own stats name, as a list of skills does, is known as well.
    const std::string& as_known(const WordKind& kind, int word,
                                const std::vector<Stat>& stats) const {
        return kind.words[kind.as_known(word, [&](const std::string& folded) {
            return scenario_.rules.known_words.contains(folded) ||
                   scenario_.rules.terrain.index_of_folded(folded) >= 0 ||
                   std::ranges::any_of(stats, [&](const Stat& stat) {
                       return find_key(scenario_.rules.layers, stat.ruleset) >= 0 &&
                              stat.value.find(folded) != nullptr;
                   });
        })];
    }

    void describe(int row, const WordKind& kind, int word, const std::vector<Stat>& stats = {}) {
        const int first = scenario_.slots.index_of("described." + kind.name);
        cell(row, first) = scenario_.values.word(as_known(kind, word, stats));
        std::ranges::copy(kind.values[word], &cell(row, first + 1));
    }

    void fill_place(int index) {
        const Place& place = battle_.places[index];
        const int row = scenario_.row_of_place(index);
        cell(row, slot::x) = place.centre.x;
        cell(row, slot::y) = place.centre.y;
        cell(row, slot::width) = place.size.x;
        cell(row, slot::depth) = place.size.y;
        cell(row, slot::grade) = place.grade;
        cell(row, slot::objective) = place.kind == Place::Kind::objective ? 1 : 0;
        if (place.kind != Place::Kind::terrain) {
            return;
        }
        const WordKind& terrain = battle_.vocabulary.kind("terrain");
        describe(row, terrain, place.terrain);
        const TerrainRule* rule =
            scenario_.rules.terrain.find(as_known(terrain, place.terrain, {}));
        const double pace = terrain.number(place.terrain, "pace");
        patches_.push_back({row,
                            cell(row, "described.terrain"),
                            {place.centre - place.size * 0.5, place.centre + place.size * 0.5},
                            rule != nullptr ? rule->pace.value_or(pace) : pace,
                            rule != nullptr && rule->climb ? place.grade / 100 : 0,
                            terrain.number(place.terrain, "deep") > 0,
                            place.terrain == 0});
    }

    void fill_side(int index) {
        const Side& side = battle_.sides[index];
        const int row = row::first_side + index;
        cell(row, slot::side) = cell(row, slot::ensign) = row;
        cell(row, slot::enemy) = row::first_side + 1 - index;
        if (side.goal >= 0) {
            cell(row, slot::goal) = scenario_.row_of_place(side.goal);
            cell(row, slot::holds_goal) = side.holds_goal ? 1 : 0;
        }
        if (side.holds_goal) {
            cell(scenario_.row_of_place(side.goal), slot::holder) = row;
        }
    }

    bool is_awaited(const Troop& troop) const {
        const int host = troop.with >= 0 ? troop.with : troop.inside;
        return troop.arrives || (troop.hero && host >= 0 && battle_.troops[host].arrives);
    }

    void describe(int row, const Troop& troop) {
        for (int kind = 0; kind < battle_.vocabulary.kinds.size(); ++kind) {
            if (battle_.vocabulary.kinds[kind].describes_troops()) {
                describe(row, battle_.vocabulary.kinds[kind], troop.words[kind], troop.stats);
            }
        }
        Collection traits;
        for (const int trait : troop.traits) {
            traits.emplace_back(
                scenario_.values.word(as_known(battle_.vocabulary.kind("traits"), trait, {})), 1);
        }
        cell(row, "described.traits") = scenario_.values.intern(std::move(traits));
        cell(row, "described.level") = troop.level;
        cell(row, "described.count") = troop.count;
        cell(row, "described.shield") = troop.shield ? 1 : 0;
    }

    void fill_troop(int index) {
        const Troop& troop = battle_.troops[index];
        const Parts& parts = parts_[index];
        const Rows rows = scenario_.parts[index];
        const auto first_row = [&](int other) {
            return other < 0 ? 0 : scenario_.parts[other].first;
        };
        double men_before = 0;
        // Losses are shared among the parts, in whole men if they are whole.
        const auto share = [&](double losses, double men) {
            const auto up_to = [&](double many) {
                const double exact = losses * many / troop.count;
                return losses == std::floor(losses) ? floor_leniently(exact) : exact;
            };
            return up_to(men_before + men) - up_to(men_before);
        };
        for (int row = rows.first; row < rows.end; ++row) {
            const double men = parts[row - rows.first];
            const double lost = share(troop.wounded + troop.dead, men);
            const Status status = men == 0            ? Status::spare
                                  : lost >= men       ? Status::destroyed
                                  : is_awaited(troop) ? Status::waiting
                                                      : Status::fighting;
            describe(row, troop);
            cell(row, slot::count) = men;
            cell(row, slot::dead) = std::min(lost, share(troop.dead, men));
            cell(row, slot::wounded) = lost - cell(row, slot::dead);
            cell(row, slot::standing) = men - lost;
            cell(row, slot::status) = static_cast<int>(status);
            cell(row, slot::fighting) = status == Status::fighting ? 1 : 0;
            cell(row, troop.hero ? slot::hero : slot::troops) = 1;
            cell(row, slot::parts) =
                static_cast<double>(std::ssize(parts) - std::ranges::count(parts, 0));
            cell(row, slot::whole) = rows.first;
            cell(row, slot::side) = row::first_side + troop.side;
            cell(row, slot::with) = first_row(troop.with);
            cell(row, slot::inside) = first_row(troop.inside);
            cell(row, slot::hidden) = troop.hidden ? 1 : 0;
            men_before += men;
        }
        for (const int unit : troop.leads) {
            for (int row = scenario_.parts[unit].first; row < scenario_.parts[unit].end; ++row) {
                cell(row, slot::leader) = cell(row, slot::commander) = rows.first;
            }
        }
        if (troop.general) {
            cell(row::first_side + troop.side, slot::general) = scenario_.generals[troop.side] =
                rows.first;
        }
        scenario_.footprints.emplace_back(
            battle_, troop, static_cast<int>(cell(rows.first, slot::parts)), parts[0]);
        scenario_.has_structures = scenario_.has_structures || battle_.is_structure(troop);
        scenario_.has_arrivals = scenario_.has_arrivals || troop.arrives;
    }

    Scenario& scenario_;
    const Battle& battle_;
    const std::vector<Parts>& parts_;
    std::vector<Patch> patches_;
};

}  // namespace

void declare_slots(Scenario& scenario) {
    Named<Slot>& slots = scenario.slots = builtin_slots();
    slots[slot::order].domain = scenario.rules.orders.names();
    slots.add({"engine.won", Type::boolean, Owner::side, Slot::Change::by_engine});
    scenario.battle.adopt_words(scenario.rules);
    slots.add({"described.level", Type::integer});
    slots.add({"described.count", Type::integer});
    slots.add({"described.shield", Type::boolean});
    for (const WordKind& kind : scenario.battle.vocabulary.kinds) {
        const std::string name = "described." + kind.name;
        Slot word{name, kind.name == "traits" ? Type::words : Type::word};
        word.domain = kind.words;
        slots.add(std::move(word));
        for (const std::string& number : kind.numbers) {
            slots.add({fmt::format("{}.{}", name, number)});
        }
    }
    scenario.first_attribute = slots.size();
    Diagnostics problems;
    for (const Attribute& attribute : scenario.rules.attributes) {
        if (find_key(reserved_names, attribute.name) >= 0 ||
            !slots.add({attribute.name, attribute.type, attribute.owner, Slot::Change::attribute,
                        attribute.harm, attribute.values, attribute.bookkeeping})) {
            problems.error(
                attribute.origin.where,
                in_quotes(attribute.name) + " is one of the engine's names; choose another");
        }
    }
    problems.throw_errors();
}

void lay_out(Scenario& scenario, const std::vector<Parts>& parts) {
    Layout(scenario, parts).run();
}

}  // namespace muster
