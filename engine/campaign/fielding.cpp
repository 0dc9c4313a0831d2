#include "campaign/fielding.hpp"

#include "battle/head_counts.hpp"
#include "battle/likeness.hpp"
#include "battle/settings.hpp"
#include "campaign/calling_up.hpp"
#include "input/yaml.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

bool say_the_same(const Node& one, const Node& other) {
    const auto folded = [](const Node& node) {
        Names items;
        for (const Node& item : node.as_list()) {
            items.push_back(item.is_scalar() ? fold_name(item.text) : to_yaml_line(item));
        }
        std::ranges::sort(items);
        return items;
    };
    return folded(one) == folded(other);
}

class Fielder {
public:
    Fielder(const Campaign& campaign, Question& question)
        : campaign_(campaign),
          armies_(campaign.armies()),
          battle_(question.document),
          library_(question.library) {
        roll_.roster.set("fielded", Node::list());
    }

    RollCall field(const std::function<void(const Diagnostic&)>& warn) {
        called_ = call_up(campaign_, battle_, problems_);
        if (std::ranges::count(called_, -1, &Called::member) == std::ssize(called_) &&
            !called_.empty()) {
            problems_.error(
                battle_.where,
                "no unit of this battle has the name and the faction of one in the campaign");
        }
        problems_.throw_errors();
        const Node written = battle_;
        Likeness likeness(written, library_);
        for (Called& called : called_) {
            problems_.attempt([&] {
                const Resolved stated = likeness.resolve(called.entry);
                called.member >= 0 ? enrol(called, stated) : keep_as_written(called, stated);
            });
        }
        problems_.throw_errors();
        likeness.keep_borrowed_in(borrowed_);
        if (const Node* words = borrowed_.find("words")) {
            Node all = *words;
            overlay_each(all, battle_.branch("words"));
            battle_.set("words", std::move(all));
        }
        for (int side = 0; side < 2; ++side) {
            write_side(side);
        }
        if (warn) {
            std::ranges::for_each(problems_.warnings(), warn);
        }
        if (!campaign_.annals().house_rules.empty()) {
            roll_.roster.set("house_rules", Node::list()).items = campaign_.annals().house_rules;
        }
        return std::move(roll_);
    }

private:
    // It may be `like` an entry that is about to be written anew.
    void keep_as_written(Called& called, const Resolved& stated) {
        const bool is_like_a_member = std::ranges::any_of(called_, [&](const Called& other) {
            const std::string like = called.entry.text_of("like");
            return other.member >= 0 && !like.empty() &&
                   (same_key(armies_[other.member].name, like) ||
                    same_key(other.entry.text_of("name"), like) ||
                    same_key(other.entry.text_of("copy_of"), like));
        });
        if (is_like_a_member) {
            Member model{.where = called.entry.where,
                         .hero = true,
                         .description = stated.entry,
                         .stats = stated.stats};
            for (Stat& stat : model.stats) {
                stat.stated_for = std::max(1.0, stat.stated_for);
            }
            called.entry = entry_for(model, called.entry.text_of("name"), 0, Node(), battle_);
        }
    }

    bool has_already(const Member& member, const Node& stated) const {
        if (const Node* own = member.description.find(stated.key)) {
            return say_the_same(*own, stated);
        }
        const Vocabulary& vocabulary = campaign_.encamped().vocabulary;
        const WordKind* kind = vocabulary.kinds.find(stated.key);
        return kind != nullptr && kind->describes_troops()
                   ? same_key(kind->words.front(), stated.text)
                   : parse_bool(stated.text) == false || stated.as_list().empty();
    }

    // What the battle says of the unit that the roster does not.
    Names overruled(const Member& member, const Resolved& stated) const {
        Names keys;
        for (const Node& key : description_in(stated.entry).items) {
            if (find_key({"about", "ranks", "front"}, key.key) < 0 && !has_already(member, key)) {
                keys.push_back(key.key);
            }
        }
        if (const Node* starts = stated.entry.find("starts")) {
            const Condition said = read_condition(*starts, member.count);
            if (said.wounded != member.condition.wounded || said.dead != member.condition.dead) {
                keys.emplace_back("starts");
            }
        }
        return keys;
    }

