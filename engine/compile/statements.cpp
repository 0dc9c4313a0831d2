#include "compile/statements.hpp"

#include "battle/troop_reader.hpp"
#include "input/quantities.hpp"

namespace muster {
namespace {

int read_word(const Node& node, const Attribute& attribute, Values& values) {
    if (attribute.values.empty() || same_key(node.as_text(), "none")) {
        return values.word(node.as_name());
    }
    return values.word(attribute.values[node.as_choice(attribute.values, attribute.name)]);
}

bool may_have(Owner holder, Owner owner) {
    return holder == owner || (holder == Owner::hero && owner == Owner::unit);
}

class StatementReader {
public:
    explicit StatementReader(Scenario& scenario) : scenario_(scenario), rules_(scenario.rules) {}

    // In the order of RowInfo::statement.
    void run() {
        const Battle& battle = scenario_.battle;
        holders_ = battle.troops.size() + battle.places.size() + 4;
        for (const Troop& troop : battle.troops) {
            read(troop.stats, troop.hero ? Owner::hero : Owner::unit);
        }
        for (const Place& place : battle.places) {
            read(place.stats, Owner::place);
        }
        for (const Side& side : battle.sides) {
            read(side.stats, Owner::side);
        }
        read(battle.stats, Owner::battle);
        problems_.throw_errors();
    }

private:
    void read(const std::vector<Stat>& stats, Owner holder) {
        for (const Stat& stat : stats) {
            if (const int layer = find_key(rules_.layers, stat.ruleset); layer >= 0) {
                problems_.attempt([&] { read(stat, layer, holder); });
            } else if (const Loan* loan = rules_.loan_from(stat.ruleset)) {
                Stat lent = stat;
                lent.value.rename(loan->lender + "." + stat.value.key);
                if (rules_.attributes.find(lent.value.key) != nullptr) {
                    problems_.attempt([&] { read(lent, loan->layer, holder); });
                }
            }
        }
        ++holder_;
        given_in_.clear();
    }

    void read(const Stat& stat, int layer, Owner holder) {
        const Node& node = stat.value;
        const int index =
            rules_.attributes.index_of(same_key(node.key, "armour") ? "armor" : node.key);
        if (index < 0) {
            Names known;
            for (const Attribute& attribute : rules_.attributes) {
                if (may_have(holder, attribute.owner) && !attribute.bookkeeping) {
                    known.push_back(attribute.name);
                }
            }
            fail(node.key_where, unknown(stat.ruleset + " attribute", node.key, known));
        }
        const Attribute& attribute = rules_.attributes[index];
        if (!may_have(holder, attribute.owner)) {
            fail(node.key_where, "{} belongs to a {}, and cannot be stated for a {}",
                 in_quotes(attribute.name), owner_names()[static_cast<int>(attribute.owner)],
                 owner_names()[static_cast<int>(holder)]);
        }
        const bool names_a_troop = attribute.type == Type::unit;
        if (names_a_troop && find_key(scenario_.battle.left_out, node.as_text()) >= 0) {
            return;
        }
        entry_of(index, layer) = {true,
                                  names_a_troop
                                      ? scenario_.battle.troops_named(node).front()
                                      : read_stated_value(node, attribute, scenario_.values),
                                  stat.stated_for};
        given_in_[{index, layer}] = &stat;
        if (!attribute.adds.is_null()) {
            const NumberAndAdds parts = read_with_adds(node, attribute.range);
            imply(attribute.adds, parts.adds ? format_number(*parts.adds) : "", stat, layer);
            imply(attribute.as_dice, parts.dice, stat, layer);
        }
    }

    // States another attribute, unless the same entry does so outright. With no text, takes back
    // what an earlier entry implied. A module that is lent may have come without that attribute.
    void imply(const Node& name, const std::string& text, const Stat& stat, int layer) {
        const int index = name.is_null() ? -1
                          : rules_.namespace_at(name.where).empty()
                              ? rules_.attributes.require(name.text, "attribute", name.where)
                              : rules_.find(rules_.attributes, fold_key(name.text), name.where);
        const auto before = given_in_.find({index, layer});
        const Stat* outright = before == given_in_.end() ? nullptr : before->second;
        if (index < 0 || (outright != nullptr && (text.empty() || outright->ruleset_where.text() ==
                                                                      stat.ruleset_where.text()))) {
            return;
        }
        if (!text.empty()) {
            Node value = Node::scalar(text, stat.value.where);
            value.rename(name.text);
            entry_of(index, layer) = {
                true, read_stated_value(value, rules_.attributes[index], scenario_.values),
                stat.stated_for};
            given_in_[{index, layer}] = nullptr;
        } else if (before != given_in_.end()) {
            entry_of(index, layer) = {};
        }
    }

    Statement::Entry& entry_of(int attribute, int layer) {
        const auto [found, fresh] =
            scenario_.statement_of.try_emplace({attribute, layer}, scenario_.statements.size());
        if (fresh) {
            scenario_.statements.push_back({rules_.attributes[attribute].type == Type::unit,
                                            std::vector<Statement::Entry>(holders_)});
        }
        return scenario_.statements[found->second].entries[holder_];
    }

    Scenario& scenario_;
    const Ruleset& rules_;
    Diagnostics problems_;
    std::size_t holders_ = 0;
    std::size_t holder_ = 0;
    // What the holder states, by attribute and layer. Null for what is only implied.
    std::map<std::pair<int, int>, const Stat*> given_in_;
};

}  // namespace

double read_stated_value(const Node& node, const Attribute& attribute, Values& values) {
    Collection entries;
    switch (attribute.type) {
        case Type::boolean:
            return node.as_bool() ? 1 : 0;
        case Type::word:
            return read_word(node, attribute, values);
        case Type::dice:
            return located(node.where, [&] { return values.intern(read_dice(node)); });
        case Type::words:
            for (const Node& word : read_words(node)) {
                entries.emplace_back(read_word(word, attribute, values), 1);
            }
            return values.intern(std::move(entries));
        case Type::map:
            for (const Node& entry : node.as_map()) {
                entries.emplace_back(
                    read_word(Node::scalar(entry.key, entry.key_where), attribute, values),
                    entry.as_number(attribute.range));
            }
            return values.intern(std::move(entries));
        default:
            if (!attribute.values.empty()) {
                node.as_choice(attribute.values, attribute.name);
            }
            return attribute.in_metres        ? read_metres(node, attribute.range)
                   : attribute.adds.is_null() ? read_fraction(node, attribute.range)
                                              : read_with_adds(node, attribute.range).number;
    }
}

void read_statements(Scenario& scenario) {
    StatementReader(scenario).run();
}

}  // namespace muster
