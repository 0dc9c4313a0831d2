#include "field/seniority.hpp"

#include <bit>
#include <numeric>
#include <tuple>

namespace muster {
namespace {

// A number that stands for what something is, with nothing of its name or its place in it.
class Mark {
public:
    Mark& add(std::uint64_t number) {
        value_ = (std::rotl(value_, 27) ^ number) * 0x9e3779b97f4a7c15 + 1;
        value_ ^= value_ >> 31;
        return *this;
    }
    Mark& add_number(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }
    Mark& add_text(std::string_view text) {
        for (const char letter : fold_key(text)) {
            add(static_cast<unsigned char>(letter));
        }
        return add(0);
    }
    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 1;
};

std::uint64_t mark_of(const Node& node) {
    std::uint64_t items = 0;
    for (const Node& item : node.items) {
        items += mark_of(item);
    }
    return Mark().add_text(node.key).add_text(node.text).add(items).value();
}

std::uint64_t mark_of(const std::vector<Stat>& stats) {
    std::uint64_t sum = 0;
    for (const Stat& stat : stats) {
        sum += Mark().add_text(stat.ruleset).add(mark_of(stat.value)).value();
    }
    return sum;
}

std::uint64_t mark_of(const Place& place) {
    return Mark()
        .add(static_cast<std::uint64_t>(place.kind))
        .add(place.terrain)
        .add_number(std::min(place.size.x, place.size.y))
        .add_number(std::max(place.size.x, place.size.y))
        .add_number(place.grade)
        .add(mark_of(place.stats))
        .value();
}

std::uint64_t mark_of(const Troop& troop) {
    Mark mark;
    for (const double number : {troop.wounded, troop.dead, troop.ranks, troop.front,
                                troop.arrives ? troop.arrives->amount : 0}) {
        mark.add_number(number);
    }
    for (const bool flag : {troop.shield, troop.hidden, troop.general, troop.at.has_value()}) {
        mark.add(flag ? 1 : 0);
    }
    for (const int word : troop.words) {
        mark.add(word);
    }
    for (const OrderLine& line : troop.orders) {
        mark.add_text(line.order.text).add_text(line.when.text);
    }
    std::uint64_t traits = 0;
    for (const int trait : troop.traits) {
        traits += Mark().add(trait).value();
    }
    return mark.add_number(troop.count)
        .add_number(troop.level)
        .add(traits)
        .add(mark_of(troop.stats))
        .value();
}

class Seniority {
public:
    explicit Seniority(Scenario& scenario)
        : scenario_(scenario), battle_(scenario.battle), cells_(scenario, scenario.initial) {}

    void run() {
        for (const Troop& troop : battle_.troops) {
            marks_.push_back(mark_of(troop));
        }
        // Twice, so that a unit is also known by the hero of the unit that it is told to attack.
        mark_by_links();
        mark_by_links();
        for (int side = 0; side < 2; ++side) {
            cells_.set(row::first_side + side, slot::hand, hand_of(side));
        }
        scenario_.next_in_seniority.assign(scenario_.rows.size(), row::nobody);
        rank_troops();
        rank_places();
    }

private:
    void mark_by_links() {
        std::vector<std::uint64_t> linked = marks_;
        const auto link = [&](std::size_t from, int to, int how) {
            if (to >= 0) {
                linked[from] += Mark().add(how).add(marks_[to]).value();
                linked[to] += Mark().add(how + 100).add(marks_[from]).value();
            }
        };
        for (std::size_t index = 0; index < marks_.size(); ++index) {
            const Troop& troop = battle_.troops[index];
            link(index, troop.with, 1);
            link(index, troop.inside, 2);
            for (const int unit : troop.leads) {
                link(index, unit, 3);
            }
            for (const OrderLine& line : troop.orders) {
                link(index, line.troop_to_join, 4);
                link(index, line.targets.size() == 1 ? line.targets[0] : -1, 5);
            }
        }
        marks_ = std::move(linked);
    }

    Point forward_of(int side) const { return cells_.facing(row::first_side + side); }

