#include "table/positions.hpp"

#include "compile/statements.hpp"
#include "input/fields.hpp"
#include "table/old_saves.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

// A side, a place or another unit's part may share its name with a unit.
std::string label_of(const Scenario& scenario, int row) {
    const std::string& name = scenario.rows[row].name;
    const auto& troops = scenario.battle.troops;
    if (scenario.unit_rows().holds(row) && name != troops[scenario.rows[row].troop].name &&
        std::ranges::find(troops, name, &Troop::name) != troops.end()) {
        return "(part) " + name;
    }
    return scenario.place_rows.holds(row)
               ? fmt::format("(place {}) {}", row - scenario.place_rows.first + 1, name)
           : row >= row::first_side && row < row::first_unit ? "(side) " + name
           : row < row::first_side                           ? "(" + name + ")"
                                                             : name;
}

class StateReader {
public:
    StateReader(const Scenario& scenario, Values& values, Names& lost)
        : scenario_(scenario), values_(values), lost_(lost), state_(scenario.initial) {
        for (int row = 0; row < scenario.row_count(); ++row) {
            rows_.emplace(label_of(scenario, row), Rows{row, row + 1});
        }
        // A unit that was saved as one row may have been split since.
        for (std::size_t troop = 0; troop < scenario.parts.size(); ++troop) {
            const int first = scenario.parts[troop].first;
            const auto parts = static_cast<int>(scenario.at(scenario.initial, first, slot::parts));
            rows_.emplace(scenario.battle.troops[troop].name, Rows{first, first + parts});
        }
    }

    State read(const Node& described) {
        Fields fields(described, "a state", problems_);
        fields.each_item("rows", [&](const Node& row) { read_row(row); });
        state_.effects.clear();
        fields.each_item("effects", [&](const Node& effect) { read_effect(effect); });
        fields.each_entry("decks", [&](const Node& deck) { read_deck(deck); });
        fields.reject_unread();
        problems_.throw_errors();
        std::ranges::sort(state_.effects, {},
                          [](const Effect& it) { return std::tuple(it.row, it.group, it.name); });
        const bool needs_bodies = !has_bodies_ || has_been_split_;
        if (needs_bodies) {
            stand_alone(scenario_, state_);
        }
        check_links(described.where);
        check_ranks(described.where);
        if (needs_bodies) {
            draw_up(scenario_, state_);
        }
        return std::move(state_);
    }

private:
    bool found(int index, const std::string& name) {
        if (index < 0 && std::ranges::count(lost_, name) == 0) {
            lost_.push_back(name);
        }
        return index >= 0;
    }

    Rows rows_named(const std::string& label) {
        const auto known = rows_.find(label);
        return found(known == rows_.end() ? -1 : 0, label) ? known->second : Rows();
    }

    double value_of(const Node& node, const Slot& slot) {
        if (slot.type == Type::unit) {
            return rows_named(node.as_text()).first;
        }
        if (slot.type == Type::dice && node.is_list() && node.items.size() == 2) {
            Pool pool = values_.dice(value_of(node.items[0], slot)).pool();
            pool.least = node.items[1].as_number();
            return values_.intern(std::move(pool));
        }
        Attribute shape;
        shape.name = slot.name;
        shape.type = slot.type;
        shape.values = slot.name == "status" ? status_names() : Names();
        return read_stated_value(node, shape, values_);
    }

    void read_row(const Node& node) {
        const Rows rows = rows_named(node.text_of("row"));
        const Node* cells = node.find("has");
        if (rows.first == row::nobody || cells == nullptr) {
            return;
        }
        if (rows.size() > 1) {
            has_been_split_ = true;
            pool_men(scenario_, rows, state_);
        }
        for (int row = rows.first; row < rows.end; ++row) {
            read_cells(*cells, row);
        }
        if (rows.size() > 1) {
            check_men(node.where, rows.first);
            share_men(scenario_, rows, state_);
        }
    }

    void read_cells(const Node& cells, int row) {
        for (const Node& cell : cells.as_map()) {
            const int slot = scenario_.slots.index_of(cell.key);
            has_bodies_ = has_bodies_ || slot == slot::ensign;
            const auto take = [&] {
                state_.cells[row * scenario_.stride() + slot] =
                    value_of(cell, scenario_.slots[slot]);
            };
            // An attribute may have changed its type since, which the engine's own slots never do.
            if (found(slot, cell.key) && slot >= scenario_.first_attribute) {
                found(Diagnostics().attempt(take) ? 0 : -1, cell.key);
            } else if (slot >= 0 && (scenario_.slots[slot].change != Slot::Change::never ||
                                     slot == slot::placed)) {
                take();
            }
        }
    }

