#include "campaign/enlisting.hpp"

#include "input/quantities.hpp"

#include <algorithm>

namespace muster {
namespace {

// One unit at the top may be `like` another that has been renamed.
Node following_new_names(Node top, const FormerNames& former) {
    const Node sides = *top.find("sides");
    const auto follow = [&](Node& like) {
        for (const Node& side : sides.as_list()) {
            const Node roll = roll_of(side);
            for (const Node& unit : roll.items.front().items) {
                const auto known =
                    former.units.find({roll.items.front().folded_key, unit.folded_key});
                if (known != former.units.end() &&
                    std::ranges::count(known->second, like.text) > 0) {
                    like.text = unit.key;
                }
            }
        }
    };
    const bool any_renamed =
        std::ranges::any_of(former.units, [](const auto& unit) { return !unit.second.empty(); });
    for (Node& side : any_renamed ? std::span(top.find("sides")->items) : std::span<Node>()) {
        for (Node& list : side.items) {
            for (Node& entry : list.items) {
                if (Node* like = entry.find("like"); like && like->text != entry.text_of("name")) {
                    follow(*like);
                }
            }
        }
    }
    return top;
}

}  // namespace

Enlister::Enlister(Node top, FormerNames former, Armies& armies, Stray stray,
                   const Library& library)
    : top_(following_new_names(std::move(top), former)),
      former_(std::move(former)),
      armies_(armies),
      stray_(std::move(stray)),
      likeness_(top_, library) {}

std::vector<int> Enlister::enlist_copies(const Node& entry, const Resolved& resolved, int faction,
                                         bool is_hero) {
    Diagnostics problems;
    Fields fields(resolved.entry, is_hero ? "a hero" : "a unit", problems);
    Member model{fields.name("name"), "", entry.where, faction, is_hero};
    if (!is_hero && fields.require("count") != nullptr) {
        fields.with("count", [&](const Node& count) {
            model.count = without_its_noun(count).as_number({1, limits::men, true});
        });
    } else if (is_hero && parse_number(entry.text_of("count")).value_or(1) != 1) {
        problems.error(entry.where, "a hero is one; use \"copies\" for several");
    }
    const auto copies = static_cast<int>(fields.number("copies", 1, {1, limits::units, true}));
    fields.with("starts",
                [&](const Node& starts) { model.condition = read_condition(starts, model.count); });
    Names formerly = entry.find("was") ? entry.find("was")->as_texts() : Names();
    problems.throw_errors();
    model.description = description_in(resolved.entry);
    model.stats = resolved.stats;
    for (Stat& stat : model.stats) {
        stat.stated_for = is_hero || stat.stated_for == 0 ? model.count : stat.stated_for;
    }
    const auto known =
        former_.units.find({fold_key(armies_.factions()[faction].name), fold_key(model.name)});
    if (known != former_.units.end()) {
        formerly.insert(formerly.end(), known->second.begin(), known->second.end());
    }
    std::vector<int> made;
    for (int copy = 1; copy <= copies; ++copy) {
        const std::string number = copies > 1 ? fmt::format(" {}", copy) : "";
        Member member = model;
        member.name += number;
        member.copy_of = copies > 1 ? model.name : "";
        made.push_back(armies_.enlist(std::move(member)));
        for (const std::string& old : formerly) {
            armies_.also_call(made.back(), old + number);
        }
    }
    return made;
}

std::vector<int> Enlister::units_named(const Node& names, int faction) {
    std::vector<int> units;
    const auto add = [&](const std::string& name) {
        const std::vector<int> all = armies_.all_named(name);
        const auto found = std::ranges::find_if(all, [&](int member) {
            return armies_[member].faction == faction && !armies_[member].hero &&
                   armies_[member].is_serving();
        });
        if (found != all.end()) {
            units.push_back(*found);
        }
        return found != all.end();
    };
    for (const Node& name : names.as_list()) {
        const std::size_t before = units.size();
        if (!add(name.as_text())) {
            for (int copy = 1; add(fmt::format("{} {}", name.text, copy)); ++copy) {
            }
        }
        if (units.size() == before) {
            stray_(name, fmt::format("{} has no unit {}", armies_.factions()[faction].name,
                                     in_quotes(name.text)));
        }
    }
    return units;
}

// A unit has one leader and a faction one general, so each is the last to be named.
void Enlister::tie(int hero, const Node& entry) {
    const int faction = armies_[hero].faction;
    for (const Node& tie : entry.items) {
        if (find_key({"leads", "with", "general"}, tie.key) < 0) {
            continue;
        }
        if (!armies_[hero].hero) {
            fail(tie.key_where, "only a hero has {}", in_quotes(tie.key));
        }
        const bool is_general = tie.folded_key == "general" && !tie.is_null() && tie.as_bool();
        const std::vector<int> units =
            tie.folded_key == "general" ? std::vector<int>() : units_named(tie, faction);
        for (int other = 0; other < std::ssize(armies_.members()); ++other) {
            Member& rival = armies_[other];
            rival.general = rival.general && !(is_general && rival.faction == faction);
            std::erase_if(rival.leads, [&](int unit) {
                return tie.folded_key == "leads" && std::ranges::count(units, unit) > 0;
            });
        }
        if (tie.folded_key == "general") {
            armies_[hero].general = is_general;
        } else if (tie.folded_key == "leads") {
            armies_[hero].leads = units;
        } else {
            armies_[hero].with = units.empty() ? -1 : units.front();
        }
    }
}

void Enlister::enlist_the_top(Diagnostics& problems) {
    for (const Node& side : top_.find("sides")->as_list()) {
        Fields fields(side, "a faction", problems);
        Faction named{fields.name("name")};
        if (const int rival = armies_.find_faction(named.name);
            rival >= 0 && same_key(armies_.factions()[rival].name, named.name)) {
            problems.error(side.where, "two factions are named " + in_quotes(named.name));
        }
        named.formerly = former_.factions[fold_key(named.name)];
        std::ranges::copy(fields.texts("was"), std::back_inserter(named.formerly));
        fields.with("stats", [&](const Node& stats) { named.stats = stats; });
        const int faction = armies_.add_faction(std::move(named));
        for (const bool is_hero : {false, true}) {
            fields.each_item(is_hero ? "heroes" : "units", [&](const Node& entry) {
                if (!entry.is_null()) {
                    entry.as_map();
                    tie(enlist_copies(entry, likeness_.resolve(entry), faction, is_hero).front(),
                        entry);
                }
            });
        }
        fields.find("wins");
        fields.find("orders");
        fields.reject_unread();
    }
}

// A recruit may be like any member as it then was, though a name that is spelt exactly wins.
Resolved Enlister::resolve(const Node& entry) {
    const Node* like = entry.find("like");
    const int model = like != nullptr ? armies_.find(like->as_text()) : -1;
    if (model < 0 || armies_[model].name != like->text) {
        try {
            return likeness_.resolve(entry);
        } catch (const InputError& error) {
            if (like == nullptr) {
                throw;
            }
            if (model < 0) {
                stray_(*like, error.problems().front().message);
            }
        }
    }
    Node own = entry;
    own.erase("like");
    Resolved resolved = likeness_.resolve(own);
    if (model >= 0) {
        own = std::exchange(resolved.entry, armies_[model].description);
        resolved.entry.overlay(own);
        resolved.stats.insert(resolved.stats.begin(), armies_[model].stats.begin(),
                              armies_[model].stats.end());
    }
    return resolved;
}

int Enlister::enlist(const Node& entry, int faction, bool is_hero, const Node* stated) {
    Resolved resolved = resolve(entry);
    std::vector<Stat> stats;
    for (const Node& run : stated != nullptr ? stated->as_list() : std::span<const Node>()) {
        const double men = run.find("count") ? run.find("count")->as_number({1, limits::men}) : 0;
        std::ranges::move(read_stats(run.find("stats"), men), std::back_inserter(stats));
    }
    resolved.stats.insert(resolved.stats.begin(), stats.begin(), stats.end());
    const int member = enlist_copies(entry, resolved, faction, is_hero).front();
    tie(member, entry);
    return member;
}

// With nothing for a value, it takes away all that was stated under the path.
void Enlister::restate(Member& member, const Node& setting) {
    const Names path = split(setting.key, '.');
    Node stats = setting;
    for (std::size_t depth = path.size() - 1; depth > 0; --depth) {
        const Node inner = std::exchange(stats, Node::map(setting.where));
        stats.set(path[depth], inner);
    }
    const auto is_under_the_path = [&](const Stat& stat) {
        return (path.size() < 2 || same_key(stat.ruleset, path[1])) &&
               (path.size() < 3 || same_key(stat.value.key, path[2]));
    };
    std::vector<Stat> fresh =
        setting.is_null() ? std::vector<Stat>() : read_stats(&stats, member.count);
    // One entry of a map, such as a skill, leaves the others as they were.
    const auto old = std::find_if(member.stats.rbegin(), member.stats.rend(), is_under_the_path);
    if (path.size() > 3 && old != member.stats.rend() && old->value.is_map()) {
        Node whole = old->value;
        setting.is_null() ? whole.erase(path[3]) : whole.overlay(fresh.front().value);
        fresh = {{old->ruleset, old->ruleset_where, std::move(whole), member.count}};
    }
    if (setting.is_null() || path.size() > 2) {
        std::erase_if(member.stats, is_under_the_path);
    }
    std::ranges::move(fresh, std::back_inserter(member.stats));
}

void Enlister::change(int member, const Node& settings) {
    Node changes = settings;
    respell_armor(changes);
    Member& changed = armies_[member];
    if (const Node* like = changes.find("like")) {
        Node entry = Node::map(like->where);
        entry.set("like", *like);
        Resolved model = resolve(entry);
        changed.description = description_in(std::move(model.entry));
        changed.stats = std::move(model.stats);
        for (Stat& stat : changed.stats) {
            stat.stated_for = stat.stated_for == 0 ? changed.count : stat.stated_for;
        }
    }
    const Node described = description_in(changes);
    for (const Node& setting : changes.as_map()) {
        const std::string head = split(setting.key, '.').front();
        if (same_key(head, "stats")) {
            restate(changed, setting);
        } else if (setting.folded_key == "name") {
            armies_.rename(member, setting);
        } else if (described.find(setting.key) != nullptr) {
            changed.description.set(setting.key, setting);
        } else if (find_key({"like", "leads", "with", "general"}, setting.key) < 0) {
            fail(setting.where, "{} is not part of a description; {}", in_quotes(setting.key),
                 find_key(keys_of_the_field(), setting.key) >= 0
                     ? "each battle gives it"
                     : "recruit, split, merge and transfer move men");
        }
    }
    // Either of these follows from the other.
    for (const auto& [key, other] : {std::pair("ranks", "front"), std::pair("front", "ranks")}) {
        if (changes.find(key) != nullptr && changes.find(other) == nullptr) {
            changed.description.erase(other);
        }
    }
    std::erase_if(changed.description.items, [](const Node& item) { return item.is_null(); });
    tie(member, changes);
}

void Enlister::finish() {
    for (const char* key : {"words", "types"}) {
        if (const Node* part = top_.find(key)) {
            armies_.troops.set(key, *part);
        }
    }
    // A type that is like a unit must outlast it.
    Node* types = armies_.troops.find("types");
    for (Node& type : types != nullptr ? std::span(types->items) : std::span<Node>()) {
        if (type.find("like") != nullptr && armies_.find(type.text_of("like")) >= 0) {
            const Resolved resolved = likeness_.resolve(type);
            type = resolved.entry;
            for (const Node& run : stats_by_count(resolved.stats).items) {
                overlay_each(type.branch("stats"), *run.find("stats"));
            }
        }
    }
    likeness_.keep_borrowed_in(armies_.troops);
}

}  // namespace muster
