#include "campaign/armies.hpp"

#include <algorithm>

namespace muster {

std::vector<int> Armies::serving() const {
    std::vector<int> all;
    for (int index = 0; index < std::ssize(members_); ++index) {
        if (members_[index].is_serving()) {
            all.push_back(index);
        }
    }
    std::ranges::stable_sort(all, {}, [&](int index) {
        return std::pair(members_[index].faction, members_[index].hero);
    });
    return all;
}

std::vector<double> Armies::standing() const {
    std::vector<double> men(factions_.size());
    for (const Member& member : members_) {
        men[member.faction] += member.is_serving() ? member.standing() : 0;
    }
    return men;
}

int Armies::find_faction(std::string_view name) const {
    auto found = std::ranges::find_if(
        factions_, [&](const Faction& faction) { return same_key(faction.name, name); });
    if (found == factions_.end()) {
        found = std::ranges::find_if(factions_, [&](const Faction& faction) {
            return find_key(faction.formerly, name) >= 0;
        });
    }
    return found == factions_.end() ? -1 : static_cast<int>(found - factions_.begin());
}

int Armies::require_faction(const Node& name) const {
    const int found = find_faction(name.as_text());
    if (found < 0) {
        Names known;
        std::ranges::transform(factions_, std::back_inserter(known), &Faction::name);
        fail(name.where, unknown("faction", name.text, known));
    }
    return found;
}

int Armies::add_faction(Faction faction) {
    factions_.push_back(std::move(faction));
    return static_cast<int>(factions_.size()) - 1;
}

bool Armies::serves_as(int member, const std::string& folded) const {
    const Member& one = members_[member];
    return one.is_serving() &&
           (fold_name(one.name) == folded || fold_name(in_full(one.name, one.faction)) == folded);
}

std::vector<int> Armies::all_named(std::string_view name) const {
    const std::string folded = fold_name(name);
    const auto found = by_name_.find(folded);
    std::vector<int> all = found == by_name_.end() ? std::vector<int>() : found->second;
    if (all.size() > 1) {
        std::ranges::stable_sort(all, {}, [&](int member) {
            return std::pair(!serves_as(member, folded), !members_[member].is_serving());
        });
    }
    return all;
}

int Armies::find(std::string_view name) const {
    const std::vector<int> all = all_named(name);
    return all.empty() ? -1 : all.front();
}

int Armies::require(const Node& name, int faction) const {
    std::vector<int> among = serving();
    std::erase_if(among,
                  [&](int member) { return faction >= 0 && members_[member].faction != faction; });
    const auto labels_of = [&](const std::vector<int>& members) {
        Names labels;
        std::ranges::transform(members, std::back_inserter(labels),
                               [&](int member) { return label(member); });
        return labels;
    };
    for (const auto fold : {fold_name, fold_key}) {
        const std::string folded = fold(name.as_text());
        std::vector<int> found;
        std::ranges::copy_if(among, std::back_inserter(found), [&](int member) {
            const Member& one = members_[member];
            return fold(one.name) == folded || fold(in_full(one.name, one.faction)) == folded;
        });
        if (found.size() == 1) {
            return found.front();
        }
        if (!found.empty()) {
            Names choices = labels_of(found);
            std::ranges::transform(choices, choices.begin(), in_quotes);
            fail(name.where, "several factions have {}; write {}", in_quotes(name.text),
                 list_in_words(choices, "or"));
        }
    }
    for (const int member : among) {
        if (!members_[member].copy_of.empty() && same_key(members_[member].copy_of, name.text)) {
            fail(name.where, "name one of the copies, such as {}", in_quotes(label(member)));
        }
    }
    fail(name.where, unknown("unit", name.text, labels_of(among)));
}

std::string Armies::in_full(const std::string& name, int faction) const {
    return fmt::format("{} ({})", name, factions_[faction].name);
}

std::string Armies::label_for(const std::string& name, int faction) const {
    const bool is_shared = std::ranges::any_of(all_named(name), [&](int other) {
        return members_[other].faction != faction && serves_as(other, fold_name(name));
    });
    return is_shared ? in_full(name, faction) : name;
}

std::string Armies::label(int member) const {
    return label_for(members_[member].name, members_[member].faction);
}

void Armies::refuse_a_namesake(const std::string& name, int faction, const Location& where) const {
    for (const int other : all_named(name)) {
        if (members_[other].faction == faction && serves_as(other, fold_name(name))) {
            fail(where, "{} has a unit or hero named {} already", factions_[faction].name,
                 in_quotes(members_[other].name));
        }
    }
}

int Armies::enlist(Member member) {
    refuse_a_namesake(member.name, member.faction, member.where);
    members_.push_back(std::move(member));
    const int index = static_cast<int>(members_.size()) - 1;
    also_call(index, members_.back().name);
    return index;
}

void Armies::also_call(int member, const std::string& name) {
    const Faction& faction = factions_[members_[member].faction];
    Names forms{name, in_full(name, members_[member].faction)};
    for (const std::string& old : faction.formerly) {
        forms.push_back(fmt::format("{} ({})", name, old));
    }
    for (const std::string& form : forms) {
        std::vector<int>& known = by_name_[fold_name(form)];
        if (std::ranges::count(known, member) == 0) {
            known.push_back(member);
        }
    }
}

void Armies::rename(int member, const Node& name) {
    Member& one = members_[member];
    if (fold_name(name.as_name()) != fold_name(one.name)) {
        refuse_a_namesake(name.as_name(), one.faction, name.where);
    }
    one.name = name.as_name();
    one.copy_of.clear();
    also_call(member, one.name);
}

void Armies::part_from_the_others(int member) {
    for (Member& other : members_) {
        std::erase(other.leads, member);
        other.with = other.with == member ? -1 : other.with;
    }
    Member& one = members_[member];
    one.leads.clear();
    one.with = -1;
    one.general = false;
    one.copy_of.clear();
}

void Armies::transfer(int member, int faction) {
    refuse_a_namesake(members_[member].name, faction, Location::of("--side"));
    part_from_the_others(member);
    members_[member].faction = faction;
    also_call(member, members_[member].name);
}

void Armies::discharge(int member, Member::Fate fate, int merged_into) {
    const auto leader = std::ranges::find_if(
        members_, [&](const Member& hero) { return std::ranges::count(hero.leads, member) > 0; });
    const bool is_led = std::ranges::any_of(members_, [&](const Member& hero) {
        return std::ranges::count(hero.leads, merged_into) > 0;
    });
    if (merged_into >= 0 && leader != members_.end() && !is_led) {
        leader->leads.push_back(merged_into);
    }
    part_from_the_others(member);
    members_[member].fate = fate;
    members_[member].merged_into = merged_into;
}

}  // namespace muster
