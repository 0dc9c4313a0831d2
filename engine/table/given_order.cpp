#include "table/given_order.hpp"

#include <algorithm>

namespace muster {
namespace {

// "100 100", "100, 100" or "[100, 100]"
std::optional<Point> read_point(Words given, const Scenario& scenario) {
    std::string text = given.rest();
    std::ranges::replace_if(text, [](char c) { return c == '[' || c == ']'; }, ' ');
    Names words = words_of(text);
    if (words.size() == 2 && words[0].ends_with(',')) {
        words[0].pop_back();
    }
    if (words.size() != 2 || !parse_number(words[0]) || !parse_number(words[1])) {
        return std::nullopt;
    }
    Words metres(words);
    return Point{metres.number("metres east", {0, scenario.field.x}),
                 metres.number("metres north", {0, scenario.field.y})};
}

}  // namespace

GivenOrder read_order(Words& given, const Scenario& scenario) {
    const std::string text = line_of(given.ahead());
    GivenOrder order{given.name(scenario.rules.orders.names(), "order"), {}, {}, {}, text};
    const Order& rule = scenario.rules.orders[order.order];
    bool has_destination = given.take_if("to") || (rule.name == "move" && !given.empty());
    if (!has_destination && !given.empty()) {
        order.targets = given.rows(scenario);
        has_destination = given.take_if("to");
    }
    order.point = has_destination ? read_point(given, scenario) : std::nullopt;
    if (order.point) {
        given.rest();
        for (std::size_t place = 0; place < scenario.battle.places.size(); ++place) {
            const Place& known = scenario.battle.places[place];
            if (known.kind == Place::Kind::waypoint && known.centre == *order.point) {
                order.destinations = {scenario.row_of_place(static_cast<int>(place))};
            }
        }
    } else if (has_destination) {
        order.destinations = given.rows(scenario, true);
    }
    return given.ending(std::move(order));
}

void check_targets(const GivenOrder& order, int side, const Scenario& scenario) {
    const bool is_standard =
        find_key(standard_orders(), scenario.rules.orders[order.order].name) >= 0;
    for (const int target : order.targets) {
        if (target < row::first_unit ||
            (is_standard && scenario.battle.troops[scenario.rows[target].troop].side == side)) {
            throw Fault("{} is no enemy unit", scenario.rows[target].name);
        }
    }
}

}  // namespace muster
