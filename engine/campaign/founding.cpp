#include "campaign/founding.hpp"

#include "battle/likeness.hpp"
#include "campaign/member.hpp"
#include "table/save.hpp"

#include <algorithm>

namespace muster {
namespace {

class Founder {
public:
    Founder(const Scenario& scenario, const Library& library)
        : battle_(scenario.battle),
          written_(self_contained(scenario)),
          likeness_(written_, library) {}

    Node roster() {
        Node roster = Node::map();
        for (const char* key : {"ruleset", "options", "words"}) {
            if (const Node* part = written_.find(key)) {
                roster.set(key, *part);
            }
        }
        for (const Node& type : list_in(written_, "types")) {
            Node kept = lasting_part_of(type);
            types_.items.push_back(std::move(kept));
        }
        Node sides = Node::list();
        for (const Node& side : list_in(written_, "sides")) {
            sides.items.push_back(faction_of(side));
        }
        if (!types_.items.empty()) {
            roster.set("types", types_);
        }
        roster.set("sides", std::move(sides));
        return roster;
    }

private:
    static std::span<const Node> list_in(const Node& owner, const char* key) {
        return owner.find(key) != nullptr ? owner.find(key)->as_list() : std::span<const Node>();
    }

    // Whether the entry, or any of its copies, is left out.
    bool has_a_gap(const Node& entry) const {
        const auto types = list_in(written_, "types");
        return std::ranges::none_of(types, [&](const Node& type) { return &type == &entry; }) &&
               find_key(battle_.left_out, entry.text_of("name")) >= 0;
    }

    // One who is left out stays as a type, for the sake of those who are like him.
    std::string type_for(const Node& model) {
        const auto types = list_in(written_, "types");
        std::string name = model.text_of("name");
        while (std::ranges::any_of(
            types, [&](const Node& type) { return same_key(type.text_of("name"), name); })) {
            name += " type";
        }
        if (find_key(made_types_, name) < 0) {
            made_types_.push_back(name);
            Node type = lasting_part_of(model);
            erase_personal_keys(type, false);
            Node& named = types_.items.emplace_back(Node::map());
            named.set("name", Node::of_text(name));
            named.overlay(type);
        }
        return name;
    }

    Node lasting_part_of(const Node& entry) {
        Node kept = entry;
        std::ranges::for_each(keys_of_the_field(),
                              [&](const std::string& key) { kept.erase(key); });
        const std::vector<const Node*> models =
            battle_.left_out.empty() ? std::vector<const Node*>() : likeness_.models_of(entry);
        if (!models.empty() && has_a_gap(*models.front())) {
            kept.set("like", Node::of_text(type_for(*models.front())));
        }
        return kept;
    }

    // The battle has worked out whom a hero is left with.
    void mend_ties(Node& entry, const Troop& hero) const {
        for (const auto& [key, units] :
             {std::pair("leads", hero.leads), std::pair("with", std::vector{hero.with})}) {
            if (std::ranges::none_of(list_in(entry, key), [&](const Node& name) {
                    return find_key(battle_.left_out, name.text) >= 0;
                })) {
                continue;
            }
            entry.erase(key);
            for (const int unit : units) {
                if (unit >= 0) {
                    const Node name = Node::of_text(battle_.troops[unit].name);
                    units.size() > 1 ? entry.append(key, name) : void(entry.set(key, name));
                }
            }
        }
    }

    // Copies of which some are left out are written one by one.
    void enrol(const Node& entry, Node& list) {
        const std::string name(trim(entry.text_of("name")));
        for (const Troop& troop : battle_.troops) {
            if (troop.name != name && troop.group != name) {
                continue;
            }
            Node& kept = list.items.emplace_back(lasting_part_of(entry));
            mend_ties(kept, troop);
            if (!has_a_gap(entry)) {
                return;
            }
            kept.erase("copies");
            kept.set("name", Node::of_text(troop.name));
        }
    }

    Node faction_of(const Node& side) {
        Node faction = side;
        faction.erase("wins");
        faction.erase("orders");
        for (const char* key : {"units", "heroes"}) {
            if (side.find(key) != nullptr) {
                Node& list = faction.set(key, Node::list());
                for (const Node& entry : list_in(side, key)) {
                    enrol(entry, list);
                }
            }
        }
        return faction;
    }

    const Battle& battle_;
    Node written_;
    Likeness likeness_;
    Node types_ = Node::list();
    Names made_types_;
};

}  // namespace

Node founding_roster(const Scenario& scenario, const Library& library) {
    return Founder(scenario, library).roster();
}

}  // namespace muster
