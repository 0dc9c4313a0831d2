#include "campaign/calling_up.hpp"

#include "campaign/camp.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

// Of a side, for the factions that take the field whole.
constexpr const char* whole_key = "factions";

std::span<const Node> listed_in(const Node& side, const char* key) {
    return side.find(key) != nullptr ? side.find(key)->as_list() : std::span<const Node>();
}

// It says nothing of what the unit is, so it can only mean one of the roster's.
bool only_names(const Node& entry) {
    static const Names telling{"count", "like", "stats", "starts"};
    Node rest = description_in(entry);
    for (const char* key : {"about", "ranks", "front"}) {
        rest.erase(key);
    }
    return rest.items.empty() && std::ranges::none_of(telling, [&](const std::string& key) {
               return entry.find(key) != nullptr;
           });
}

void rename_in(Node& node, const Names& keys, const std::string& from, const std::string& to) {
    for (Node& item : node.items) {
        if (find_key(keys, item.key) < 0) {
            rename_in(item, keys, from, to);
            continue;
        }
        for (Node& name : item.is_list() ? std::span(item.items) : std::span(&item, 1)) {
            name.text = fold_name(name.text) == fold_name(from) ? to : name.text;
        }
    }
}

class Caller {
public:
    Caller(const Campaign& campaign, Node& battle)
        : armies_(campaign.armies()), sides_(battle.find("sides")->items) {
        side_of_.assign(armies_.factions().size(), -1);
        for (int side = 0; side < 2; ++side) {
            claim(armies_.find_faction(sides_[side].text_of("name")), side);
            for (const Node& name : listed_in(sides_[side], whole_key)) {
                claim(armies_.require_faction(name), side);
                whole_.insert(armies_.require_faction(name));
            }
            for (const bool is_hero : {false, true}) {
                for (const Node& entry : listed_in(sides_[side], is_hero ? "heroes" : "units")) {
                    write_out({entry, side, is_hero});
                }
            }
        }
        if (std::ranges::count(side_of_, -1) == std::ssize(side_of_)) {
            claim_by_the_units_named();
        }
        for (Called& called : called_) {
            called.member = member_meant(called);
            note_a_transfer(called);
            called.is_with_its_faction = called.member >= 0 && called.former_faction < 0 &&
                                         whole_.contains(armies_[called.member].faction);
        }
    }

    const std::vector<Called>& called() const { return called_; }
    int side_of_whole(int faction) const {
        return whole_.contains(faction) ? side_of_[faction] : -1;
    }

    std::vector<Called> finish(Diagnostics& problems) {
        std::set<int> seen;
        for (const Called& called : called_) {
            if (called.member < 0) {
                tell_of_stranger(called, problems);
            } else if (called.former_faction < 0 && !seen.insert(called.member).second) {
                problems.error(called.entry.where,
                               fmt::format("{} can take the field only once; \"campaign split\" "
                                           "makes two units of one",
                                           in_quotes(armies_.label(called.member))));
            }
        }
        tell_namesakes_apart();
        for (Node& side : sides_) {
            side.erase(whole_key);
        }
        return std::move(called_);
    }

private:
    void claim(int faction, int side) {
        if (faction >= 0 && std::exchange(side_of_[faction], side) == 1 - side) {
            fail(sides_[side].where, "{} cannot be on both sides",
                 armies_.factions()[faction].name);
        }
    }

    // Where the sides have names of their own, each faction is with the one that names most of it.
    void claim_by_the_units_named() {
        std::vector<std::array<int, 2>> named(side_of_.size());
        for (const Called& called : called_) {
            for (const int member : armies_.all_named(called.entry.text_of("name"))) {
                named[armies_[member].faction][called.side] += only_names(called.entry) ? 2 : 1;
            }
        }
        for (std::size_t faction = 0; faction < named.size(); ++faction) {
            side_of_[faction] = named[faction][1] > named[faction][0] ? 1 : 0;
        }
    }