    // Which way the map leans, seen from one side. Its mirror image leans the other way, and a map
    // that leans neither way is its own mirror image.
    double hand_of(int side) const {
        const Point right = forward_of(side).right();
        std::int64_t lean = 0;
        const auto weigh = [&](std::uint64_t mark, double aside) {
            lean += static_cast<std::int64_t>(1 + mark % 65521) * std::llround(aside * 64);
        };
        for (std::size_t index = 0; index < marks_.size(); ++index) {
            const Troop& troop = battle_.troops[index];
            Mark mark;
            mark.add(marks_[index]).add(troop.side == side ? 1 : 0);
            if (troop.at) {
                const Point at = cells_.position(scenario_.parts[index].first);
                weigh(mark.add_number(on_the_grain(at.dot(forward_of(side))))
                          .add_number(on_the_grain(std::abs(at.dot(right))))
                          .value(),
                      at.dot(right));
            }
            weigh(mark.add(1).value(), troop.facing.value_or(Point()).dot(right));
        }
        for (int row = scenario_.place_rows.first; row < scenario_.place_rows.end; ++row) {
            const Point at = cells_.position(row);
            weigh(Mark()
                      .add(mark_of(battle_.places[row - scenario_.place_rows.first]))
                      .add_number(on_the_grain(at.dot(forward_of(side))))
                      .add_number(on_the_grain(std::abs(at.dot(right))))
                      .value(),
                  at.dot(right));
        }
        return lean < 0 ? -1 : 1;
    }

    // As a side sees it: the foremost first, then the more central, then the one to its hand.
    auto bearing(Point line, int side) const {
        const double aside = levelled(line.dot(forward_of(side).right()));
        return std::tuple(-levelled(line.dot(forward_of(side))), std::abs(aside),
                          -aside * cells_.get(row::first_side + side, slot::hand));
    }

    void rank_troops() {
        const auto merit = [&](int index) {
            const Troop& troop = battle_.troops[index];
            const int host = troop.with >= 0     ? troop.with
                             : troop.inside >= 0 ? troop.inside
                                                 : index;
            const Point at =
                battle_.troops[host].at ? cells_.position(scenario_.parts[host].first) : Point();
            return std::tuple(troop.hero, -troop.count, -troop.level, marks_[index],
                              bearing(at, troop.side),
                              bearing(troop.facing.value_or(Point()), troop.side));
        };
        std::vector<decltype(merit(0))> merits;
        std::vector<int> order(marks_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::transform(order, std::back_inserter(merits), merit);
        std::ranges::stable_sort(order, {}, [&](int index) { return merits[index]; });
        std::array<int, 2> last{row::first_side, row::first_side + 1};
        // Equals on one side are numbered in turn. Equals on opposite sides share their numbers.
        std::array<int, 2> next{1, 1};
        for (std::size_t at = 0; at < order.size(); ++at) {
            if (at > 0 && merits[order[at]] != merits[order[at - 1]]) {
                next.fill(std::max(next[0], next[1]));
            }
            const int side = battle_.troops[order[at]].side;
            for (int row = scenario_.parts[order[at]].first; row < scenario_.parts[order[at]].end;
                 ++row) {
                cells_.set(row, slot::seniority, next[side]++);
                scenario_.next_in_seniority[std::exchange(last[side], row)] = row;
            }
        }
        const std::array first{
            cells_.get(scenario_.next_in_seniority[row::first_side], slot::seniority),
            cells_.get(scenario_.next_in_seniority[row::first_side + 1], slot::seniority)};
        for (int side = 0; side < 2; ++side) {
            cells_.set(row::first_side + side, slot::seniority, first[side]);
        }
        senior_side_ = first[1] < first[0] ? 1 : 0;
    }

    void rank_places() {
        std::vector<int> order(scenario_.place_rows.size());
        std::iota(order.begin(), order.end(), scenario_.place_rows.first);
        std::ranges::stable_sort(order, {}, [&](int row) {
            return std::pair(mark_of(battle_.places[row - scenario_.place_rows.first]),
                             bearing(cells_.position(row), senior_side_));
        });
        int last = row::nobody;
        for (const int row : order) {
            cells_.set(row, slot::seniority, cells_.get(last, slot::seniority) + 1);
            scenario_.next_in_seniority[std::exchange(last, row)] = row;
        }
    }

    Scenario& scenario_;
    const Battle& battle_;
    Cells cells_;
    std::vector<std::uint64_t> marks_;  // by troop
    int senior_side_ = 0;
};

}  // namespace

void rank_by_seniority(Scenario& scenario) {
    Seniority(scenario).run();
}

}  // namespace muster
