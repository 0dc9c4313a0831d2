#include "battle/battle.hpp"

#include "battle/head_counts.hpp"
#include "battle/leaving_out.hpp"
#include "battle/roster.hpp"
#include "battle/ruleset_words.hpp"
#include "battle/troop_reader.hpp"
#include "input/quantities.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

class BattleReader {
public:
    BattleReader(const Node& document, const Library& library)
        : document_(document),
          library_(library),
          likeness_(document, library),
          counts_(document.find("count_seed")) {
        battle_.document = document;
        battle_.vocabulary = Vocabulary::shipped(library);
    }

    Battle read() {
        Fields fields(document_, "a battle", problems_);
        fields.expect_format("battle");
        fields.with("name", [&](const Node& name) { battle_.name = name.as_name(); });
        fields.text("about");
        fields.find("include");
        fields.find("words");
        fields.find("without");
        fields.find("count_seed");
        fields.with("ruleset", [&](const Node& ruleset) { battle_.ruleset = ruleset; });
        fields.with("options", [&](const Node& options) { read_options(options); });
        fields.with("limit", [&](const Node& limit) { battle_.limit = read_moment(limit); });
        fields.with("stats", [&](const Node& stats) { battle_.stats = read_stats(&stats, 0); });
        fields.each_item("types", [&](const Node& type) { note_entry(type, EntryKind::type, 0); });
        const Node* sides = fields.require("sides");
        fields.with("sides", [&](const Node& list) { note_sides(list); });

        // Shipped types may bring words of their own, so the words are read after them.
        problems_.attempt([&] {
            likeness_.keep_borrowed_in(battle_.document);
            borrow_ruleset_words(battle_.document, battle_.vocabulary, library_);
            if (const Node* words = battle_.document.find("words")) {
                battle_.vocabulary.add(*words, problems_);
            }
        });
        fields.with("field", [&](const Node& field) { read_field(field); });
        fields.reject_unread();
        read_entries();
        for (Troop& troop : battle_.troops) {
            link(troop);
        }
        for (Side& side : battle_.sides) {
            link(side.orders);
        }
        for (int side = 0; side < 2 && sides != nullptr && sides->items.size() == 2; ++side) {
            problems_.attempt(
                [&] { read_goal(sides->items[side].find("wins"), battle_.sides[side]); });
        }
        problems_.throw_errors();
        counts_.keep_in(battle_.document);
        battle_.counts_rolled = counts_.told();
        return std::move(battle_);
    }

private:
    struct Entry {
        Resolved resolved;
        EntryKind kind = EntryKind::unit;
        int side = 0;
    };

    void read_options(const Node& options) {
        for (const Node& ruleset : options.as_map()) {
            if (!ruleset.is_map() && !ruleset.is_null()) {
                fail(ruleset.key_where,
                     "options go under a ruleset's name, as in {{RULESET: {{{}: {}}}}}",
                     ruleset.key, ruleset.text);
            }
        }
        battle_.options = options;
    }

    void note_entry(const Node& node, EntryKind kind, int side) {
        if (node.is_null()) {
            return;
        }
        if (!node.is_map()) {
            node.expected("keys and values, as in {name: Orcs, count: 100}");
        }
        if (const Node* count = node.find("count"); count && kind == EntryKind::hero) {
            if (without_its_noun(*count).as_number() != 1) {
                fail(count->where, "a hero is one; use \"copies\" for several");
            }
        }
        // An entry that cannot be resolved keeps its name, so that others may still refer to it.
        if (!problems_.attempt([&] {
                Resolved resolved = likeness_.resolve(node);
                if (kind == EntryKind::hero) {
                    resolved.entry.erase("count");
                }
                counts_.settle(resolved.entry, kind == EntryKind::type);
                entries_.push_back({std::move(resolved), kind, side});
            })) {
            unread_.insert(fold_name(node.text_of("name")));
        }
    }

    void note_sides(const Node& sides) {
        if (!sides.is_list() || sides.items.size() != 2) {
            fail(sides.where, "a battle has a list of exactly two sides");
        }
        for (int index = 0; index < 2; ++index) {
            const Node& node = sides.items[index];
            Fields fields(node, "a side", problems_);
            Side& side = battle_.sides[index];
            side.name = fields.name("name");
            fields.with("stats", [&](const Node& stats) { side.stats = read_stats(&stats, 0); });
            fields.find("wins");
            side.orders = read_orders(fields, problems_);
            std::size_t listed = 0;
            for (const EntryKind kind : {EntryKind::unit, EntryKind::hero}) {
                fields.each_item(kind == EntryKind::unit ? "units" : "heroes",
                                 [&](const Node& item) {
                                     listed += item.is_null() ? 0 : 1;
                                     note_entry(item, kind, index);
                                 });
            }
            fields.reject_unread();
            if (listed == 0 && fields.unread().empty()) {
                problems_.error(node.where, "this side has no \"units\" or \"heroes\"");
            }
        }
        if (!battle_.sides[0].name.empty() &&
            same_key(battle_.sides[0].name, battle_.sides[1].name)) {
            fail(sides.items[1].where, "both sides are named {}", in_quotes(battle_.sides[0].name));
        }
    }

