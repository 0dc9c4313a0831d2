#include "world/carried.hpp"

#include <fmt/format.h>

namespace muster {
namespace {

std::string as_described(const std::string& key, const std::string& value) {
    return value == "true"                                        ? key
           : value == "false" || value == "none"                  ? "no " + key
           : key == "level"                                       ? "level " + value
           : key == "armor" || key == "quality" || key == "spell" ? value + " " + key
                                                                  : value;
}

}  // namespace

std::string Carried::words_text() const {
    Names parts;
    for (const Word& word : words) {
        parts.push_back(as_described(word.key, word.value));
    }
    return join(parts, ", ");
}

Names Carried::sentences() const {
    if (from.empty()) {
        return {};
    }
    Names told{words.empty()
                   ? fmt::format("Its {} numbers add no words to its description.", from)
                   : fmt::format("Inferred from its {} numbers: {}.", from, words_text())};
    Names parts;
    for (const Miss& miss : misses) {
        parts.push_back(miss.name + " " + miss.stated +
                        (miss.nearest.empty() ? "" : " (the words give " + miss.nearest + ")"));
    }
    if (!parts.empty()) {
        told.push_back(fmt::format("Not carried: {}.", join(parts, ", ")));
    }
    parts.clear();
    for (const Doubt& doubt : doubts) {
        parts.push_back(fmt::format("{} ({})", doubt.key, list_in_words(doubt.values, "or")));
    }
    parts.insert(parts.end(), untold.begin(), untold.end());
    if (!parts.empty()) {
        told.push_back(
            fmt::format("Those numbers cannot tell its {}.", list_in_words(parts, "or")));
    }
    return told;
}

}  // namespace muster
