#include "table/enlarging.hpp"

#include "input/yaml.hpp"
#include "table/positions.hpp"

#include <algorithm>

namespace muster {
namespace {

Node pair_node(Point point) {
    Node pair = Node::list();
    pair.items = {Node::of_number(point.x), Node::of_number(point.y)};
    return pair;
}

}  // namespace

void enlarge(RoundStart& start, std::span<const Entry> entries) {
    const Scenario& scenario = *start.setting->scenario;
    std::optional<Node> battle;
    const auto side = [&](int index) -> Node& {
        if (!battle) {
            battle = start.setting->battle;
            battle->branch("field").set("size", pair_node(scenario.field));
        }
        return battle->find("sides")->items[index];
    };
    for (const Entry& entry : entries) {
        const std::optional<Point> point =
            entry.order() != nullptr ? entry.order()->point : std::nullopt;
        if (const auto* fresh = entry.as<Reinforcement>()) {
            Node unit = fresh->unit;
            if (entry.before_step > 0) {
                unit.set("arrives", Node::of_number(start.round + 1));
            }
            side(fresh->side).append("units", std::move(unit));
        } else if (point && std::ranges::none_of(scenario.battle.places, [&](const Place& place) {
                       return place.kind == Place::Kind::waypoint && place.centre == *point;
                   })) {
            // A battle has a place for each point that its orders name.
            Node line = parse_yaml("{do: move, when: 'false'}", "an order");
            line.set("to", pair_node(*point));
            side(1).append("orders", std::move(line));
        }
    }
    if (!battle) {
        return;
    }
    const Node described = describe_state(scenario, start.state, start.values);
    const std::shared_ptr<const Setting> smaller =
        std::exchange(start.setting, start.setting->enlarged(std::move(*battle)));
    start.values = start.setting->program.values;
    Names lost;
    start.state = read_state(described, *start.setting->scenario, start.values, lost);
    start.control.standing.read_again(*start.setting->scenario);
}

}  // namespace muster