    void claim_name(std::map<std::string, int>& taken, const std::string& name,
                    const Location& where) {
        const auto [first, fresh] = taken.emplace(fold_name(name), where.line);
        if (!fresh && !name.empty()) {
            problems_.error(where, fmt::format("the name {} is also used on line {}",
                                               in_quotes(name), first->second));
        }
    }

    void read_entries() {
        std::map<std::string, int> type_names;
        for (const Entry& entry : entries_) {
            for (Troop& troop :
                 read_troops(entry.resolved, entry.kind, battle_.vocabulary, problems_)) {
                const bool is_type = entry.kind == EntryKind::type;
                claim_name(is_type ? type_names : troop_names_, troop.name, troop.where);
                if (!is_type && battle_.troops.size() >= limits::units) {
                    fail(troop.where, "a battle has at most {} units", format_count(limits::units));
                }
                troop.side = entry.side;
                (is_type ? battle_.types : battle_.troops).push_back(std::move(troop));
            }
        }
    }

    void read_field(const Node& field) {
        Fields fields(field, "the field", problems_);
        fields.with("gap", [&](const Node& gap) {
            battle_.gap = read_metres(gap, measure(0, limits::metres / 2.0));
        });
        fields.with("size", [&](const Node& size) {
            battle_.size = read_point(size);
            if (std::min(battle_.size->x, battle_.size->y) < 10) {
                fail(size.where, "the field must be at least 10 m each way");
            }
        });
        fields.each_item("terrain",
                         [&](const Node& node) { read_place(node, Place::Kind::terrain); });
        fields.each_item("objectives",
                         [&](const Node& node) { read_place(node, Place::Kind::objective); });
        fields.reject_unread();
    }

    void check_on_field(Point point, const Location& where) const {
        if (battle_.size && (point.x > battle_.size->x || point.y > battle_.size->y)) {
            fail(where, "this lies outside the field, which is {} by {} m",
                 format_count(battle_.size->x), format_count(battle_.size->y));
        }
    }

    void read_place(const Node& node, Place::Kind kind) {
        const bool is_terrain = kind == Place::Kind::terrain;
        Fields fields(node, is_terrain ? "terrain" : "an objective", problems_);
        Place place{"", node.where, kind};
        if (is_terrain) {
            const Names& kinds = battle_.vocabulary.kind("terrain").words;
            fields.require("kind");
            fields.with("kind", [&](const Node& word) {
                place.terrain = battle_.vocabulary.kind("terrain").require(word);
            });
            place.name = "the " + kinds[place.terrain];
            place.grade = fields.number("grade", 0, {0, 1000});
            fields.require("area");
            fields.with("area", [&](const Node& area) { read_area(area, place); });
        } else if (const Node* at = fields.require("at")) {
            problems_.attempt([&] { check_on_field(place.centre = read_point(*at), at->where); });
        }
        if (!is_terrain || fields.find("name") != nullptr) {
            place.name = fields.name("name");
            claim_name(place_names_, place.name, node.where);
        }
        fields.with("stats", [&](const Node& stats) { place.stats = read_stats(&stats, 0); });
        fields.reject_unread();
        add_place(std::move(place));
    }

    int add_place(Place place) {
        if (battle_.places.size() >= limits::places) {
            fail(place.where, "a battle has at most {} places", limits::places);
        }
        battle_.places.push_back(std::move(place));
        return static_cast<int>(battle_.places.size()) - 1;
    }

    void read_area(const Node& area, Place& place) const {
        if (!area.is_list() || area.items.size() != 4) {
            area.expected("[x, y, width, depth] in metres");
        }
        const auto metres = [&](int index, double least) {
            return read_metres(area.items[index], measure(least, limits::metres));
        };
        const Point corner{metres(0, 0), metres(1, 0)};
        place.size = {metres(2, 1), metres(3, 1)};
        place.centre = corner + place.size * 0.5;
        check_on_field(corner, area.where);
    }

    int find_place(std::string_view name) const {
        const auto found = std::ranges::find_if(
            battle_.places, [&](const Place& place) { return same_key(place.name, name); });
        return found == battle_.places.end() ? -1
                                             : static_cast<int>(found - battle_.places.begin());
    }

    Names place_names(bool objectives_only) const {
        Names names;
        for (const Place& place : battle_.places) {
            if (place.kind == Place::Kind::objective ||
                (!objectives_only && place.kind == Place::Kind::terrain)) {
                names.push_back(place.name);
            }
        }
        return names;
    }