    void read_effect(const Node& node) {
        Fields fields(node, "an effect", problems_);
        const std::string group = fields.text("group");
        const Rows rows = rows_named(fields.text("row"));
        Effect effect{rows.first, scenario_.rules.modifiers.index_of(group),
                      values_.word(fields.text("name")), fields.number("amount", 0),
                      fields.number("seconds", 0, {0})};
        if (found(effect.group, group) && rows.first != row::nobody) {
            for (; effect.row < rows.end; ++effect.row) {
                state_.effects.push_back(effect);
            }
        }
    }

    void read_deck(const Node& node) {
        const int deck = scenario_.rules.decks.index_of(node.key);
        if (found(deck >= 0 && node.items.size() == scenario_.rules.decks[deck].cards.size() ? deck
                                                                                             : -1,
                  node.key)) {
            int cell = scenario_.first_card[deck];
            double cards = 0;
            for (const Node& left : node.items) {
                cards += state_.cells[cell++] = left.as_number({0, limits::die_sides, true});
            }
            if (cards == 0) {
                node.expected("a deck with a card left");
            }
        }
    }

    void check_ranks(const Location& where) const {
        const auto at = [&](int row, int slot) { return scenario_.at(state_, row, slot); };
        std::set<std::pair<int, double>> taken;
        for (int row = row::first_unit; row < scenario_.unit_rows().end; ++row) {
            const auto ensign = static_cast<int>(at(row, slot::ensign));
            const Rows parts = scenario_.parts_beside(row);
            const auto is_within = [&](int slot, double least, double most) {
                return at(row, slot) >= least && at(row, slot) <= most;
            };
            const auto counts = [&](int slot, double least, double most) {
                return is_within(slot, least, most) && at(row, slot) == std::floor(at(row, slot));
            };
            if (!parts.holds(ensign) || at(ensign, slot::ensign) != ensign ||
                !counts(slot::columns, 1, parts.size()) ||
                !counts(slot::lines, 1, std::ceil(parts.size() / at(row, slot::columns))) ||
                at(row, slot::columns) != at(ensign, slot::columns) ||
                at(row, slot::lines) != at(ensign, slot::lines) ||
                !counts(slot::place, 0, at(row, slot::columns) * at(row, slot::lines) - 1) ||
                !taken.emplace(ensign, at(row, slot::place)).second ||
                !is_within(slot::front, 1e-6, limits::stat) ||
                !is_within(slot::depth, 1e-6, limits::stat)) {
                fail(where, "the state of {} is damaged", scenario_.rows[row].name);
            }
        }
    }

    void check_men(const Location& where, int row) const {
        const auto at = [&](int slot) { return scenario_.at(state_, row, slot); };
        const bool add_up =
            std::min({at(slot::standing), at(slot::wounded), at(slot::dead)}) >= -1e-6 &&
            std::abs(at(slot::standing) + at(slot::wounded) + at(slot::dead) - at(slot::count)) <
                1e-3;
        if (!add_up) {
            fail(where, "the state of {} is damaged", scenario_.rows[row].name);
        }
    }

    // The engine follows these without looking, so a damaged file must not lead it astray.
    void check_links(const Location& where) const {
        const auto at = [&](int row, int slot) { return scenario_.at(state_, row, slot); };
        const auto is = [&](double row, int slot) {
            return row == 0 || at(static_cast<int>(row), slot) != 0;
        };
        for (int row = row::battle; row < scenario_.row_count(); ++row) {
            const bool is_unit = scenario_.unit_rows().holds(row);
            check_men(where, row);
            if (is_unit != (at(row, slot::status) != 0) || !is(at(row, slot::with), slot::troops) ||
                !is(at(row, slot::inside), slot::troops) ||
                (at(row, slot::with) != 0 && !is(row, slot::hero)) || at(row, slot::round) < 0 ||
                at(row, slot::round) > limits::rounds) {
                fail(where, "the state of {} is damaged", scenario_.rows[row].name);
            }
        }
    }

    const Scenario& scenario_;
    Values& values_;
    Names& lost_;
    State state_;
    Diagnostics problems_;
    std::map<std::string, Rows> rows_;
    bool has_bodies_ = false;
    bool has_been_split_ = false;
};

}  // namespace

