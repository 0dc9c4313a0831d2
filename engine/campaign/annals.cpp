#include "campaign/annals.hpp"

#include "battle/roster.hpp"
#include "campaign/enlisting.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

class Annalist {
public:
    Annalist(const Node& document, const Path& folder, const Library& library,
             Diagnostics& problems)
        : history_(document.find("history")->as_list()), problems_(problems) {
        Node top = Node::map(document.where);
        for (const char* key : {"include", "words", "types", "sides"}) {
            if (const Node* part = document.find(key)) {
                top.set(key, *part);
            }
        }
        take_ruleset(*document.find("ruleset"));
        if (const Node* options = document.find("options")) {
            overlay_each(annals_.options, *options);
        }
        annals_.warnings = gather_includes(top, folder, library);
        absorb(top, troops_of(private_rulesets(annals_.ruleset, folder, library), library));
        std::vector<const Node*> rolls;
        for (const Node& entry : history_) {
            for (const Node& item : entry.items) {
                if (item.folded_key == "troops") {
                    absorb(top, item);
                } else if (item.folded_key == "roll") {
                    rolls.push_back(&item);
                }
            }
        }
        const Node roll = roll_of(*top.find("sides"));
        if (rolls.empty() || to_yaml_line(*rolls.back()) != to_yaml_line(roll)) {
            annals_.roll = roll;
        }
        rolls.push_back(&roll);
        enlister_.emplace(
            std::move(top), former_names(rolls), armies_,
            [this](const Node& name, const std::string& error) { note_stray(name, error); },
            library);
    }

    Annals read(bool is_new) {
        enlister_->enlist_the_top(problems_);
        problems_.throw_errors();
        annals_.strengths.push_back(armies_.standing());
        for (const Node& entry : history_) {
            is_strict_ = is_new && &entry == &history_.back();
            problems_.attempt([&] { take(entry); });
            annals_.strengths.push_back(armies_.standing());
        }
        enlister_->finish();
        for (std::vector<double>& men : annals_.strengths) {
            men.resize(armies_.factions().size());
        }
        for (const auto& [name, where] : strays_) {
            annals_.warnings.push_back(
                {where,
                 fmt::format("{0} is no longer at the top of the file, so what is said of it is "
                             "passed over; if it has a new name there, give it \"was: {1}\"",
                             in_quotes(name), name),
                 true});
        }
        return std::move(annals_);
    }

private:
    using Deed = void (Annalist::*)(const Node&, Fields&);

    void note_stray(const Node& name, const std::string& error) {
        if (is_strict_) {
            fail(name.where, error);
        }
        strays_.try_emplace(name.text, name.where);
    }

    // Those who had gone when the roll was last called have been told of.
    void forget_strays_not_on(const Node& roll) {
        std::erase_if(strays_, [&](const auto& stray) {
            const std::string group = stray.first.substr(0, stray.first.rfind(' '));
            return std::ranges::none_of(roll.items, [&](const Node& faction) {
                return faction.find(stray.first) != nullptr || faction.find(group) != nullptr;
            });
        });
    }

    // -1 for one who does not serve.
    int member_named(const Node& name) {
        const int member = armies_.find(name.as_text());
        if (member >= 0 && armies_[member].is_serving()) {
            return member;
        }
        note_stray(name, fmt::format("there is no unit {}", in_quotes(name.text)));
        return -1;
    }

    int faction_named(const Node& name) {
        const int faction = armies_.find_faction(name.as_name());
        return faction >= 0 ? faction : armies_.add_faction({name.as_name()});
    }

    const Node& entry_in_hand() const { return history_[annals_.strengths.size() - 1]; }

    const Node& needed(Fields& fields, const char* key) const {
        const Node* found = fields.find(key);
        if (found == nullptr) {
            fail(entry_in_hand().where, "this entry needs {}", in_quotes(key));
        }
        return *found;
    }

    void take_ruleset(const Node& ruleset) {
        annals_.ruleset = ruleset;
        if (ruleset.is_map()) {
            std::erase_if(annals_.house_rules, [&](const Node& held) {
                return same_key(held.text_of("name"), ruleset.text_of("name"));
            });
            annals_.house_rules.push_back(ruleset);
        }
    }

    void fought(const Node& /*battle*/, Fields& /*fields*/) {
        annals_.days_since_battle = 0;
        annals_.battles.push_back(annals_.strengths.size() - 1);
    }

    void rested(const Node& days, Fields& /*fields*/) {
        const auto count = static_cast<int>(days.as_number({1, limits::days, true}));
        annals_.day += count;
        annals_.days_since_battle += count;
    }

    void switched(const Node& ruleset, Fields& /*fields*/) { take_ruleset(ruleset); }

    void recruited(const Node& recruit, Fields& fields) {
        if (recruit.is_map()) {
            enlister_->enlist(recruit, faction_named(needed(fields, "side")), fields.flag("hero"),
                              fields.find("stated"));
        } else if (const int member = member_named(recruit); member >= 0) {
            const double men = fields.number("men", 0, {1, limits::men, true});
            resize(member, armies_[member].count + men);
            counts_written_[member] = std::nullopt;
        }
    }

