#include "table/journal.hpp"

namespace muster {
namespace {

Deed read_deed(const Said& said, const Scenario& scenario) {
    const Names words = words_of(said.line);
    if (said.is_edit()) {
        return std::visit([](auto read) -> Deed { return read; }, read_edit(words, scenario));
    }
    if (!said.is_answer()) {
        return read_control_change(words, scenario);
    }
    if (said.asked == "next" || words[0] == "next" || words == Names{"go"}) {
        return Proceed{words[0] == "go"};
    }
    if (said.asked != "order") {
        return Faces{join(words, " ")};
    }
    Words given(words);
    return words == Names{"doctrine"} ? Deed(Proceed{.by_doctrine = true})
                                      : read_order(given, scenario);
}

}  // namespace

Entry::Entry(Said said, const Scenario& scenario)
    : Said(std::move(said)), rows_known(scenario.row_count()) {
    try {
        deed = read_deed(*this, scenario);
    } catch (const InputError& error) {
        throw Fault("{}", error.problems().front().message);
    }
}

const GivenOrder* Entry::order() const {
    const auto* instructions = std::get_if<Instructions>(as<ControlChange>());
    return instructions != nullptr && instructions->order ? &*instructions->order
                                                          : as<GivenOrder>();
}

}  // namespace muster