    // The battle may add numbers of its own, such as for the ground, and not replace any.
    void add_stats(Node& entry, const Member& member, const Resolved& stated,
                   Names& overruled) const {
        std::vector<Stat> kept = member.stats;
        std::ranges::move(read_stats(&member.condition.lasting, 0), std::back_inserter(kept));
        std::map<std::string, const Stat*> last;
        for (const Stat& stat : stated.stats) {
            last[stat.ruleset + " " + stat.value.key] = &stat;
        }
        for (const auto& [name, stat] : last) {
            const auto own =
                std::find_if(kept.rbegin(), kept.rend(), [wanted = stat](const Stat& it) {
                    return same_key(it.ruleset, wanted->ruleset) &&
                           it.value.folded_key == wanted->value.folded_key;
                });
            if (own == kept.rend()) {
                entry.branch("stats").branch(stat->ruleset).set(stat->value.key, stat->value);
            } else if (!say_the_same(own->value, stat->value)) {
                overruled.push_back(name);
            }
        }
    }

    double men_fielded(const Called& called, const Member& member) {
        const Node* count = called.is_hero ? nullptr : called.entry.find("count");
        const double asked =
            count != nullptr ? count->as_number({1, limits::men, true}) : member.standing();
        if (asked < member.standing()) {
            problems_.warn(
                count->where,
                fmt::format(
                    "{} of the {} in {} fight as a detachment; with no \"count\", all would",
                    men_text(asked), men_text(member.standing()), in_quotes(member.name)));
        } else if (asked > member.count) {
            problems_.warn(count->where,
                           fmt::format("{} has only {} fit to fight", in_quotes(member.name),
                                       men_text(member.standing())));
        }
        return std::min(asked, member.standing());
    }

    // It stays in the document, for others to name, and is then left out.
    void excuse(Called& called, const Member& member) {
        const std::string why =
            member.fate == Member::Fate::merged
                ? "it has been merged into " + in_quotes(armies_.label(member.merged_into))
            : !member.is_serving() ? "it has been disbanded"
            : called.former_faction >= 0
                ? "it has gone over to " + armies_.factions()[member.faction].name
            : member.condition.dead == member.count
                ? (member.count > 1 ? "all its men are dead" : "dead")
                : "not yet fit to fight";
        problems_.warn(called.entry.where,
                       fmt::format("{} does not take the field: {}", in_quotes(member.name), why));
        called.entry.erase("faction");
        called.entry.erase("like");
        called.entry.erase("starts");
        called.entry.overlay(member.description);
        called.entry.erase("ranks");
        called.entry.set("count", Node::of_number(1));
        battle_.append("without", *called.entry.find("name"));
        called.is_absent = true;
    }

    void enrol(Called& called, const Resolved& stated) {
        const Member& member = armies_[called.member];
        const std::string name = called.entry.find("name")->as_name();
        if (called.is_hero != member.hero) {
            fail(called.entry.where, "{} is a {} in the campaign", in_quotes(name),
                 member.hero ? "hero" : "unit");
        }
        if (!member.is_serving() || member.standing() == 0 || called.former_faction >= 0) {
            return excuse(called, member);
        }
        // Its dice were rolled when it enlisted, and a second roll would leave men in camp.
        if (HeadCounts(nullptr).settle(called.entry, false)) {
            called.entry.erase("count");
        }
        const double men = men_fielded(called, member);
        Node entry = entry_for(
            member, name, men,
            campaign_.share_of(member.condition.lasting, men / member.standing()), battle_);
        entry.where = called.entry.where;
        if (stated.entry.find("ranks") != nullptr || stated.entry.find("front") != nullptr) {
            entry.erase("ranks");
            entry.erase("front");
        }
        for (const Node& key : stated.entry.items) {
            if (find_key(keys_of_the_field(), key.key) >= 0 ||
                find_key({"ranks", "front", "leads", "with", "general", "copy_of"}, key.key) >= 0) {
                entry.set(key.key, key);
            }
        }
        refuse_unknown_keys(stated, called.is_hero);
        Names lost = overruled(member, stated);
        add_stats(entry, member, stated, lost);
        if (!lost.empty()) {
            problems_.warn(called.entry.where,
                           fmt::format("{} fights with the roster's {}, and not this battle's; "
                                       "\"campaign change\" alters the roster",
                                       in_quotes(name), list_in_words(lost)));
        }
        called.entry = std::move(entry);
        Node& pair = roll_.roster.find("fielded")->items.emplace_back(Node::list());
        pair.items = {Node::of_text(name), Node::of_text(armies_.label(called.member))};
        roll_.units.set(armies_.label(called.member), standing_of(member));
    }

