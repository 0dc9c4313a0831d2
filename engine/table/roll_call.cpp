#include "table/roll_call.hpp"

#include "battle/likeness.hpp"
#include "input/fields.hpp"

#include <algorithm>

namespace muster {
namespace {

void take_condition(Troop& troop, const Node& condition) {
    Diagnostics problems;
    Fields fields(condition, "a unit's condition", problems);
    troop.count = fields.number("count", troop.count, {1, troop.hero ? 1.0 : limits::men, true});
    troop.dead = fields.number("dead", 0, {0, troop.count});
    troop.wounded = std::min(troop.count - troop.dead,
                             fields.number("wounded", 0, {0, troop.count - troop.dead + 1e-5}));
    fields.with("lasting", [&](const Node& lasting) {
        std::ranges::move(read_stats(&lasting, troop.count), std::back_inserter(troop.stats));
    });
    fields.reject_unread();
    problems.throw_errors();
}

const Troop* namesake(const Battle& battle, const std::string& name) {
    const auto found = std::ranges::find(battle.troops, fold_name(name),
                                         [](const Troop& troop) { return fold_name(troop.name); });
    return found == battle.troops.end() ? nullptr : &*found;
}

bool is_absent(const Troop& troop) {
    return troop.wounded + troop.dead >= troop.count;
}

void enrol(Troop& troop, const Vocabulary& vocabulary, const Troop& known,
           const Vocabulary& its_vocabulary) {
    if (troop.hero != known.hero) {
        fail(troop.where, "{} is a {} in the campaign", in_quotes(troop.name),
             known.hero ? "hero" : "unit");
    }
    const auto respelt = [&](int kind, int word) {
        return find_key(vocabulary.kinds[kind].words, its_vocabulary.kinds[kind].words[word]);
    };
    for (int kind = 0; kind < vocabulary.kinds.size(); ++kind) {
        troop.words[kind] = respelt(kind, known.words[kind]);
    }
    troop.traits.clear();
    for (const int trait : known.traits) {
        troop.traits.push_back(respelt(vocabulary.kinds.index_of("traits"), trait));
    }
    troop.level = known.level;
    troop.shield = known.shield;
    // What the campaign states, its wounds above all, comes last and so counts.
    std::ranges::copy(known.stats, std::back_inserter(troop.stats));
    const double fit = floor_leniently(known.count - known.wounded - known.dead + 1e-5);
    troop.count = fit > 0 ? fit : known.count;
    troop.wounded = fit > 0 ? 0 : known.count - known.dead;
    troop.dead = fit > 0 ? 0 : known.dead;
}

// Nobody leads, joins or shelters in a unit that is not there.
void unlink_the_absent(Battle& battle) {
    const auto is_gone = [&](int other) { return other >= 0 && is_absent(battle.troops[other]); };
    std::array<bool, 2> has_anyone{};
    for (Troop& troop : battle.troops) {
        std::erase_if(troop.leads, [&](int unit) { return is_absent(troop) || is_gone(unit); });
        troop.with = !is_absent(troop) && !is_gone(troop.with) ? troop.with
                     : troop.leads.empty()                     ? -1
                                                               : troop.leads[0];
        troop.inside = is_gone(troop.inside) ? -1 : troop.inside;
        troop.general = troop.general && !is_absent(troop);
        has_anyone[troop.side] = has_anyone[troop.side] || !is_absent(troop);
    }
    for (int side = 0; side < 2; ++side) {
        if (!has_anyone[side]) {
            fail(battle.document.where, "{} has nobody fit to fight; rest or recruit first",
                 battle.sides[side].name);
        }
    }
}

// Release 1.0 saved the battle as it was written, and the roster beside it. The game's state holds
// only if the two are put together as they were then.
Battle with_its_saved_roster(Node battle, const RollCall& roll, const Library& library) {
    Battle camp = read_battle(roll.roster, {}, library);
    for (const Node& condition : roll.units.as_map()) {
        const Node name = Node::scalar(condition.key, condition.key_where);
        take_condition(camp.troops[camp.troops_named(name).front()], condition);
    }
    for (const Node& kind : camp.document.branch("words").as_map()) {
        battle.branch("words").branch(kind.key).overlay(kind);
    }
    Battle field = read_battle(std::move(battle), {}, library);
    for (Troop& troop : field.troops) {
        if (const Troop* known = namesake(camp, troop.name)) {
            enrol(troop, field.vocabulary, *known, camp.vocabulary);
        }
    }
    unlink_the_absent(field);
    return field;
}

}  // namespace

std::string RollCall::name_in_campaign(const std::string& unit) const {
    const Node* fielded = roster.find("fielded");
    if (fielded == nullptr) {
        return unit;
    }
    const auto found = std::ranges::find_if(fielded->items, [&](const Node& pair) {
        return pair.items.size() == 2 && pair.items[0].text == unit;
    });
    return found == fielded->items.end() ? "" : found->items[1].text;
}

std::vector<Node> RollCall::house_rules() const {
    const Node* held = roster.find("house_rules");
    return held != nullptr ? held->items : std::vector<Node>();
}

Battle in_the_field(Node battle, const RollCall& roll, const Library& library) {
    return roll.roster.find("sides") != nullptr
               ? with_its_saved_roster(std::move(battle), roll, library)
               : read_battle(std::move(battle), {}, library);
}

}  // namespace muster
