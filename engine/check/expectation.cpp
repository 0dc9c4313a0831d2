#include "check/expectation.hpp"

#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

using Differences = std::vector<Diagnostic>;

// As an example would state it, without what is empty.
std::string plainly(const Json& json) {
    if (!json.is_structured()) {
        return json.is_string()   ? in_quotes(json.get<std::string>())
               : json.is_null()   ? "nothing"
               : json.is_number() ? format_number(json.get<double>(), 6)
                                  : json.dump();
    }
    if (json.contains("p") != json.contains("mean") && !json.contains("value")) {
        return plainly(json[json.contains("p") ? "p" : "mean"]);
    }
    Names parts;
    for (const auto& [key, item] : json.items()) {
        if (json.is_array()) {
            parts.push_back(plainly(item.contains("name")   ? item["name"]
                                    : item.contains("step") ? item["step"]
                                                            : item));
        } else if (!item.empty()) {
            parts.push_back(key + ": " + plainly(item));
        }
    }
    return json.is_array() ? "[" + join(parts, ", ") + "]" : "{" + join(parts, ", ") + "}";
}

Differences differ(const Node& expected, const std::string& path, const std::string& found) {
    constexpr std::size_t most_shown = 400;
    return {{expected.where,
             fmt::format("{}: expected {}, and found {}", path, to_yaml_line(expected),
                         found.size() > most_shown ? found.substr(0, most_shown) + "..." : found)}};
}

bool agrees(const std::string& written, double actual) {
    constexpr double binary_error = 1e-9;
    if (const std::size_t dots = written.find(".."); dots != std::string::npos) {
        const auto low = parse_number(written.substr(0, dots));
        const auto high = parse_number(written.substr(dots + 2));
        return low && high && actual >= *low - binary_error && actual <= *high + binary_error;
    }
    const auto number = parse_number(written);
    const std::size_t point = written.find('.');
    const double slack =
        point == std::string::npos ? 0 : 0.5 * std::pow(0.1, written.size() - point - 1);
    return number && std::abs(actual - *number) <= slack + binary_error;
}

bool scalar_matches(const Node& expected, const Json& actual) {
    if (expected.is_null() || actual.is_null()) {
        return actual.is_null() && (expected.is_null() || expected.text == "nobody");
    }
    if (actual.is_object()) {
        const char* key = actual.contains("p") ? "p" : "mean";
        return actual.contains(key) && scalar_matches(expected, actual[key]);
    }
    if (actual.is_string()) {
        const auto& text = actual.get_ref<const std::string&>();
        const auto dice = parse_dice(expected.text);
        return dice                            ? dice == parse_dice(text)
               : expected.folded_key == "text" ? text.find(expected.text) != std::string::npos
                                               : same_key(expected.text, text);
    }
    return actual.is_boolean() ? parse_bool(expected.text) == actual.get<bool>()
                               : actual.is_number() && agrees(expected.text, actual.get<double>());
}

const Json* member_of(const Json& actual, const Node& wanted) {
    static const Json no_chance{{"p", 0}};
    for (const auto& [key, item] : actual.items()) {
        const bool found =
            actual.is_object()
                ? key == wanted.key || (!parse_number(key) && same_key(key, wanted.key))
            : item.contains("name")
                ? fold_name(item["name"].get<std::string>()) == fold_name(wanted.key)
                : item.contains("value") && agrees(wanted.key, item["value"].get<double>());
        // A member that is newer than a ruleset's attribute must not hide it.
        const bool gives_way =
            item.is_null() && actual.contains("attributes") && actual["attributes"].contains(key);
        if (found && !gives_way) {
            return &item;
        }
    }
    if (actual.is_array() && !actual.empty() && actual[0].contains("value")) {
        return &no_chance;
    }
    return actual.contains("attributes") ? member_of(actual["attributes"], wanted) : nullptr;
}

// The item that comes closest, to show beside one that was not found.
std::string nearest_to(const Node& expected, const Json& actual, std::size_t from) {
    const Json* best = nullptr;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (std::size_t index = from; index < actual.size(); ++index) {
        const bool other_step =
            expected.find("step") != nullptr &&
            !same_key(actual[index].value("step", ""), expected.text_of("step"));
        const std::size_t count = differences(expected, actual[index]).size();
        const bool is_silent = expected.find("text") != nullptr && actual[index].is_object() &&
                               actual[index].value("text", "?").empty();
        if (!other_step && !is_silent && count < least) {
            best = &actual[index];
            least = count;
        }
    }
    if (best == nullptr) {
        return "nothing like it" + std::string(from > 0 ? " after the one before" : "");
    }
    Names faults;
    for (const Diagnostic& difference : differences(expected, *best)) {
        faults.push_back(difference.message);
    }
    const std::string which = best->contains("step")
                                  ? fmt::format(" (step {} in round {})", plainly((*best)["step"]),
                                                plainly((*best)["round"]))
                                  : "";
    return fmt::format("none; in the nearest{}, {}", which, join(faults, "; "));
}

Differences list_differences(const Node& expected, const Json& actual, const std::string& path) {
    if (!actual.is_array() || (expected.items.empty() && !actual.empty())) {
        return differ(expected, path, plainly(actual));
    }
    std::size_t next = 0;
    for (const Node& item : expected.items) {
        // A set of words has no order.
        const std::size_t from = !actual.empty() && actual[0].is_string() ? 0 : next;
        for (next = from; next < actual.size() && !differences(item, actual[next]).empty();) {
            ++next;
        }
        if (next++ == actual.size()) {
            return differ(item, path,
                          item.is_map() ? nearest_to(item, actual, from) : plainly(actual));
        }
    }
    return {};
}

}  // namespace

std::vector<Diagnostic> differences(const Node& expected, const Json& actual,
                                    const std::string& path) {
    if (expected.is_list()) {
        return list_differences(expected, actual, path);
    }
    if (!expected.is_map()) {
        return scalar_matches(expected, actual) ? Differences()
                                                : differ(expected, path, plainly(actual));
    }
    if (!actual.is_structured() || (expected.items.empty() && !actual.empty())) {
        return differ(expected, path, plainly(actual));
    }
    Differences all;
    for (const Node& item : expected.items) {
        const std::string inner = path.empty() ? item.key : path + "." + item.key;
        const Json* member = member_of(actual, item);
        std::ranges::move(member != nullptr ? differences(item, *member, inner)
                                            : differ(item, inner, "no such member"),
                          std::back_inserter(all));
    }
    return all;
}

}  // namespace muster