    // The copies that an entry stands for, if the roster has them.
    Names copies_meant(const Node& entry) const {
        const std::string name(trim(entry.text_of("name")));
        Names names;
        if (const Node* copies = entry.find("copies")) {
            for (int copy = 1, last = static_cast<int>(copies->as_number({1, limits::units, true}));
                 copy <= last && last > 1; ++copy) {
                names.push_back(fmt::format("{} {}", name, copy));
            }
        } else if (only_names(entry) && armies_.find(name) < 0) {
            for (const Member& member : armies_.members()) {
                if (!member.copy_of.empty() && same_key(member.copy_of, name)) {
                    names.push_back(member.name);
                }
            }
        }
        const bool any_enrolled = std::ranges::any_of(
            names, [&](const std::string& each) { return armies_.find(each) >= 0; });
        return any_enrolled ? names : Names();
    }

    void write_out(const Called& called) {
        const Names copies = copies_meant(called.entry);
        if (copies.empty() && !called.entry.is_null()) {
            called.entry.as_map();
            called_.push_back(called);
        }
        for (const std::string& name : copies) {
            Node& copy = called_.emplace_back(called).entry;
            copy.erase("copies");
            copy.set("copy_of", *called.entry.find("name"));
            copy.find("name")->text = name;
        }
    }

    int member_meant(const Called& called) const {
        const std::string name = called.entry.text_of("name");
        const Node* stated = called.entry.find("faction");
        const std::vector<int> all = armies_.all_named(name);
        const auto first = [&](const auto& fits) {
            const auto found = std::ranges::find_if(
                all, [&](int member) { return fits(armies_[member].faction, member); });
            return found == all.end() ? -1 : *found;
        };
        if (stated != nullptr) {
            const int wanted = armies_.require_faction(*stated);
            const int member = first([&](int faction, int) { return faction == wanted; });
            return member >= 0 ? member
                               : armies_.require(Node::scalar(name, stated->where), wanted);
        }
        const int own = first([&](int faction, int member) {
            return side_of_[faction] == called.side ||
                   same_key(name, armies_.in_full(armies_[member].name, faction));
        });
        if (own >= 0 || !only_names(called.entry)) {
            return own;
        }
        const int ally = first([&](int faction, int) { return side_of_[faction] < 0; });
        const int rival = first([&](int faction, int member) {
            return side_of_[faction] < 0 && member != ally && armies_[member].is_serving();
        });
        return rival >= 0 ? armies_.require(*called.entry.find("name")) : ally;
    }

    // A battle's file may be older than the day on which one of its units changed sides.
    void note_a_transfer(Called& called) const {
        if (called.entry.find("faction") != nullptr ||
            (called.member >= 0 && side_of_[armies_[called.member].faction] == called.side)) {
            return;
        }
        for (int faction = 0; faction < std::ssize(side_of_); ++faction) {
            const int member = armies_.find(armies_.in_full(called.entry.text_of("name"), faction));
            if (member >= 0 && side_of_[faction] == called.side) {
                called.member = member;
                called.former_faction = faction;
            }
        }
    }

    bool is_among_strangers(const Called& called) const {
        return std::ranges::none_of(called_, [&](const Called& other) {
            return other.side == called.side && other.member >= 0;
        });
    }

    void tell_of_stranger(const Called& called, Diagnostics& problems) {
        const std::string name = called.entry.text_of("name");
        const int namesake = armies_.find(name);
        std::string hint;
        if (namesake >= 0) {
            hint = fmt::format("; if it is the one of {0}, give it \"faction: {0}\"",
                               armies_.factions()[armies_[namesake].faction].name);
        } else {
            Names idle;
            for (const int member : armies_.serving()) {
                if (std::ranges::count(called_, member, &Called::member) == 0) {
                    idle.push_back(armies_[member].name);
                }
            }
            const std::string guess = unknown("unit", name, idle);
            hint = guess.ends_with('?') ? guess.substr(guess.rfind("; did you mean")) : "";
        }
        const std::string fact =
            fmt::format("{} is not in the campaign's roster{}", in_quotes(name),
                        namesake >= 0 ? " for " + sides_[called.side].text_of("name") : "");
        if (!called.is_hero && only_names(called.entry)) {
            problems.error(called.entry.where, fact + ", and has no \"count\"" + hint);
        } else if (is_among_strangers(called) &&
                   (hint.empty() || (namesake < 0 && std::ranges::count(called_, called.side,
                                                                        &Called::side) > 1))) {
            // A whole army is no slip of the pen.
            const Node& side = sides_[called.side];
            if (sides_told_.insert(called.side).second) {
                problems.warn(side.where,
                              fmt::format("the troops of {} are not in the campaign's roster, and "
                                          "will not be kept",
                                          side.text_of("name")));
            }
        } else {
            problems.warn(called.entry.where, fact + ", and will not be kept" + hint);
        }
    }