    // A slip such as "oders" is an error here, as it is in any battle.
    void refuse_unknown_keys(const Resolved& stated, bool is_hero) {
        Names known{"level", "shield", "cost", "about", "ranks", "front", "count", "faction"};
        std::ranges::copy(campaign_.encamped().vocabulary.kinds.names(), std::back_inserter(known));
        std::ranges::copy(keys_of_the_field(), std::back_inserter(known));
        if (is_hero) {
            known.insert(known.end(), {"leads", "with", "general"});
        }
        for (const Node& key : description_in(stated.entry).items) {
            if (find_key(known, key.key) < 0) {
                fail(key.key_where, unknown("key", key.key, known));
            }
        }
    }

    // Where a faction takes the field whole, its heroes command as the roster says.
    void give_commands(int side) {
        Names led;
        bool has_a_general = false;
        std::map<int, const Node*> entries;
        for (const Called& called : called_) {
            if (called.side != side) {
                continue;
            }
            if (const Node* leads = called.entry.find("leads")) {
                std::ranges::copy(leads->as_texts(), std::back_inserter(led));
            }
            has_a_general = has_a_general || parse_bool(called.entry.text_of("general")) == true;
            if (!called.is_absent) {
                entries[called.member] = &called.entry;
            }
        }
        for (Called& called : called_) {
            Node& hero = called.entry;
            if (called.side != side || !called.is_with_its_faction || called.is_absent) {
                continue;
            }
            const Member& member = armies_[called.member];
            if (member.general && hero.find("general") == nullptr &&
                !std::exchange(has_a_general, true)) {
                hero.set("general", Node::scalar("true"));
            }
            if (hero.find("leads") || hero.find("with") || hero.find("at")) {
                continue;
            }
            for (const int unit : member.leads) {
                if (entries.contains(unit) && find_key(led, entries[unit]->text_of("name")) < 0 &&
                    find_key(led, entries[unit]->text_of("copy_of")) < 0) {
                    hero.append("leads", *entries[unit]->find("name"));
                }
            }
            if (member.with >= 0 && entries.contains(member.with)) {
                hero.set("with", *entries[member.with]->find("name"));
            }
        }
    }

    void write_side(int index) {
        give_commands(index);
        Node& side = battle_.find("sides")->items[index];
        side.set("units", Node::list(side.where));
        side.set("heroes", Node::list(side.where));
        bool has_anyone = false;
        for (const Called& called : called_) {
            if (called.side == index) {
                side.find(called.is_hero ? "heroes" : "units")->items.push_back(called.entry);
                has_anyone = has_anyone || !called.is_absent;
            }
        }
        if (!has_anyone) {
            fail(side.where, "{} has nobody fit to fight; rest or recruit first",
                 side.text_of("name"));
        }
    }

    const Campaign& campaign_;
    const Armies& armies_;
    Node& battle_;
    const Library& library_;
    Diagnostics problems_;
    std::vector<Called> called_;
    Node borrowed_ = Node::map();
    RollCall roll_;
};

}  // namespace

Node standing_of(const Member& member) {
    Node node = member.condition.written();
    node.set("count", Node::of_number(member.count));
    return node;
}

Question question_in(const Campaign& campaign, Question question) {
    campaign.put_under_its_rules(question);
    add_whole_factions(campaign, question.document);
    Fielder(campaign, question).field(question.warn);
    return question;
}

std::shared_ptr<const Setting> setting_in(const Campaign& campaign, const Question& question) {
    Question fielded = question;
    add_whole_factions(campaign, fielded.document);
    for (const std::string& setting : std::exchange(fielded.changes.settings, {})) {
        apply_setting(fielded.document, parse_setting(setting, "--set"));
    }
    campaign.put_under_its_rules(fielded);
    RollCall roll = Fielder(campaign, fielded).field(question.warn);
    const Battle battle = fielded.battle();
    Node document = battle.document;
    document.set("name", Node::of_text(battle.name));
    if (question.changes.rounds) {
        document.set("limit", Node::of_number(*question.changes.rounds));
    }
    return std::make_shared<const Setting>(std::move(document), std::move(roll), question.library);
}

}  // namespace muster