    void read_goal(const Node* wins, Side& side) {
        if (wins == nullptr) {
            return;
        }
        Fields fields(*wins, "wins", problems_);
        const Node* hold = fields.find("hold");
        const Node* take = fields.find("take");
        fields.with("until", [&](const Node& until) { side.until = read_moment(until); });
        fields.reject_unread();
        if ((hold == nullptr) == (take == nullptr) || (take != nullptr && side.until)) {
            fail(wins->where, "write {hold: OBJECTIVE, until: TIME} or {take: OBJECTIVE}");
        }
        const Node& name = hold != nullptr ? *hold : *take;
        name.as_choice(place_names(true), "objective");
        side.goal = find_place(name.text);
        side.holds_goal = hold != nullptr;
        if (hold != nullptr && &side == &battle_.sides[1] && battle_.sides[0].holds_goal &&
            battle_.sides[0].goal == side.goal) {
            fail(name.where, "only one side can hold {} at the outset", in_quotes(name.text));
        }
    }

    std::vector<int> named(const Node& names) {
        std::vector<int> all;
        for (const Node& name : names.as_list()) {
            if (unread_.contains(fold_name(name.as_text()))) {
                continue;
            }
            auto [found, fresh] = named_.try_emplace(name.text);
            if (fresh || found->second.empty()) {
                found->second = battle_.troops_named(name);
            }
            std::ranges::copy(found->second, std::back_inserter(all));
        }
        return all;
    }

    std::vector<int> own_units(const Troop& troop, const Node& names) {
        std::vector<int> all = named(names);
        for (const int index : all) {
            const Troop& other = battle_.troops[index];
            if (other.side != troop.side || other.hero || &other == &troop) {
                fail(names.where, "{} must name another unit of {}, and {} is not one",
                     in_quotes(names.key), battle_.sides[troop.side].name, in_quotes(other.name));
            }
        }
        return all;
    }

    void link(Troop& troop) {
        Fields fields(troop.entry, "a unit", problems_);
        const auto first = [](const std::vector<int>& all) {
            return all.empty() ? -1 : all.front();
        };
        if (troop.at) {
            fields.with("at", [&](const Node& at) { check_on_field(*troop.at, at.where); });
        }
        fields.with("inside", [&](const Node& name) {
            troop.inside = first(own_units(troop, name));
            check_garrison(troop, name);
        });
        link(troop.orders);
        if (!troop.hero) {
            return;
        }
        fields.with("leads", [&](const Node& names) {
            troop.leads = own_units(troop, names);
            troop.with = first(troop.leads);
            for (const int unit : troop.leads) {
                if (const auto [first_claim, fresh] = leaders_.emplace(unit, troop.name); !fresh) {
                    fail(names.where, "{} is led by {} already; use \"with\" to join it",
                         in_quotes(battle_.troops[unit].name), first_claim->second);
                }
            }
        });
        fields.with("with", [&](const Node& name) { troop.with = first(own_units(troop, name)); });
        if (troop.general && !generals_.insert(troop.side).second) {
            problems_.error(troop.where, battle_.sides[troop.side].name + " has a general already");
        }
    }

    void check_garrison(const Troop& troop, const Node& name) const {
        if (troop.inside >= 0 && !battle_.is_structure(battle_.troops[troop.inside])) {
            fail(name.where, "{} has no \"structure\" to be inside", in_quotes(name.text));
        }
        if (troop.inside >= 0 && battle_.troops[troop.inside].entry.find("inside") != nullptr) {
            fail(name.where, "{} is itself inside a structure", in_quotes(name.text));
        }
    }

    void link(std::vector<OrderLine>& lines) {
        for (OrderLine& line : lines) {
            problems_.attempt([&] { link(line); });
        }
    }

    void link(OrderLine& line) {
        line.targets = named(line.target);
        if (line.to.is_list()) {
            const Point point = read_point(line.to);
            check_on_field(point, line.to.where);
            const std::string name = fmt::format("[{}, {}]", point.x, point.y);
            line.place = find_place(name);
            if (line.place < 0) {
                line.place = add_place({name, line.to.where, Place::Kind::waypoint, 0, point});
            }
        } else if (!line.to.is_null()) {
            line.place = find_place(line.to.as_text());
            if (line.place < 0 && troop_names_.contains(fold_name(line.to.text))) {
                line.troop_to_join = named(line.to).front();
            } else if (line.place < 0) {
                fail(line.to.where, unknown("place", line.to.text, place_names(false)));
            }
        }
    }

    const Node& document_;
    const Library& library_;
    Likeness likeness_;
    HeadCounts counts_;
    Diagnostics problems_;
    Battle battle_;
    std::vector<Entry> entries_;
    std::set<std::string> unread_;
    std::map<std::string, int> troop_names_;
    std::map<std::string, int> place_names_;
    std::map<std::string, std::vector<int>> named_;
    std::map<int, std::string> leaders_;
    std::set<int> generals_;
};

}  // namespace

Battle read_battle(Node document, const Path& folder, const Library& library) {
    if (document.is_null()) {
        fail(document.where, "this file is empty; \"muster new battle\" writes a starter");
    }
    gather_includes(document, folder, library);
    Battle battle = BattleReader(document, library).read();
    battle.folder = folder;
    if (const Node* names = document.find("without")) {
        leave_out(battle, *names);
    }
    return battle;
}

}  // namespace muster