    void changed(const Node& unit, Fields& fields) {
        const Node& settings = needed(fields, "set");
        if (const int member = member_named(unit); member >= 0) {
            enlister_->change(member, settings);
        }
    }

    void merged(const Node& unit, Fields& fields) {
        const int into = member_named(needed(fields, "into"));
        if (const int member = member_named(unit); member >= 0 && into >= 0 && member != into) {
            resize(into, armies_[into].count + armies_[member].count);
            armies_.discharge(member, Member::Fate::merged, into);
        }
    }

    void split_off(const Node& unit, Fields& fields) {
        const int member = member_named(unit);
        const int fresh =
            enlister_->enlist(needed(fields, "as"), faction_named(needed(fields, "side")), false,
                              fields.find("stated"));
        if (member >= 0) {
            resize(member, std::max(1.0, armies_[member].count - armies_[fresh].count));
        }
    }

    void transferred(const Node& unit, Fields& fields) {
        const int faction = faction_named(needed(fields, "side"));
        if (const int member = member_named(unit);
            member >= 0 && armies_[member].faction != faction) {
            armies_.transfer(member, faction);
        }
    }

    void disbanded(const Node& unit, Fields& /*fields*/) {
        if (const int member = member_named(unit); member >= 0) {
            armies_.discharge(member, Member::Fate::disbanded);
        }
    }

    void resize(int member, double count) {
        if (armies_[member].hero) {
            fail(entry_in_hand().where, "a hero is one, and cannot be joined or split");
        }
        armies_[member].count = count;
        armies_[member].condition.settle(count);
    }

    // Release 1.0 repeated a reinforced unit's count in every entry. Only a change to it is news.
    void take_count(int member, double count) {
        const auto known = counts_written_.try_emplace(member, armies_[member].count).first;
        armies_[member].count =
            std::max(1.0, armies_[member].count + count - known->second.value_or(count));
        known->second = count;
    }

    void take_condition(const Node& node, bool is_a_battle) {
        static const Names others{"count", "men", "dealt", "fled"};
        const int index = member_named(Node::scalar(node.key, node.key_where));
        if (index < 0) {
            return;
        }
        Member& member = armies_[index];
        std::optional<double> men;
        std::optional<double> dealt;
        double fled = 0;
        for (const Node& item : node.as_map()) {
            if (item.folded_key == "count") {
                take_count(index, item.as_number({1, member.hero ? 1.0 : limits::men, true}));
            } else if (item.folded_key == "men" || item.folded_key == "dealt") {
                (item.folded_key == "men" ? men : dealt) = item.as_number({0});
            } else if (item.folded_key == "fled") {
                fled = item.as_number({0});
            }
        }
        const Condition was =
            std::exchange(member.condition, read_condition(node, member.count, others));
        if (is_a_battle) {
            member.record.push_back({static_cast<int>(annals_.battles.size()), member.faction, men,
                                     std::max(0.0, member.condition.wounded - was.wounded),
                                     std::max(0.0, member.condition.dead - was.dead), dealt, fled});
        }
    }

    void take(const Node& entry) {
        static const std::vector<std::pair<std::string, Deed>> deeds{
            {"fought", &Annalist::fought},      {"rested", &Annalist::rested},
            {"switched", &Annalist::switched},  {"recruited", &Annalist::recruited},
            {"changed", &Annalist::changed},    {"merged", &Annalist::merged},
            {"split", &Annalist::split_off},    {"transferred", &Annalist::transferred},
            {"disbanded", &Annalist::disbanded}};
        Fields fields(entry, "an entry of the history", problems_);
        fields.with("roll", [&](const Node& roll) { forget_strays_not_on(roll); });
        int done = 0;
        for (const auto& [key, deed] : deeds) {
            if (const Node* what = fields.find(key); what != nullptr && ++done == 1) {
                (this->*deed)(*what, fields);
            }
        }
        if (done != 1) {
            Names keys;
            std::ranges::transform(deeds, std::back_inserter(keys),
                                   [](const auto& deed) { return in_quotes(deed.first); });
            fail(entry.where, "an entry has one of {}", list_in_words(keys, "or"));
        }
        fields.with("options",
                    [&](const Node& options) { overlay_each(annals_.options, options); });
        const bool is_a_battle = entry.find("fought") != nullptr;
        fields.each_entry("units", [&](const Node& unit) { take_condition(unit, is_a_battle); });
        fields.texts("summary");
        for (const char* key : {"day", "ruleset", "seed", "id", "winner", "end", "rounds", "men",
                                "about", "troops", "hero", "others"}) {
            fields.find(key);
        }
        fields.reject_unread();
    }

    std::span<const Node> history_;
    Diagnostics& problems_;
    Annals annals_;
    Armies& armies_ = annals_.armies;
    std::optional<Enlister> enlister_;
    std::map<std::string, Location> strays_;
    std::map<int, std::optional<double>> counts_written_;  // none just after it is reinforced
    bool is_strict_ = false;
};

}  // namespace

Annals read_annals(const Node& document, const Path& folder, bool is_new, const Library& library,
                   Diagnostics& problems) {
    return Annalist(document, folder, library, problems).read(is_new);
}

}  // namespace muster
