#include "rules/sections.hpp"

#include <algorithm>

namespace muster {
namespace {

Range range_of(Fields& fields) {
    return {fields.number("min", Range().low), fields.number("max", Range().high)};
}

Type type_of_option(const Node& value, const Names& values) {
    if (!values.empty()) {
        const auto is_number = [](const std::string& text) { return bool(parse_number(text)); };
        return std::ranges::all_of(values, is_number) ? Type::number : Type::word;
    }
    return parse_bool(value.as_text()) ? Type::boolean
           : parse_number(value.text)  ? Type::number
           : parse_dice(value.text)    ? Type::dice
                                       : Type::word;
}

class SectionReader {
public:
    SectionReader(const RuleReader& reader, Ruleset& ruleset) : reader_(reader), rules_(ruleset) {}

    void read(const Node& merged) {
        Fields all(merged, "a ruleset", reader_.problems);
        named(all, "options", "an option", rules_.options, &SectionReader::option);
        named(all, "tables", "a table", rules_.tables, &SectionReader::table);
        named(all, "decks", "a deck", rules_.decks, &SectionReader::deck);
        named(all, "terms", "a term", rules_.terms, &SectionReader::term);
        named(all, "orders", "an order", rules_.orders, &SectionReader::order);
        named(all, "charts", "a chart", rules_.charts, &SectionReader::chart);
        all.each_entry("attributes", [&](const Node& owner) { attributes(owner); });
        all.each_entry("modifiers", [&](const Node& group) { modifiers(group); });
        all.each_entry("terrain", [&](const Node& kind) { terrain(kind); });
        named(all, "pipelines", "a pipeline", rules_.pipelines, &SectionReader::pipeline);
        all.each_item("doctrine", [&](const Node& line) { doctrine_line(line); });
        all.each_item("notes", [&](const Node& node) { note(node); });
        all.with("split", [&](const Node& node) { splitting(node); });
        rules_.rulings = all.texts("rulings");
    }

private:
    // Reads one entry that has an origin, and refuses the keys that `fill` did not ask for.
    template <class T, class Fill>
    T entry(const Node& node, const char* what, const Fill& fill) const {
        Fields fields(node, what, reader_.problems);
        T item;
        item.origin = reader_.origin(node, fields);
        fill(fields, item);
        fields.reject_unread();
        return item;
    }

    template <class T>
    void named(Fields& all, const char* section, const char* what, Named<T>& into,
               void (SectionReader::*fill)(Fields&, T&) const) {
        all.each_entry(section, [&](const Node& node) {
            into.add(entry<T>(node, what, [&](Fields& fields, T& item) {
                item.name = node.key;
                (this->*fill)(fields, item);
            }));
        });
    }

    void option(Fields& fields, Option& option) const {
        option.values = fields.texts("values");
        option.range = range_of(fields);
        if (const Node* value = fields.require("default")) {
            option.type = type_of_option(*value, option.values);
            option.set(*value);
        }
    }

    void table(Fields& fields, Table& table) const {
        table.match = static_cast<Match>(fields.choice("match", {"floor", "nearest", "exact"}));
        table.columns = fields.texts("columns");
        const std::size_t width = std::max<std::size_t>(1, table.columns.size());
        fields.require("rows");
        fields.each_entry("rows", [&](const Node& given) {
            Node row = given;
            if (!given.is_list()) {
                row.items = {given};
            }
            if (row.items.size() != width) {
                fail(given.where, "this row has {} cells, and table {} has {} column{}",
                     row.items.size(), in_quotes(table.name), width, width == 1 ? "" : "s");
            }
            table.rows.push_back(std::move(row));
        });
    }

    void deck(Fields& fields, Deck& deck) const {
        constexpr double most_of_a_card = 1000;
        fields.each_entry("cards", [&](const Node& card) {
            deck.counts.push_back(static_cast<int>(card.as_number({0, most_of_a_card, true})));
            deck.cards.push_back(card.key);
        });
        if (std::ranges::count(deck.counts, 0) == std::ssize(deck.counts)) {
            fail(deck.origin.where, "deck {} has no \"cards\"", in_quotes(deck.name));
        }
    }

