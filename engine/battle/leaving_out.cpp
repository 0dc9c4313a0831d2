#include "battle/leaving_out.hpp"

#include <algorithm>

namespace muster {
namespace {

// Where each item of a list went when some were taken out.
class Renumbering {
public:
    template <class Item>
    Renumbering(std::vector<Item>& items, const std::vector<bool>& goes) {
        std::vector<Item> kept;
        for (std::size_t index = 0; index < items.size(); ++index) {
            now_.push_back(goes[index] ? -1 : static_cast<int>(kept.size()));
            if (!goes[index]) {
                kept.push_back(std::move(items[index]));
            }
        }
        items = std::move(kept);
    }

    // Each returns false if all that was meant has gone.
    bool follow(int& index) const { return index < 0 || (index = now_[index]) >= 0; }
    bool follow(std::vector<int>& indexes) const {
        const bool was_empty = indexes.empty();
        std::ranges::for_each(indexes, [&](int& index) { follow(index); });
        std::erase(indexes, -1);
        return was_empty || !indexes.empty();
    }

private:
    std::vector<int> now_;
};

void follow_orders(std::vector<OrderLine>& lines, const Renumbering& troops,
                   const Renumbering& places) {
    for (OrderLine& line : std::exchange(lines, {})) {
        if (troops.follow(line.targets) && troops.follow(line.troop_to_join) &&
            places.follow(line.place)) {
            lines.push_back(std::move(line));
        }
    }
}

// Those who stood with or inside one that goes stay on its ground.
void keep_their_ground(std::vector<Troop>& troops, const std::vector<bool>& goes) {
    for (const auto link : {&Troop::inside, &Troop::with}) {
        for (Troop& troop : troops) {
            if (const int host = troop.*link; host >= 0 && goes[host] && !troop.at) {
                troop.at = troops[host].at;
                troop.facing = troops[host].facing;
            }
        }
    }
}

void take_out(Battle& battle, const std::vector<bool>& troop_goes,
              const std::vector<bool>& place_goes) {
    keep_their_ground(battle.troops, troop_goes);
    const Renumbering troops(battle.troops, troop_goes);
    const Renumbering places(battle.places, place_goes);
    for (Troop& troop : battle.troops) {
        troops.follow(troop.inside);
        troops.follow(troop.leads);
        if (!troops.follow(troop.with) && !troop.leads.empty()) {
            troop.with = troop.leads.front();
        }
        follow_orders(troop.orders, troops, places);
    }
    for (Side& side : battle.sides) {
        if (!places.follow(side.goal)) {
            side.holds_goal = false;
            side.until.reset();
        }
        follow_orders(side.orders, troops, places);
    }
}

}  // namespace

void leave_out(Battle& battle, const Node& names) {
    std::vector<bool> troop_goes(battle.troops.size());
    std::vector<bool> place_goes(battle.places.size());
    for (const Node& name : names.as_list()) {
        Names known;
        const std::size_t before = battle.left_out.size();
        const auto consider = [&](const std::string& own, const std::string& group, auto goes) {
            known.push_back(own);
            if (same_key(own, name.as_text()) || same_key(group, name.text)) {
                goes = true;
                battle.left_out.insert(battle.left_out.end(), {own, group});
            }
        };
        for (std::size_t index = 0; index < battle.troops.size(); ++index) {
            consider(battle.troops[index].name, battle.troops[index].group, troop_goes[index]);
        }
        for (std::size_t index = 0; index < battle.places.size(); ++index) {
            consider(battle.places[index].name, battle.places[index].name, place_goes[index]);
        }
        if (battle.left_out.size() == before) {
            if (name.text.find('.') == std::string::npos) {
                fail(name.where, "{} (a modifier is written GROUP.NAME)",
                     unknown("unit, hero or place", name.text, known));
            }
            battle.lifted.push_back(name);
        }
    }
    take_out(battle, troop_goes, place_goes);
    for (int side = 0; side < 2; ++side) {
        if (std::ranges::count(battle.troops, side, &Troop::side) == 0) {
            fail(names.as_list().back().where, "this leaves {} with nobody",
                 battle.sides[side].name);
        }
    }
}

}  // namespace muster
