#include "input/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>
#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace muster {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

std::string fold_case(std::string_view text) {
    std::string folded(text);
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) {
        for (char& c : folded) {
            c = static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
        }
        return folded;
    }
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> mapped(
        utf8proc_NFKC_Casefold(bytes_of(folded)), &std::free);
    return mapped ? reinterpret_cast<const char*>(mapped.get()) : folded;
}

// A hyphen that is a minus sign, or that joins two numbers, is part of the key.
bool is_separator(std::string_view text, std::size_t at) {
    if (text[at] == '-') {
        const bool before_digit = at + 1 < text.size() && is_digit(text[at + 1]);
        return !before_digit || (at > 0 && !is_digit(text[at - 1]));
    }
    return text[at] == ' ' || text[at] == '_' || text[at] == '\t';
}

std::string fold(std::string_view text, std::string_view gap) {
    const std::string lower = fold_case(text);
    std::string folded;
    bool in_gap = false;
    for (std::size_t at = 0; at < lower.size(); ++at) {
        if (is_separator(lower, at)) {
            in_gap = !folded.empty();
            continue;
        }
        if (std::exchange(in_gap, false)) {
            folded += gap;
        }
        folded += lower[at];
    }
    return folded;
}

// Counts a swap of neighbours as one slip.
std::size_t edit_distance(const std::string& a, const std::string& b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(above.begin(), above.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t changed = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, changed});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        older.swap(above);
        above.swap(row);
    }
    return above[b.size()];
}

const std::string* closest(std::string_view given, const Names& known) {
    constexpr std::size_t longest_compared = 64;
    const std::string wanted = fold_key(given).substr(0, longest_compared);
    const std::string* best = nullptr;
    std::size_t least = std::max<std::size_t>(1, wanted.size() / 3) + 1;
    for (const std::string& name : known) {
        const std::size_t slips = edit_distance(wanted, fold_key(name).substr(0, longest_compared));
        if (slips < least) {
            least = slips;
            best = &name;
        }
    }
    return best;
}

}  // namespace

std::string fold_key(std::string_view text) {
    return fold(text, "");
}

std::string fold_name(std::string_view text) {
    return fold(text, " ");
}

bool same_key(std::string_view a, std::string_view b) {
    return a == b || fold_key(a) == fold_key(b);
}

int find_key(const Names& names, std::string_view key) {
    auto found = std::ranges::find(names, key);
    if (found == names.end()) {
        found = std::ranges::find(names, fold_key(key), fold_key);
    }
    return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::optional<std::size_t> invalid_utf8(std::string_view text) {
    utf8proc_int32_t point = 0;
    for (std::size_t at = 0; at < text.size();) {
        const auto length = utf8proc_iterate(bytes_of(text) + at, text.size() - at, &point);
        if (length < 0 || point == 0) {
            return at;
        }
        at += length;
    }
    return std::nullopt;
}

int display_width(std::string_view text) {
    int width = 0;
    utf8proc_int32_t point = 0;
    while (!text.empty()) {
        const auto length = utf8proc_iterate(bytes_of(text), text.size(), &point);
        width += length < 0 ? 1 : utf8proc_charwidth(point);
        text.remove_prefix(length < 0 ? 1 : length);
    }
    return width;
}

std::uint64_t hash_text(std::string_view text, std::uint64_t so_far) {
    std::uint64_t hash = so_far ^ 0xcbf29ce484222325;
    for (const unsigned char byte : text) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return hash;
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos
               ? std::string_view()
               : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

Names split(std::string_view text, char separator) {
    Names parts;
    for (auto end = text.find(separator);; end = text.find(separator)) {
        parts.emplace_back(trim(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

std::string join(const Names& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string one_line(std::string_view text) {
    Names words;
    for (const std::string& line : split(text, '\n')) {
        words.emplace_back(trim(line));
    }
    return std::string(trim(join(words, " ")));
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain = boost::algorithm::replace_all_copy(std::string(text), "\r\n", "\n");
    std::ranges::replace(plain, '\r', '\n');
    return plain;
}

std::string with_line_ends_of(std::string_view model, std::string_view text) {
    const std::string_view rest = model.substr(std::min(model.size(), model.find_first_of("\r\n")));
    const char* ending = rest.starts_with("\r\n") ? "\r\n" : rest.starts_with('\r') ? "\r" : "\n";
    return boost::algorithm::replace_all_copy(with_plain_line_ends(text), "\n", ending);
}

std::string list_in_words(const Names& parts, std::string_view conjunction) {
    if (parts.size() < 2) {
        return join(parts, "");
    }
    return fmt::format("{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), conjunction,
                       parts.back());
}

std::string some_of(Names names, std::size_t most) {
    if (names.size() > most) {
        names[most - 1] = fmt::format("{} others", names.size() - most + 1);
        names.resize(most);
    }
    return list_in_words(names);
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 80;
    const std::string_view start = text.substr(0, longest);
    const std::string_view shown = start.substr(0, invalid_utf8(start).value_or(longest));
    return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "..." : "");
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::optional<double> as_thousands(std::string_view text) {
    std::string digits(trim(text));
    const std::size_t first = digits.starts_with('-') || digits.starts_with('+') ? 1 : 0;
    const std::size_t mark = digits.find_first_of(".,");
    if (mark <= first || mark > first + 3 || mark + 4 != digits.size() || digits[first] == '0') {
        return std::nullopt;
    }
    digits.erase(mark, 1);
    return std::ranges::all_of(digits.substr(first), is_digit) ? parse_number(digits)
                                                               : std::nullopt;
}

std::string reads_two_ways(std::string_view text) {
    const double thousands = as_thousands(text).value_or(0);
    const std::string decimals = format_number(thousands / 1000, 3);
    return fmt::format("the {} in {} may mark thousands or decimals; write {} or {}{}",
                       text.find(',') == std::string_view::npos ? "point" : "comma",
                       in_quotes(text), thousands, decimals, as_thousands(decimals) ? "0" : "");
}

std::optional<bool> parse_bool(std::string_view text) {
    const std::string word = fold_key(text);
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off") {
        return false;
    }
    return std::nullopt;
}

std::string format_number(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        text.erase(text.find_last_not_of('.') + 1);
    }
    return text == "-0" ? "0" : text;
}

std::string format_count(double value) {
    std::string digits = format_number(std::abs(value), 0);
    for (auto at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) {
        digits.insert(at, ",");
    }
    return value < 0 ? "-" + digits : digits;
}

std::string format_duration(double seconds) {
    const auto whole = std::llround(seconds);
    if (whole < 60) {
        return format_number(seconds, 1) + " s";
    }
    const bool hours = whole >= 3570;
    const auto small_units = hours ? (whole + 30) / 60 : whole;
    std::string text = fmt::format("{} {}", small_units / 60, hours ? "h" : "min");
    if (small_units % 60 != 0) {
        text += fmt::format(" {} {}", small_units % 60, hours ? "min" : "s");
    }
    return text;
}

std::string unknown(std::string_view what, std::string_view given, const Names& known) {
    constexpr std::size_t most_listed = 24;
    std::string message = fmt::format("unknown {} {}", what, in_quotes(given));
    if (const std::string* near = closest(given, known)) {
        return fmt::format("{}; did you mean {}?", message, in_quotes(*near));
    }
    if (!known.empty() && known.size() <= most_listed) {
        message += "; expected " + list_in_words(known, "or");
    }
    return message;
}

}  // namespace muster