    LayeredFormula layered(Fields& fields) const {
        LayeredFormula layers(rules_.layers.size());
        fields.each_entry("value", [&](Node value) {
            const int layer = std::stoi(std::exchange(value.key, "value"));
            layers[layer] = parse_formula(value);
        });
        return layers;
    }

    void term(Fields& fields, Term& term) const {
        term.parameters = fields.texts("of");
        fields.require("value");
        term.value = layered(fields);
    }

    void attributes(const Node& group) {
        const int owner = find_key(owner_names(), group.key);
        if (owner < 0) {
            fail(group.key_where, unknown("owner of attributes", group.key, owner_names()));
        }
        for (const Node& node : group.items) {
            auto read = entry<Attribute>(node, "an attribute", [&](Fields& fields, Attribute& it) {
                it.name = node.key;
                it.owner = static_cast<Owner>(owner);
                attribute(fields, it);
            });
            if (!rules_.attributes.add(std::move(read))) {
                const Attribute& other = *rules_.attributes.find(node.key);
                reader_.problems.error(
                    node.key_where,
                    fmt::format("{} is also an attribute under \"{}\", at {}", in_quotes(node.key),
                                owner_names()[static_cast<int>(other.owner)],
                                other.origin.where.text()));
            }
        }
    }

    void attribute(Fields& fields, Attribute& attribute) const {
        attribute.type = static_cast<Type>(fields.choice("type", type_names()));
        attribute.value = layered(fields);
        attribute.values = fields.texts("values");
        attribute.range = range_of(fields);
        attribute.range.whole = attribute.type == Type::integer;
        attribute.when_stated = RuleReader::formula(fields, "when_stated");
        attribute.sheet = RuleReader::formula(fields, "sheet");
        attribute.bookkeeping = fields.flag("bookkeeping");
        attribute.tally = fields.flag("tally");
        attribute.state = fields.flag("state") || attribute.bookkeeping || attribute.tally;
        attribute.in_metres = fields.flag("metres");
        const auto name_in = [](const Node& name) {
            return Node::scalar(name.as_name(), name.where);
        };
        fields.with("adds", [&](const Node& name) { attribute.adds = name_in(name); });
        if (!attribute.adds.is_null()) {
            fields.with("as_dice", [&](const Node& name) { attribute.as_dice = name_in(name); });
        }
        if ((attribute.tally || attribute.in_metres || !attribute.adds.is_null()) &&
            !is_numeric(attribute.type)) {
            fail(attribute.origin.where,
                 "\"tally\", \"metres\" and \"adds\" are for numbers, and {} is {}",
                 in_quotes(attribute.name), a_type(attribute.type));
        }
        attribute.harm = fields.flag("harm");
        fields.with("lasting", [&](const Node& lasting) {
            attribute.adds_up = same_key(lasting.as_text(), "sum");
            attribute.lasting = attribute.adds_up || lasting.as_bool();
        });
    }

    void modifiers(const Node& list) {
        ModifierGroup group{list.key, {}};
        for (const Node& node : list.items) {
            group.modifiers.push_back(
                entry<Modifier>(node, "a modifier", [](Fields& fields, Modifier& modifier) {
                    modifier.name = fields.name("name");
                    modifier.when = RuleReader::formula(fields, "when");
                    fields.require("add");
                    fields.flag("remove");
                    modifier.add = RuleReader::formula(fields, "add");
                }));
        }
        rules_.modifiers.add(std::move(group));
    }

    void terrain(const Node& node) {
        Fields fields(node, "a kind of terrain", reader_.problems);
        reader_.origin(node, fields);
        TerrainRule rule{node.key, {}, fields.flag("climb")};
        fields.with("pace", [&](const Node& pace) { rule.pace = pace.as_number({0, 100}); });
        fields.reject_unread();
        rules_.terrain.add(std::move(rule));
    }

