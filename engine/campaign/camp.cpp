#include "campaign/camp.hpp"

#include <algorithm>

namespace muster {
namespace {

Node encamp(const Armies& armies, int index, Node& camp) {
    const Member& member = armies[index];
    Node entry =
        entry_for(member, armies.label(index), member.count, member.condition.lasting, camp);
    if (member.standing() < member.count) {
        entry.branch("starts").set("wounded", Node::of_number(member.condition.wounded));
        entry.branch("starts").set("dead", Node::of_number(member.condition.dead));
    }
    if (member.condition.dead < member.count) {
        for (const int unit : member.leads) {
            entry.append("leads", Node::of_text(armies.label(unit)));
        }
        if (member.with >= 0) {
            entry.set("with", Node::of_text(armies.label(member.with)));
        }
    }
    return entry;
}

}  // namespace

Node camp_document(const Armies& armies, const Location& where) {
    Node camp = Node::map(where);
    camp.overlay(armies.troops);
    Node sides = Node::list(where);
    const std::vector<int> serving = armies.serving();
    for (int index = 0; index < 2; ++index) {
        Node side = Node::map(where);
        const bool has_a_faction = index < std::ssize(armies.factions());
        side.set("name", Node::of_text(has_a_faction ? armies.factions()[index].name
                                                     : fmt::format("(side {})", index + 1)));
        if (has_a_faction && !armies.factions()[index].stats.is_null()) {
            side.set("stats", armies.factions()[index].stats);
        }
        Node units = Node::list(where);
        Node heroes = Node::list(where);
        bool has_a_general = false;
        for (const int member : serving) {
            if (std::min(armies[member].faction, 1) == index) {
                Node& entry = (armies[member].hero ? heroes : units)
                                  .items.emplace_back(encamp(armies, member, camp));
                if (armies[member].general && !std::exchange(has_a_general, true)) {
                    entry.set("general", Node::scalar("true"));
                }
            }
        }
        if (units.items.empty() && heroes.items.empty()) {
            Node& stand_in = units.items.emplace_back(Node::map(where));
            stand_in.set("name", Node::of_text(fmt::format("(nobody {})", index + 1)));
            stand_in.set("count", Node::of_number(2));
        }
        side.set("units", std::move(units));
        side.set("heroes", std::move(heroes));
        sides.items.push_back(std::move(side));
    }
    camp.set("sides", std::move(sides));
    return camp;
}

std::vector<int> members_in_camp(const Armies& armies, const Battle& camp) {
    std::vector<int> members;
    for (const Troop& troop : camp.troops) {
        members.push_back(armies.find(troop.name));
    }
    return members;
}

bool stays_at_home(const Battle& camp, const Troop& troop) {
    return camp.is_structure(troop) && camp.described(troop, "structure", "speed") == 0;
}

}  // namespace muster
