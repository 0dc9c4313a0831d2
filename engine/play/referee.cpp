#include "play/referee.hpp"

#include "compile/statements.hpp"
#include "input/yaml.hpp"
#include "play/words.hpp"
#include "report/phrases.hpp"
#include "machine/rank.hpp"

#include <algorithm>

namespace muster {
namespace {

class Hand {
public:
    Hand(Words& words, Board& board, Values& values, bool any_row)
        : words_(words),
          board_(board),
          values_(values),
          scenario_(board.scenario()),
          rows_(words.rows(scenario_, any_row)) {
        const RowInfo& first = scenario_.rows[rows_[0]];
        whom_ = rows_.size() == 1 ? first.name
                : first.troop == scenario_.rows[rows_.back()].troop
                    ? scenario_.battle.troops[first.troop].name
                    : scenario_.battle.troops[first.troop].group;
    }

    std::string modifier() {
        const int group = words_.name(scenario_.rules.modifiers.names(), "group of modifiers");
        const double amount = words_.number("an amount");
        const std::string name =
            Node::scalar(words_.empty() ? "the referee's call" : words_.rest()).as_name();
        for (const int row : rows_) {
            intervene(board_, {Change::Kind::effect, row, group, 1.0 * values_.word(name), amount});
        }
        const std::string& applies_to = scenario_.rules.modifiers[group].name;
        return amount == 0 ? fmt::format("lifts {} from the {} of {}", name, applies_to, whom_)
                           : fmt::format("gives {} {} on {} for {}", whom_, signed_text(amount),
                                         applies_to, name);
    }

    std::string set(Change::Kind kind, const Program& program) {
        const int index = words_.name(scenario_.rules.attributes.names(), "attribute");
        const Attribute& attribute = scenario_.rules.attributes[index];
        const double value =
            kind == Change::Kind::add ? words_.number("an amount")
            : attribute.type == Type::unit
                ? (words_.take_if("nobody") ? 0 : words_.rows(scenario_, true)[0])
                : read_stated_value(named_value(attribute.name), attribute, values_);
        if (kind == Change::Kind::add && attribute.type != Type::number &&
            attribute.type != Type::integer) {
            throw Fault("{} is {}, and can only be set", attribute.name, a_type(attribute.type));
        }
        for (const int row : rows_) {
            if (!has(row, attribute.owner)) {
                throw Fault("{} belongs to a {}, and {} has none", attribute.name,
                            owner_names()[static_cast<int>(attribute.owner)], whom_);
            }
            intervene(board_, {kind, row, scenario_.first_attribute + index,
                              attribute.type == Type::integer ? round_half_up(value) : value});
        }
        const int slot = scenario_.first_attribute + index;
        return fmt::format("sets the {} of {} to {}{}", attribute.name, whom_,
                           scenario_.text(values_, attribute.type, board_.get(rows_[0], slot)),
                           program.reads[slot] || scenario_.plugins_read[slot]
                               ? ""
                               : ", but no rule reads that once this battle has begun");
    }

    std::string damage() {
        const double men = men_of(slot::standing, "standing");
        const double dead = words_.empty() ? 0 : words_.number("how many of them die", {0, men});
        double dying = dead;
        share(men, slot::standing, [&](int row, double own) {
            intervene(board_, {Change::Kind::casualties, row, 0, own, std::min(own, dying)});
            dying -= std::min(own, dying);
        });
        return fmt::format("takes {} of {} out of the fight, {} of them dead", men_text(men), whom_,
                           dead == 0 ? "none" : men_text(dead));
    }

    std::string heal() {
        const double men = men_of(slot::wounded, "wounded");
        share(men, slot::wounded, [&](int row, double own) {
            const bool was_emptied = board_.get(row, slot::standing) == 0;
            intervene(board_, {Change::Kind::restore, row, 0, own});
            if (was_emptied) {
                intervene(board_, {Change::Kind::status, row, static_cast<int>(Status::waiting)});
            }
        });
        return fmt::format("returns {} of {} to the ranks", men_text(men), whom_);
    }

    std::string move() {
        require_units();
        const Point to{words_.number("metres east", {0, scenario_.field.x}),
                       words_.number("metres north", {0, scenario_.field.y})};
        const Point shift = to - board_.position(board_.row_in(rows_[0], slot::ensign));
        for (const int row : rows_) {
            if (board_.row_in(row, slot::ensign) != row) {
                continue;
            }
            const Point at = board_.position(row) + shift;
            if (board_.is(row, slot::with)) {
                intervene(board_, {Change::Kind::join, row, row::nobody});
            }
            intervene(board_, {Change::Kind::set, row, slot::inside, 0});
            intervene(board_, {Change::Kind::place, row, 0, std::clamp(at.x, 0.0, scenario_.field.x),
                              std::clamp(at.y, 0.0, scenario_.field.y)});
        }
        return fmt::format("moves {} to {}, {}", whom_, format_number(to.x), format_number(to.y));
    }

    std::string change_status(Status from, Status to, std::string_view deed) {
        require_units();
        if (std::erase_if(rows_, [&](int row) { return board_.status(row) != from; });
            rows_.empty()) {
            throw Fault("no part of {} is {}", whom_, name_of(from));
        }
        for (const int row : rows_) {
            intervene(board_, {Change::Kind::status, row, static_cast<int>(to)});
        }
        return fmt::format("{} {}", deed, whom_);
    }

private:
    Node named_value(const std::string& name) {
        Node value = parse_flag_value(words_.rest(), "the value");
        value.rename(name);
        return value;
    }

