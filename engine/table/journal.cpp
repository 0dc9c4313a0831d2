#include "table/journal.hpp"

#include "table/words.hpp"

namespace muster {
namespace {

GivenOrder read_order(const Names& words, const Scenario& scenario) {
    Words given(words);
    GivenOrder order{given.name(scenario.rules.orders.names(), "order"), {}, {}, join(words, " ")};
    bool has_destination = given.take_if("to");
    if (!has_destination && !given.empty()) {
        order.targets = given.rows(scenario);
        has_destination = given.take_if("to");
    }
    if (has_destination) {
        order.destinations = given.rows(scenario, true);
    }
    return given.ending(std::move(order));
}

Deed read_deed(const Said& said, const Scenario& scenario) {
    const Names words = words_of(said.line);
    if (said.is_edit()) {
        return std::visit([](auto read) -> Deed { return read; }, read_edit(words, scenario));
    }
    if (!said.is_answer()) {
        return read_control_change(words, scenario);
    }
    if (said.asked == "next" || words[0] == "next") {
        return Proceed();
    }
    return said.asked == "order" ? Deed(read_order(words, scenario)) : Faces{join(words, " ")};
}

}  // namespace

Entry::Entry(Said said, const Scenario& scenario) : Said(std::move(said)) {
    try {
        deed = read_deed(*this, scenario);
    } catch (const InputError& error) {
        throw Fault("{}", error.problems().front().message);
    }
}

Names Offer::words() const {
    return !destination.empty() ? Names{order, "to", destination}
           : !target.empty()    ? Names{order, target}
                                : Names{order};
}

}  // namespace muster
