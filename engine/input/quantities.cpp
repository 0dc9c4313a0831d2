#include "input/quantities.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace muster {
namespace {

struct Suffixed {
    Node number;
    std::string suffix;
};

// Parts a value after its last digit.
Suffixed part_after_digits(const Node& node) {
    const std::size_t end = node.text.find_last_of("0123456789") + 1;
    Suffixed parts{node, std::string(trim(node.text.substr(end)))};
    parts.number.text.resize(end);
    if (parts.suffix.ends_with('.')) {
        parts.suffix.pop_back();
    }
    return parts;
}

std::optional<double> metres_in(std::string_view unit) {
    static const std::vector<std::pair<Names, double>> units{
        {{"m", "metre", "metres", "meter", "meters"}, 1},
        {{"km", "kilometre", "kilometres", "kilometer", "kilometers"}, 1000},
        {{"ft", "foot", "feet", "'", "’"}, 0.3048},
        {{"yd", "yds", "yard", "yards"}, 0.9144},
        {{"mi", "mile", "miles"}, 1609.344}};
    for (const auto& [spellings, metres] : units) {
        if (find_key(spellings, unit) >= 0) {
            return metres;
        }
    }
    return std::nullopt;
}

std::optional<double> parse_whole(std::string_view text) {
    const bool is_digits = trim(text).find_first_not_of("0123456789") == std::string_view::npos;
    return is_digits ? parse_number(text) : std::nullopt;
}

std::optional<double> parse_fraction(std::string text) {
    for (const auto& [sign, spelt] :
         {std::pair("½", " 1/2"), std::pair("¼", " 1/4"), std::pair("¾", " 3/4")}) {
        boost::algorithm::replace_first(text, sign, spelt);
    }
    const Names halves = split(text, '/');
    const std::size_t gap = halves[0].rfind(' ');
    const auto whole = gap == std::string::npos ? 0.0 : parse_whole(halves[0].substr(0, gap));
    const auto above = parse_whole(halves[0].substr(gap + 1));
    const auto below = parse_whole(halves.back());
    // Books part two figures with a stroke as well, as in 18/50 or 60/120.
    constexpr double finest = 8;
    if (halves.size() != 2 || !whole || !above || !below || *below == 0 || *below > finest ||
        *above > finest) {
        return std::nullopt;
    }
    return *whole + *above / *below;
}

bool looks_like_a_date(const std::string& text) {
    static const Names months{"jan", "feb", "mar", "apr", "may", "jun",
                              "jul", "aug", "sep", "oct", "nov", "dec"};
    return std::ranges::any_of(std::string_view("-/."), [&](char mark) {
        const Names parts = split(text, mark);
        return (parts.size() == 3 && std::ranges::all_of(parts,
                                                         [](const std::string& part) {
                                                             return parse_whole(part).has_value();
                                                         })) ||
               (parts.size() > 1 &&
                (find_key(months, parts[0]) >= 0 || find_key(months, parts[1]) >= 0));
    });
}

}  // namespace

double read_metres(const Node& node, Range range) {
    const auto [number, unit] = part_after_digits(node);
    if (unit.empty() || !parse_number(boost::algorithm::replace_all_copy(number.text, ",", ""))) {
        return node.as_number(range);
    }
    const std::optional<double> factor = metres_in(unit);
    if (!factor) {
        node.expected("a length in m, km, ft, yards or miles");
    }
    const double metres = *factor * number.as_number(measure());
    if (!range.holds(metres)) {
        node.expected(
            fmt::format("from {} to {} m", format_count(range.low), format_count(range.high)));
    }
    return metres;
}

Node without_its_noun(Node count) {
    static const Names nouns{"man",     "men",      "figure", "figures", "model",    "models",
                             "soldier", "soldiers", "troops", "strong",  "creature", "creatures"};
    Suffixed parts = part_after_digits(count);
    return !parts.number.text.empty() && find_key(nouns, parts.suffix) >= 0
               ? std::move(parts.number)
               : std::move(count);
}

double read_fraction(const Node& node, Range range) {
    if (looks_like_a_date(node.text)) {
        fail(node.where,
             "{} is a date, which a spreadsheet makes of 1/2 or 1-1; set the column's format to "
             "text, and type it again",
             in_quotes(node.text));
    }
    const std::optional<double> fraction = parse_fraction(node.text);
    return fraction && range.holds(*fraction) ? *fraction : node.as_number(range);
}

NumberAndAdds read_with_adds(const Node& node, Range range) {
    // Books mark special powers with stars.
    Node bare = node;
    bare.text.erase(bare.text.find_last_not_of('*') + 1);
    for (const char* dash : {"–", "−"}) {
        boost::algorithm::replace_first(bare.text, dash, "-");
    }
    // Of 4d8+1, the number is 4.
    std::string dice;
    if (const std::size_t die = bare.text.find_first_of("dD");
        die != std::string::npos && parse_whole(bare.text.substr(0, die)) &&
        parse_whole(bare.text.substr(die + 1, 1))) {
        dice = bare.text;
        bare.text.erase(die, bare.text.find_first_not_of("0123456789", die + 1) - die);
    }
    const std::size_t sign = bare.text.find_first_of("+-", 1);
    const auto number = parse_whole(bare.text.substr(0, sign));
    const auto adds = parse_whole(sign == std::string::npos ? "" : bare.text.substr(sign + 1));
    if (!number || !adds || !range.holds(*number)) {
        return {read_fraction(bare, range), std::nullopt, dice};
    }
    if (bare.text[sign] == '-' && *adds > *number && dice.empty()) {
        fail(node.where, "{} is a range, and {} needs one number, such as {} or {}+1",
             in_quotes(node.text), in_quotes(node.key), *number, *number);
    }
    return {*number, bare.text[sign] == '-' ? -*adds : *adds, dice};
}

Names singulars_of(std::string_view word) {
    const std::string plural = fold_key(word);
    Names singulars;
    for (const auto& [ending, single] :
         std::initializer_list<std::pair<std::string_view, const char*>>{{"s", ""},
                                                                         {"es", ""},
                                                                         {"ies", "y"},
                                                                         {"ves", "f"},
                                                                         {"ves", "fe"},
                                                                         {"ves", "ff"},
                                                                         {"men", "man"}}) {
        if (plural.size() > ending.size() && plural.ends_with(ending)) {
            singulars.push_back(plural.substr(0, plural.size() - ending.size()) + single);
        }
    }
    return singulars;
}

}  // namespace muster