    bool has(int row, Owner owner) const {
        return owner == Owner::unit    ? scenario_.unit_rows().holds(row)
               : owner == Owner::hero  ? board_.is(row, slot::hero)
               : owner == Owner::place ? scenario_.place_rows.holds(row)
               : owner == Owner::side  ? row >= row::first_side && row < row::first_unit
                                       : row == row::battle;
    }

    void require_units() const {
        if (!scenario_.unit_rows().holds(rows_[0])) {
            throw Fault("{} is a side; name a unit or a hero", whom_);
        }
    }

    double men_of(int slot, std::string_view which) {
        require_units();
        const double men = words_.number("a number of men", {0, limits::men});
        double there_are = 0;
        for (const int row : rows_) {
            there_are += board_.get(row, slot);
        }
        if (men > there_are + 1e-9) {
            Names tallies;
            for (const Attribute& attribute : scenario_.rules.attributes) {
                if (attribute.harm && scenario_.rows[rows_[0]].singular) {
                    tallies.push_back(attribute.name);
                }
            }
            throw Fault("only {} of {} {} {}{}", men_text(there_are), whom_,
                        there_are == 1 ? "is" : "are", which,
                        tallies.empty()
                            ? ""
                            : fmt::format("; this counts men, and \"gm add\" changes {}",
                                          list_in_words(tallies, "or")));
        }
        return men;
    }

    // From the first part on.
    void share(double men, int slot, const std::function<void(int, double)>& give) {
        for (const int row : rows_) {
            if (const double own = std::min(men, board_.get(row, slot)); own > 0) {
                give(row, own);
                men -= own;
            }
        }
    }

    Words& words_;
    Board& board_;
    Values& values_;
    const Scenario& scenario_;
    std::vector<int> rows_;
    std::string whom_;
};

std::string edit_named(Words& words) {
    Names names;
    std::ranges::transform(referee_edits(), std::back_inserter(names), &Edit::name);
    words.take("gm");
    return names[words.name(names, "edit")];
}

}  // namespace

const std::vector<Edit>& referee_edits() {
    static const std::vector<Edit> edits{
        {"modifier", "WHO GROUP AMOUNT [NAME]",
         "Add a named modifier for the rest of the battle. An amount of 0 lifts it."},
        {"set", "WHO ATTRIBUTE VALUE",
         "Set an attribute. This is also how to make a judgement call, such as how many can "
         "engage."},
        {"add", "WHO ATTRIBUTE AMOUNT", "Add to an attribute, such as a tally of damage."},
        {"damage", "UNIT MEN [DEAD]", "Take men out of the fight."},
        {"heal", "UNIT MEN", "Return wounded men to the ranks."},
        {"move", "UNIT X Y", "Put a unit at a point, in metres."},
        {"rout", "UNIT", "Make a unit flee."},
        {"rally", "UNIT", "Bring a routed unit back."},
        {"arrive", "UNIT", "Bring on now a unit that the battle holds back."},
        {"reinforce", "SIDE MEN TYPE [as NAME] [at X Y]",
         "Bring on new troops, like a type or a unit, but only at a pause between rounds."},
    };
    return edits;
}

std::string apply_edit(const Names& words, const Program& program, Board& board, Values& values) {
    Words given(words);
    const std::string edit = edit_named(given);
    Hand hand(given, board, values, edit == "set" || edit == "add");
    const std::string deed =
        edit == "modifier" ? hand.modifier()
        : edit == "set"    ? hand.set(Change::Kind::set, program)
        : edit == "add"    ? hand.set(Change::Kind::add, program)
        : edit == "damage" ? hand.damage()
        : edit == "heal"   ? hand.heal()
        : edit == "move"   ? hand.move()
        : edit == "rout"   ? hand.change_status(Status::fighting, Status::routed, "routs")
        : edit == "rally"  ? hand.change_status(Status::routed, Status::fighting, "rallies")
                           : hand.change_status(Status::waiting, Status::waiting, "brings on");
    given.expect_end();
    return "The referee " + deed + ".";
}

bool brings_new_troops(const Names& words) {
    return words.size() > 1 && words[0] == "gm" && same_key(words[1], "reinforce");
}

std::string add_new_troops(const Names& words, const Scenario& scenario, Node& battle) {
    Words given(words);
    edit_named(given);
    const int side =
        given.name({scenario.battle.sides[0].name, scenario.battle.sides[1].name}, "side");
    const double men = given.number("a number of men", {1, limits::men});
    std::array<Names, 2> type_and_name;
    Node unit = Node::map();
    for (std::size_t which = 0; !given.empty();) {
        if (given.take_if("as")) {
            which = 1;
        } else if (given.take_if("at")) {
            unit.set("at", Node::list()).items = {Node::of_number(given.number("metres east")),
                                                  Node::of_number(given.number("metres north"))};
            given.expect_end();
        } else {
            type_and_name[which].push_back(given.take("a word"));
        }
    }
    const std::string type = join(type_and_name[0], " ");
    const std::string name =
        type_and_name[1].empty() ? "Fresh " + type : join(type_and_name[1], " ");
    if (type.empty()) {
        throw Fault("this needs a troop type next, or a unit to be like");
    }
    unit.set("name", Node::of_text(name));
    unit.set("like", Node::of_text(type));
    unit.set("count", Node::of_number(men));
    battle.find("sides")->items[side].append("units", std::move(unit));
    return fmt::format("The referee brings on {} {} for {}.", men_text(men), name,
                       scenario.battle.sides[side].name);
}

}  // namespace muster