Node stated_form(const Scenario& scenario, const Values& values, Type type, double value) {
    if (type == Type::words || type == Type::map) {
        Node all = type == Type::map ? Node::map() : Node::list();
        for (const auto& [word, number] : values.collection(value)) {
            if (type == Type::map) {
                all.set(values.spelling(word), Node::of_number(number));
            } else {
                all.items.push_back(Node::of_text(values.spelling(word)));
            }
        }
        return all;
    }
    if (type == Type::dice && std::isfinite(values.dice(value).pool().least)) {
        Node floored = Node::list();
        floored.items = {Node::scalar(values.text(type, value)),
                         Node::of_number(values.dice(value).pool().least)};
        return floored;
    }
    return type == Type::unit      ? Node::of_text(label_of(scenario, static_cast<int>(value)))
           : type == Type::boolean ? Node::scalar(value != 0 ? "true" : "false")
           : is_numeric(type)      ? Node::of_number(value)
                                   : Node::of_text(values.text(type, value));
}

Node describe_state(const Scenario& scenario, const State& state, const Values& values) {
    std::vector<Node> keys(scenario.stride());
    for (int slot = 0; slot < scenario.stride(); ++slot) {
        keys[slot].rename(scenario.slots[slot].name);
    }
    Node rows = Node::list();
    for (int row = row::battle; row < scenario.row_count(); ++row) {
        Node cells = Node::map();
        cells.items.reserve(scenario.unit_rows().holds(row) ? slot::builtin_count / 2 : 0);
        for (int slot = 0; slot < scenario.stride(); ++slot) {
            // Where a unit starts depends on who else is there, so its place is always kept.
            const bool is_its_place =
                ((slot >= slot::x && slot <= slot::facing_y) || slot == slot::depth ||
                 (slot >= slot::front && slot <= slot::lines)) &&
                scenario.unit_rows().holds(row);
            if (const double value = scenario.at(state, row, slot);
                is_its_place || value != scenario.at(scenario.initial, row, slot)) {
                Node& cell = cells.items.emplace_back(
                    stated_form(scenario, values, scenario.slots[slot].type, value));
                cell.key = keys[slot].key;
                cell.folded_key = keys[slot].folded_key;
            }
        }
        if (!cells.items.empty()) {
            Node& entry = rows.items.emplace_back(Node::map());
            entry.set("row", Node::of_text(label_of(scenario, row)));
            entry.set("has", std::move(cells));
        }
    }
    Node described = Node::map();
    described.set("rows", std::move(rows));
    described.set("effects", Node::list());
    for (const Effect& effect : state.effects) {
        Node& entry = described.find("effects")->items.emplace_back(Node::map());
        entry.set("row", Node::of_text(label_of(scenario, effect.row)));
        entry.set("group", Node::of_text(scenario.rules.modifiers[effect.group].name));
        entry.set("name", Node::of_text(values.spelling(effect.name)));
        entry.set("amount", Node::of_number(effect.amount));
        entry.set("seconds", Node::of_number(effect.seconds_left));
    }
    for (int deck = 0; deck < scenario.rules.decks.size(); ++deck) {
        Node& left = described.branch("decks").set(scenario.rules.decks[deck].name, Node::list());
        for (std::size_t card = 0; card < scenario.rules.decks[deck].cards.size(); ++card) {
            left.items.push_back(Node::of_number(state.cells[scenario.first_card[deck] + card]));
        }
    }
    return described;
}

State read_state(const Node& described, const Scenario& scenario, Values& values, Names& lost) {
    return StateReader(scenario, values, lost).read(described);
}

State translated(const Scenario& scenario, State state, const Values& from, Values& to) {
    for (int cell = 0; cell < scenario.row_count() * scenario.stride(); ++cell) {
        double& value = state.cells[cell];
        // Handles that the scenario made are the same in every store.
        const Type type = value == scenario.initial.cells[cell]
                              ? Type::number
                              : scenario.slots[cell % scenario.stride()].type;
        if (type == Type::word) {
            value = to.word(from.spelling(value));
        } else if (type == Type::dice) {
            value = to.intern(from.dice(value).pool());
        } else if (type == Type::words || type == Type::map) {
            Collection entries = from.collection(value);
            for (auto& [word, number] : entries) {
                word = to.word(from.spelling(word));
            }
            value = to.intern(std::move(entries));
        }
    }
    for (Effect& effect : state.effects) {
        effect.name = to.word(from.spelling(effect.name));
    }
    return state;
}

}  // namespace muster
