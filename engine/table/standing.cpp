#include "table/standing.hpp"

#include "input/fields.hpp"

#include <algorithm>
#include <set>

namespace muster {
namespace {

GivenOrder order_in(const std::string& text, const Scenario& scenario) {
    Words words(words_of(text));
    return read_order(words, scenario);
}

// A side's order is for those who can go where they are told.
Names names_of(const std::vector<int>& rows, const Scenario& scenario) {
    Names names;
    if (rows[0] < row::first_unit) {
        for (const Troop& troop : scenario.battle.troops) {
            const auto index = &troop - scenario.battle.troops.data();
            if (troop.side == rows[0] - row::first_side && troop.with < 0 &&
                !scenario.footprints[index].is_fixed) {
                names.push_back(troop.name);
            }
        }
        return names;
    }
    for (const int row : rows) {
        const std::string& name =
            rows.size() == 1 ? scenario.rows[row].name : unit_name(scenario, row);
        if (names.empty() || names.back() != name) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace

const std::string& unit_name(const Scenario& scenario, int row) {
    return scenario.battle.troops[scenario.rows[row].troop].name;
}

std::optional<Instructions> read_instructions(Words given, const Scenario& scenario) {
    Names words = given.ahead();
    for (std::string& word : words) {
        word.erase(word.find_last_not_of(",:") + 1);
    }
    given = Words(words);
    Instructions instructions;
    Names typed;
    const Names orders = scenario.rules.orders.names();
    std::set<int> sides;
    do {
        const Names before = given.ahead();
        const std::vector<int> rows = given.take_rows(scenario);
        if (rows.empty()) {
            break;
        }
        typed.push_back(join({before.begin(), before.end() - std::ssize(given.ahead())}, " "));
        std::ranges::copy(names_of(rows, scenario), std::back_inserter(instructions.whom));
        sides.insert(rows[0] < row::first_unit
                         ? rows[0] - row::first_side
                         : scenario.battle.troops[scenario.rows[rows[0]].troop].side);
    } while (given.take_if("and") || Words(given).take_name(orders) < 0);
    if (typed.empty()) {
        return std::nullopt;
    }
    if (!given.take_if("doctrine")) {
        instructions.order = read_order(given, scenario);
        for (const int side : sides) {
            check_targets(*instructions.order, side, scenario);
        }
    }
    instructions.told = fmt::format(
        "Orders for {}: {}.", list_in_words(typed),
        instructions.order ? join(words_of(instructions.order->text), " ") : "follow the doctrine");
    return given.ending(std::move(instructions));
}

const Standing* StandingOrders::of(const Scenario& scenario, int row) const {
    for (const std::string* name : {&scenario.rows[row].name, &unit_name(scenario, row)}) {
        if (const auto found = by_name_.find(*name); found != by_name_.end()) {
            return &found->second;
        }
    }
    return nullptr;
}

Standing* StandingOrders::of(const Scenario& scenario, int row) {
    return const_cast<Standing*>(std::as_const(*this).of(scenario, row));
}

Standing& StandingOrders::give(const Scenario& scenario, const std::string& name,
                               std::optional<GivenOrder> order) {
    const auto& troops = scenario.battle.troops;
    const auto unit = std::ranges::find(troops, name, &Troop::name);
    const Rows parts = unit != troops.end() ? scenario.parts[unit - troops.begin()] : Rows();
    for (int part = parts.first; part < parts.end; ++part) {
        by_name_.erase(scenario.rows[part].name);
    }
    return by_name_[name] = {std::move(order)};
}

void StandingOrders::give(const Scenario& scenario, const Instructions& instructions) {
    for (const std::string& name : instructions.whom) {
        give(scenario, name, instructions.order);
    }
}

void StandingOrders::cancel(const Scenario& scenario, const std::function<bool(int)>& is_meant) {
    for (int row = row::first_unit; row < scenario.unit_rows().end && !by_name_.empty(); ++row) {
        if (is_meant(row)) {
            by_name_.erase(scenario.rows[row].name);
            by_name_.erase(unit_name(scenario, row));
        }
    }
}

void StandingOrders::read_again(const Scenario& scenario) {
    for (auto& [name, standing] : by_name_) {
        if (standing.order) {
            standing.order = order_in(standing.order->text, scenario);
        }
    }
}

Node StandingOrders::described() const {
    Node list = Node::list();
    for (const auto& [name, standing] : by_name_) {
        Node& node = list.items.emplace_back(Node::map());
        node.set("unit", Node::of_text(name));
        node.set("order", Node::of_text(standing.order ? standing.order->text : ""));
        node.set("quarry", Node::of_text(standing.quarry));
        node.set("engaged", Node::scalar(standing.is_engaged ? "true" : "false"));
        node.set("broken", Node::scalar(standing.has_broken ? "true" : "false"));
        node.set("seen", Node::of_number(standing.enemies_seen));
    }
    return list;
}

void StandingOrders::read(const Node& described, const Scenario& scenario, Names& lost) {
    Diagnostics problems;
    for (const Node& node : described.as_list()) {
        Fields fields(node, "a standing order", problems);
        const std::string order = fields.text("order");
        Standing standing{{},
                          fields.text("quarry"),
                          fields.flag("engaged"),
                          fields.flag("broken"),
                          static_cast<int>(fields.number("seen", -1, {-1, limits::units, true}))};
        const std::string name = fields.text("unit");
        fields.reject_unread();
        try {
            standing.order =
                order.empty() ? std::nullopt : std::optional(order_in(order, scenario));
            by_name_[name] = std::move(standing);
        } catch (const Fault&) {
            lost.push_back(in_quotes(order));
        }
    }
    problems.throw_errors();
}

}  // namespace muster
