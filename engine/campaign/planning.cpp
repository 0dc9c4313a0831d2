#include "campaign/planning.hpp"

#include "battle/likeness.hpp"
#include "battle/roster.hpp"
#include "campaign/camp.hpp"
#include "input/yaml.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace muster {
namespace {

// By the index of a member or of a troop, its name in the new battle.
using NewNames = std::map<int, std::string>;

void write_tie(Node& entry, const char* key, const std::vector<int>& units, const NewNames& names) {
    Node list = Node::list();
    for (const int unit : units) {
        if (names.contains(unit)) {
            list.items.push_back(Node::of_text(names.at(unit)));
        }
    }
    if (!list.items.empty()) {
        entry.set(key, list.items.size() == 1 ? list.items.front() : list);
    }
}

class Planner {
public:
    Planner(const Campaign& campaign, const Library& library)
        : campaign_(campaign), armies_(campaign.armies()), library_(library) {}

    Node battle(const Plan& plan) {
        Question question(library_, Node::map(), {}, {});
        campaign_.put_under_its_rules(question);
        battle_ = std::move(question.document);
        std::erase_if(battle_.items,
                      [](const Node& part) { return !part.is_scalar() && part.items.empty(); });
        Node sides = Node::list();
        for (const PlannedSide& side : plan.sides) {
            sides.items.push_back(!side.members.empty()    ? side_of_members(side)
                                  : side.battle != nullptr ? side_of_battle(side)
                                  : !side.types.empty()    ? side_of_types(side)
                                                           : side_of_members(side));
        }
        Node whole = parse_yaml("{muster: 1, kind: battle}", "battle");
        whole.set("name",
                  Node::of_text(!plan.name.empty() ? plan.name
                                                   : sides.items[0].text_of("name") + " against " +
                                                         sides.items[1].text_of("name")));
        whole.overlay(battle_);
        whole.branch("field").set("gap", Node::of_number(plan.gap));
        whole.set("sides", std::move(sides));
        return whole;
    }

private:
    // His wounds are left to the campaign, which knows them on the day of the battle.
    Node entry_of(Member member, const std::string& name, double men) {
        member.condition = {};
        const Node runs = stats_by_count(member.stats);
        const bool stats_fit = runs.items.size() == 1 && member.stats.front().stated_for == men;
        if (stats_fit) {
            member.stats.clear();
        }
        Node entry = entry_for(member, name, men, Node(), battle_);
        if (stats_fit) {
            entry.set("stats", *runs.items.front().find("stats"));
        }
        return entry;
    }

    std::vector<int> marching(const PlannedSide& side, int faction) const {
        std::vector<int> chosen;
        for (const std::string& name : side.members) {
            const int member = armies_.require(Node::scalar(name, side.name.where));
            if (armies_[member].standing() == 0) {
                fail(side.name.where, "{} has nobody fit to fight", in_quotes(name));
            }
            chosen.push_back(member);
        }
        const Battle& camp = campaign_.encamped();
        const std::vector<int> members = members_in_camp(armies_, camp);
        for (std::size_t troop = 0; side.members.empty() && troop < members.size(); ++troop) {
            const int member = members[troop];
            if (member >= 0 && armies_[member].faction == faction &&
                armies_[member].standing() > 0 && !stays_at_home(camp, camp.troops[troop])) {
                chosen.push_back(member);
            }
        }
        if (chosen.empty()) {
            fail(side.name.where, "{} has nobody fit to fight; rest or recruit first",
                 side.name.text);
        }
        return chosen;
    }

    Node side_of_members(const PlannedSide& planned) {
        const int faction = armies_.require_faction(planned.name);
        const std::vector<int> members = marching(planned, faction);
        NewNames names;
        for (const int member : members) {
            if (!fielded_.insert(member).second) {
                fail(planned.name.where, "{} can take the field only once",
                     in_quotes(armies_.label(member)));
            }
            // An ally is known by its faction.
            names[member] = armies_[member].faction == faction
                                ? armies_.label(member)
                                : armies_.in_full(armies_[member].name, armies_[member].faction);
        }
        Node side = side_named(armies_.factions()[faction].name);
        if (const Node& stats = armies_.factions()[faction].stats; !stats.is_null()) {
            side.set("stats", stats);
        }
        int general = -1;
        for (const int member : members) {
            if (armies_[member].general && (general < 0 || armies_[member].faction == faction)) {
                general = member;
            }
        }
        for (const int index : members) {
            const Member& member = armies_[index];
            Node entry = entry_of(member, names[index], member.standing());
            write_tie(entry, "leads", member.leads, names);
            write_tie(entry, "with", {member.with}, names);
            add(side, std::move(entry), member.hero, index == general);
        }
        return side;
    }