    // A battle's names are all different, so the roster's add their faction where two clash.
    void tell_namesakes_apart() {
        std::map<std::string, int> uses;
        for (const Called& called : called_) {
            ++uses[fold_name(called.entry.text_of("name"))];
        }
        for (Called& called : called_) {
            const std::string name = called.entry.text_of("name");
            if (called.member < 0 || uses[fold_name(name)] < 2) {
                continue;
            }
            const std::string label =
                armies_.in_full(name, called.former_faction >= 0 ? called.former_faction
                                                                 : armies_[called.member].faction);
            const auto follow = [&](Node& node, int side) {
                rename_in(
                    node,
                    side == called.side ? Names{"leads", "with", "inside", "to"} : Names{"target"},
                    name, label);
            };
            called.entry.find("name")->text = label;
            called.entry.erase("copy_of");
            for (Called& other : called_) {
                follow(other.entry, other.side);
            }
            follow(sides_[0], 0);
            follow(sides_[1], 1);
        }
    }

    const Armies& armies_;
    std::vector<Node>& sides_;
    std::vector<int> side_of_;  // by faction
    std::set<int> whole_;
    std::set<int> sides_told_;  // that they are all strangers
    std::vector<Called> called_;
};

}  // namespace

void add_whole_factions(const Campaign& campaign, Node& battle) {
    const Armies& armies = campaign.armies();
    Node* sides = battle.find("sides");
    if (sides == nullptr || !sides->is_list() || sides->items.size() != 2) {
        fail(sides != nullptr ? sides->where : battle.where,
             "a battle has \"sides\", a list of exactly two");
    }
    for (Node& side : sides->items) {
        side.as_map();
        const bool lists_nobody =
            listed_in(side, "units").empty() && listed_in(side, "heroes").empty();
        if (lists_nobody && side.find("name") != nullptr &&
            (side.find(whole_key) == nullptr || armies.find_faction(side.text_of("name")) >= 0)) {
            side.append(whole_key, *side.find("name"));
        }
    }
    const Caller caller(campaign, battle);
    std::set<int> listed;
    for (const Called& called : caller.called()) {
        listed.insert(called.former_faction < 0 ? called.member : -1);
    }
    const Battle& camp = campaign.encamped();
    const std::vector<int> members = members_in_camp(armies, camp);
    for (std::size_t troop = 0; troop < members.size(); ++troop) {
        const int index = members[troop];
        const int side = index < 0 ? -1 : caller.side_of_whole(armies[index].faction);
        if (side < 0 || listed.contains(index) || armies[index].standing() == 0 ||
            stays_at_home(camp, camp.troops[troop])) {
            continue;
        }
        const Member& member = armies[index];
        Node entry = Node::map(sides->items[side].where);
        entry.set("name", Node::of_text(member.name));
        entry.set("faction", Node::of_text(armies.factions()[member.faction].name));
        if (!member.copy_of.empty()) {
            entry.set("copy_of", Node::of_text(member.copy_of));
        }
        sides->items[side].append(member.hero ? "heroes" : "units", std::move(entry));
    }
    // Copies share their orders, so those that were added do not go with one that is listed.
    for (const Called& called : caller.called()) {
        for (Node& list : sides->items[called.side].items) {
            for (Node& entry : list.items) {
                if (called.entry.find("copy_of") != nullptr &&
                    same_key(entry.text_of("copy_of"), called.entry.text_of("copy_of"))) {
                    entry.erase("copy_of");
                }
            }
        }
    }
}

std::vector<Called> call_up(const Campaign& campaign, Node& battle, Diagnostics& problems) {
    return Caller(campaign, battle).finish(problems);
}

}  // namespace muster