    void splitting(const Node& node) {
        Fields fields(node, "split", reader_.problems);
        reader_.origin(node, fields);
        rules_.split = {RuleReader::formula(fields, "at"), RuleReader::formula(fields, "spare"),
                        fields.choice("parts", {"full", "equal"}) == 1};
        fields.reject_unread();
    }

    void pipeline(Fields& fields, Pipeline& pipeline) const {
        for (const auto& [key, parameters] :
             {std::pair("takes", &pipeline.takes), std::pair("gives", &pipeline.gives)}) {
            fields.each_entry(key, [&, &all = *parameters](const Node& node) {
                if (node.is_map()) {
                    fail(node.where, "write {}: TYPE, or {}: TYPE = DEFAULT", node.key, node.key);
                }
                all.push_back(
                    parse_signature(node.key + ": " + node.as_text(), node.where).front());
            });
        }
        fields.with("do", [&](const Node& steps) { pipeline.steps = reader_.steps(steps); });
    }

    void order(Fields& fields, Order& order) const {
        order.answers = fold_key(fields.text("answers"));
        order.target = RuleReader::formula(fields, "target");
        order.to = RuleReader::formula(fields, "to");
        order.possible = RuleReader::formula(fields, "possible");
        order.with = RuleReader::assignments(fields, "with");
        fields.with("do", [&](const Node& steps) {
            for (const Node& phase : steps.is_map() ? steps.as_map() : std::span(&steps, 1)) {
                order.phases.push_back({steps.is_map() ? phase.key : "", reader_.steps(phase)});
            }
        });
    }

    void doctrine_line(const Node& node) {
        bool removed = false;
        auto read = entry<DoctrineLine>(node, "a doctrine line", [&](Fields& fields, auto& line) {
            line.id = fields.name("id");
            removed = fields.flag("removed");
            // What troops do when nobody orders them is the author's, unless a text says it.
            line.origin.basis = line.origin.basis.empty() ? "supplied" : line.origin.basis;
            if (const Node* order = fields.require("do")) {
                rules_.orders.require(order->as_text(), "order", order->where);
                line.order = *order;
            }
            line.when = RuleReader::formula(fields, "when");
            line.target = RuleReader::formula(fields, "target");
            line.to = RuleReader::formula(fields, "to");
            line.with = RuleReader::assignments(fields, "with");
        });
        if (!removed) {
            rules_.doctrine.push_back(std::move(read));
        }
    }

    void note(const Node& node) {
        static const Names kinds{"ignored", "supplied", "scale"};
        rules_.notes.push_back(entry<NoteRule>(node, "a note", [](Fields& fields, NoteRule& note) {
            fields.name("id");
            fields.flag("remove");
            fields.require("kind");
            note.kind = kinds[fields.choice("kind", kinds)];
            note.of = static_cast<Owner>(fields.choice("of", owner_names()));
            note.when = RuleReader::formula(fields, "when");
            fields.require("text");
            note.text = fields.text("text");
        }));
    }

    Chart::Axis axis(Fields& chart, const char* key) const {
        Chart::Axis axis;
        if (const Node* node = chart.require(key)) {
            Fields fields(*node, key, reader_.problems);
            axis.label = fields.text("label");
            fields.require("values");
            fields.each_item("values", [&](const Node& value) {
                value.as_text();
                axis.values.push_back(value);
            });
            fields.reject_unread();
        }
        return axis;
    }

    void chart(Fields& fields, Chart& chart) const {
        chart.rows = axis(fields, "rows");
        chart.columns = axis(fields, "columns");
        fields.require("value");
        chart.value = RuleReader::formula(fields, "value");
    }

    const RuleReader& reader_;
    Ruleset& rules_;
};

}  // namespace

void read_sections(const Node& merged, const RuleReader& reader, Ruleset& ruleset) {
    SectionReader(reader, ruleset).read(merged);
}

}  // namespace muster