    Node side_of_battle(const PlannedSide& planned) {
        const Battle& from = *planned.battle;
        const int index = planned.name.as_choice({from.sides[0].name, from.sides[1].name}, "side");
        borrow_words(from.document);
        Node side = side_of_strangers(from.sides[index].name);
        if (const Node* stats = from.document.find("sides")->items[index].find("stats")) {
            side.set("stats", *stats);
        }
        NewNames names;
        for (int troop = 0; troop < std::ssize(from.troops); ++troop) {
            if (from.troops[troop].side == index) {
                names[troop] = name_for_stranger(from.troops[troop].name, side);
            }
        }
        for (const auto& [number, name] : names) {
            const Troop& troop = from.troops[number];
            Node entry = stranger({troop.entry, troop.stats}, name, troop.count, troop.hero);
            if (const Node* starts = troop.entry.find("starts")) {
                entry.set("starts", *starts);
            }
            write_tie(entry, "inside", {troop.inside}, names);
            troop.leads.empty() ? write_tie(entry, "with", {troop.with}, names)
                                : write_tie(entry, "leads", troop.leads, names);
            add(side, std::move(entry), troop.hero, troop.general);
        }
        return side;
    }

    Node side_of_types(const PlannedSide& planned) {
        const Location where = Location::of("--troops");
        Node side = side_of_strangers(planned.name.as_name());
        Likeness likeness(armies_.troops, library_);
        for (const std::string& given : planned.types) {
            const std::size_t sign = given.rfind('=');
            if (sign == std::string::npos || sign == 0) {
                fail(where, "write TYPE=COUNT, and not {}", in_quotes(given));
            }
            std::string name = given.substr(0, sign);
            Node entry = Node::map(where);
            entry.set("like", Node::scalar(name, where));
            const double men =
                Node::scalar(given.substr(sign + 1), where).as_number({1, limits::men, true});
            std::ranges::replace(name, '-', ' ');
            name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
            add(side, stranger(likeness.resolve(entry), name_for_stranger(name, side), men, false),
                false, false);
        }
        Node borrowed = Node::map();
        likeness.keep_borrowed_in(borrowed);
        borrow_words(borrowed);
        return side;
    }

    void borrow_words(const Node& document) {
        if (const Node* words = document.find("words")) {
            Node roster = Node::map();
            roster.set("words", *words);
            absorb(battle_, roster);
        }
    }

    Node stranger(Resolved resolved, const std::string& name, double men, bool is_hero) {
        for (Stat& stat : resolved.stats) {
            stat.stated_for = is_hero || stat.stated_for == 0 ? men : stat.stated_for;
        }
        return entry_of({.hero = is_hero,
                         .description = description_in(std::move(resolved.entry)),
                         .stats = std::move(resolved.stats)},
                        name, men);
    }

    static Node side_named(const std::string& name) {
        Node side = Node::map();
        side.set("name", Node::of_text(name));
        return side;
    }

    // A faction's name would call up that faction, and a member's that member.
    Node side_of_strangers(const std::string& wanted) const {
        std::string name = wanted;
        for (int number = 2; armies_.find_faction(name) >= 0; ++number) {
            name = fmt::format("{} {}", wanted, number);
        }
        return side_named(name);
    }

    std::string name_for_stranger(const std::string& wanted, const Node& side) {
        const std::string stem = armies_.find(wanted) < 0
                                     ? wanted
                                     : fmt::format("{} ({})", wanted, side.text_of("name"));
        std::string name = stem;
        for (int number = 2; armies_.find(name) >= 0 || !strangers_.insert(fold_name(name)).second;
             ++number) {
            name = fmt::format("{} {}", stem, number);
        }
        return name;
    }

    static void add(Node& side, Node entry, bool is_hero, bool is_general) {
        if (is_general) {
            entry.set("general", Node::scalar("true"));
        }
        side.append(is_hero ? "heroes" : "units", std::move(entry));
    }

    const Campaign& campaign_;
    const Armies& armies_;
    const Library& library_;
    Node battle_;
    std::set<int> fielded_;
    std::set<std::string> strangers_;
};

}  // namespace

Node planned_battle(const Campaign& campaign, const Plan& plan, const Library& library) {
    return Planner(campaign, library).battle(plan);
}

}  // namespace muster
