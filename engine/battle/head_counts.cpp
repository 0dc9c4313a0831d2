#include "battle/head_counts.hpp"

#include "dice/open_rolls.hpp"
#include "formula/syntax.hpp"
#include "input/quantities.hpp"

#include <algorithm>
#include <charconv>

namespace muster {

void seed_head_counts(Node& document, std::uint64_t seed) {
    if (document.is_map() && document.find("count_seed") == nullptr) {
        document.set("count_seed", Node::scalar(std::to_string(seed)));
    }
}

HeadCounts::HeadCounts(const Node* seed) {
    const std::string text = seed != nullptr ? seed->as_text() : "0";
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed_);
    if (seed != nullptr && (error != std::errc() || end != text.data() + text.size())) {
        seed->expected("a whole number from 0 to 2^64 - 1");
    }
}

bool HeadCounts::settle(Node& entry, bool is_type) {
    Node* count = entry.find("count");
    if (count == nullptr) {
        return false;
    }
    *count = without_its_noun(*count);
    const std::optional<Pool> dice =
        parse_number(count->text) ? std::nullopt : parse_dice(count->text);
    if (!dice || dice->groups.empty()) {
        return false;
    }
    if (lowest(*dice) < 1 || highest(*dice) > limits::men) {
        fail(count->where, "{} can roll from {} to {}, and a unit has 1 to {} men",
             in_quotes(count->text), format_count(lowest(*dice)), format_count(highest(*dice)),
             format_count(limits::men));
    }
    const std::string name(trim(entry.text_of("name")));
    Generator generator(seed_, hash_text(fold_name(name)));
    const double men = located(count->where, [&] { return roll_openly(*dice, generator).total; });
    rolled_.push_back({name, count->text, men, is_type});
    count->text = format_number(men);
    return true;
}

void HeadCounts::keep_in(Node& document) const {
    document.erase("count_seed");
    const auto keep = [&](Node* list, bool are_types) {
        for (Node& entry : list == nullptr  ? std::span<Node>()
                           : list->is_map() ? std::span(list, 1)
                                            : std::span(list->items)) {
            const std::string name(trim(entry.text_of("name")));
            const auto found = std::ranges::find_if(rolled_, [&](const Rolled& each) {
                return each.is_type == are_types && each.name == name;
            });
            if (found != rolled_.end()) {
                entry.set("count", Node::of_number(found->count));
            }
        }
    };
    keep(document.find("types"), true);
    for (Node& side : document.find("sides")->items) {
        keep(side.find("units"), false);
    }
}

std::string HeadCounts::told() const {
    Names parts;
    for (const Rolled& each : rolled_) {
        if (!each.is_type) {
            parts.push_back(
                fmt::format("{} {} ({})", format_count(each.count), each.name, each.dice));
        }
    }
    return parts.empty()
               ? ""
               : fmt::format("Rolled once, from seed {}: {}.", seed_, list_in_words(parts));
}

}  // namespace muster
