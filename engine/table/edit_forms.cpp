// The referee's edits, from their words.
#include "battle/troop_reader.hpp"
#include "input/yaml.hpp"
#include "table/referee.hpp"
#include "table/wording.hpp"
#include "table/words.hpp"

#include <algorithm>

namespace muster {
namespace {

EditForm::Phrase needing(Names blanks) {
    return {std::move(blanks)};
}

EditForm::Phrase perhaps(Names blanks, std::string word = {}) {
    return {std::move(blanks), true, std::move(word)};
}

std::string name_of_all(const std::vector<int>& rows, const Scenario& scenario) {
    const RowInfo& first = scenario.rows[rows[0]];
    return rows.size() == 1 ? first.name
           : first.troop == scenario.rows[rows.back()].troop
               ? scenario.battle.troops[first.troop].name
               : scenario.battle.troops[first.troop].group;
}

gm::Assign read_assignment(Change::Kind kind, Words& given, const Scenario& scenario) {
    const int index = given.name(scenario.rules.attributes.names(), "attribute");
    const Attribute& attribute = scenario.rules.attributes[index];
    if (kind == Change::Kind::add) {
        const double amount = given.number("an amount");
        if (attribute.type != Type::number && attribute.type != Type::integer) {
            throw Fault("{} is {}, and can only be set", attribute.name, a_type(attribute.type));
        }
        return {kind, index, amount};
    }
    if (attribute.type == Type::unit) {
        return {kind, index, given.take_if("nobody") ? 0.0 : given.rows(scenario, true)[0]};
    }
    Node value = parse_flag_value(given.rest(), "the value");
    value.rename(attribute.name);
    return {kind, index, std::move(value)};
}

gm::Modify read_modifier(Words& given, const Scenario& scenario) {
    gm::Modify modifier{given.name(scenario.rules.modifiers.names(), "group of modifiers"),
                        given.number("an amount")};
    Names name;
    while (!given.empty()) {
        const Names ahead = given.ahead();
        if (same_key(ahead[0], "for") && ahead.size() > 1 &&
            std::isdigit(static_cast<unsigned char>(ahead[1][0])) != 0) {
            given.take("for");
            modifier.lasts = read_moment(Node::scalar(given.rest()));
        } else {
            name.push_back(given.take("a name"));
        }
    }
    modifier.name = Node::scalar(name.empty() ? "the referee's call" : join(name, " ")).as_name();
    return modifier;
}

std::string unused_name(const std::string& wanted, const Scenario& scenario) {
    const auto is_taken = [&](const std::string& name) {
        return std::ranges::any_of(scenario.battle.troops, [&](const Troop& troop) {
            return same_key(troop.name, name) || same_key(troop.group, name);
        });
    };
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

Reinforcement read_reinforcement(Words& given, const Scenario& scenario) {
    const int side = given.side(scenario);
    const double men = given.number("a number of men", {1, limits::men});
    if (men != std::round(men)) {
        throw Fault("new troops are whole men");
    }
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
    const std::string name = unused_name(
        type_and_name[1].empty() ? "Fresh " + type : join(type_and_name[1], " "), scenario);
    if (type.empty()) {
        throw Fault("this needs a troop type next, or a unit to be like");
    }
    unit.set("name", Node::of_text(name));
    unit.set("like", Node::of_text(type));
    unit.set("count", Node::of_number(men));
    return {side, std::move(unit),
            fmt::format("The referee brings on {} {} for {}.", men_text(men), name,
                        scenario.battle.sides[side].name)};
}

}  // namespace

std::string EditForm::usage() const {
    Names parts;
    for (const Phrase& phrase : phrases) {
        const std::string text(trim(phrase.word + " " + join(phrase.blanks, " ")));
        parts.push_back(phrase.is_optional ? "[" + text + "]" : text);
    }
    return join(parts, " ");
}

const std::vector<EditForm>& edit_forms() {
    static const std::vector<EditForm> forms{
        {"modifier",
         {needing({"WHO", "GROUP", "AMOUNT"}), perhaps({"NAME"}), perhaps({"TIME"}, "for")},
         "Add a named modifier, for a time such as 2 rounds or 10 min, or else for the rest of the "
         "battle. An amount of 0 lifts it."},
        {"set",
         {needing({"WHO", "ATTRIBUTE", "VALUE"})},
         "Set an attribute. This is also how to make a judgement call, such as how many can "
         "engage."},
        {"add",
         {needing({"WHO", "ATTRIBUTE", "AMOUNT"})},
         "Add to an attribute, such as a tally of damage."},
        {"damage", {needing({"UNIT", "MEN"}), perhaps({"DEAD"})}, "Take men out of the fight."},
        {"heal", {needing({"UNIT", "MEN"})}, "Return wounded men to the ranks."},
        {"move", {needing({"UNIT", "X", "Y"})}, "Put a unit at a point, in metres."},
        {"rout", {needing({"UNIT"})}, "Make a unit flee."},
        {"rally", {needing({"UNIT"})}, "Bring a routed unit back."},
        {"arrive", {needing({"UNIT"})}, "Bring on now a unit that the battle holds back."},
        {"reinforce",
         {needing({"SIDE", "MEN", "TYPE"}), perhaps({"NAME"}, "as"), perhaps({"X", "Y"}, "at")},
         "Bring on new troops, like a type or a unit. If a round is under way, they come as the "
         "next begins."},
        {"surrender", {needing({"SIDE"})}, "End the battle with this side's surrender."},
        {"end", {perhaps({"WINNER"})}, "End the battle, as a draw or in favour of a side."},
    };
    return forms;
}

std::variant<Edit, Reinforcement> read_edit(const Names& words, const Scenario& scenario) {
    Words given(words);
    given.take("gm");
    Names verbs;
    std::ranges::transform(edit_forms(), std::back_inserter(verbs), &EditForm::name);
    const std::string& verb = verbs[given.name(verbs, "edit")];
    if (verb == "reinforce") {
        return read_reinforcement(given, scenario);
    }
    if (verb == "surrender") {
        return given.ending(Edit{{}, "", gm::Conclude{1 - given.side(scenario), true}});
    }
    if (verb == "end") {
        return given.ending(Edit{{}, "", gm::Conclude{given.empty() ? -1 : given.side(scenario)}});
    }
    const bool assigns = verb == "set" || verb == "add";
    Edit edit{given.rows(scenario, assigns)};
    edit.whom = name_of_all(edit.rows, scenario);
    if (assigns) {
        edit.what =
            read_assignment(verb == "set" ? Change::Kind::set : Change::Kind::add, given, scenario);
    } else if (verb == "modifier") {
        edit.what = read_modifier(given, scenario);
    } else if (!scenario.unit_rows().holds(edit.rows[0])) {
        throw Fault("{} is a side; name a unit or a hero", edit.whom);
    } else if (verb == "damage") {
        const double men = given.number("a number of men", {0, limits::men});
        edit.what =
            gm::Damage{men, given.empty() ? 0 : given.number("how many of them die", {0, men})};
    } else if (verb == "heal") {
        edit.what = gm::Heal{given.number("a number of men", {0, limits::men})};
    } else if (verb == "move") {
        edit.what = gm::Put{{given.number("metres east", {0, scenario.field.x}),
                             given.number("metres north", {0, scenario.field.y})}};
    } else {
        edit.what = verb == "rout"    ? gm::Switch{Status::fighting, Status::routed, "routs"}
                    : verb == "rally" ? gm::Switch{Status::routed, Status::fighting, "rallies"}
                                      : gm::Switch{Status::waiting, Status::waiting, "brings on"};
    }
    return given.ending(std::move(edit));
}

}  // namespace muster
