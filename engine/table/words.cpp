#include "table/words.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace muster {

Names words_of(std::string_view line) {
    std::istringstream in{std::string(line)};
    Names words;
    for (std::string word; in >> std::quoted(word);) {
        words.push_back(word);
    }
    return words;
}

std::string line_of(const Names& words) {
    std::ostringstream line;
    for (const std::string& word : words) {
        line << (&word == words.data() ? "" : " ");
        if (word.empty() || word.find_first_of(" \"") != std::string::npos) {
            line << std::quoted(word);
        } else {
            line << word;
        }
    }
    return line.str();
}

std::string Words::take(std::string_view what) {
    if (empty()) {
        throw Fault("this needs {} next", what);
    }
    return words_[next_++];
}

bool Words::take_if(std::string_view word) {
    const bool is_next = !empty() && same_key(words_[next_], word);
    next_ += is_next ? 1 : 0;
    return is_next;
}

double Words::number(std::string_view what, Range range) {
    const std::string word = take(what);
    range.is_measure = true;
    if (range.finds_ambiguous(word)) {
        throw Fault("{}", reads_two_ways(word));
    }
    const auto number = parse_number(word);
    if (!number || *number < range.low || *number > range.high) {
        const bool is_bounded = range.high < limits::stat;
        throw Fault("{} will not do for {}{}", in_quotes(word), what,
                    is_bounded ? fmt::format(", from {} to {}", format_count(range.low),
                                             format_count(range.high))
                               : "");
    }
    return *number;
}

std::string Words::rest() {
    return join(
        {words_.begin() + static_cast<long>(std::exchange(next_, words_.size())), words_.end()},
        " ");
}

void Words::expect_end() const {
    if (!empty()) {
        throw Fault("{} is one word too many", in_quotes(words_[next_]));
    }
}

int Words::take_name(const Names& names) {
    constexpr std::size_t most_words = 12;
    Names folded;
    std::ranges::transform(names, std::back_inserter(folded), fold_name);
    for (std::size_t end = std::min(words_.size(), next_ + most_words); end > next_; --end) {
        const Names phrase(words_.begin() + static_cast<long>(next_),
                           words_.begin() + static_cast<long>(end));
        if (const auto found = std::ranges::find(folded, fold_name(join(phrase, " ")));
            found != folded.end()) {
            next_ = end;
            return static_cast<int>(found - folded.begin());
        }
    }
    return -1;
}

int Words::name(const Names& names, std::string_view what) {
    const int index = take_name(names);
    if (index < 0) {
        throw Fault("{}", unknown(what, take(fmt::format("the {}", what)), names));
    }
    return index;
}

int Words::side(const Scenario& scenario) {
    return name({scenario.battle.sides[0].name, scenario.battle.sides[1].name}, "side");
}

std::vector<int> Words::take_rows(const Scenario& scenario) {
    const std::size_t before = next_;
    try {
        return rows(scenario);
    } catch (const Fault&) {
        next_ = before;
        return {};
    }
}

std::vector<int> Words::rows(const Scenario& scenario, bool any_row) {
    Names names;
    std::vector<std::vector<int>> rows;
    std::unordered_map<std::string, std::size_t> known;
    const auto add = [&](const std::string& name, int row) {
        const auto [found, fresh] = known.emplace(name, names.size());
        if (fresh) {
            names.push_back(name);
            rows.emplace_back();
        }
        if (std::vector<int>& list = rows[found->second];
            list.empty() || (list.back() != row && scenario.rows[row].troop >= 0)) {
            list.push_back(row);
        }
    };
    for (int row = row::first_unit; row < scenario.unit_rows().end; ++row) {
        const Troop& troop = scenario.battle.troops[scenario.rows[row].troop];
        for (const std::string* name : {&troop.group, &troop.name, &scenario.rows[row].name}) {
            add(*name, row);
        }
    }
    for (int row = any_row ? row::battle : row::first_side;
         row < (any_row ? scenario.row_count() : row::first_unit); ++row) {
        if (!scenario.unit_rows().holds(row)) {
            add(scenario.rows[row].name, row);
        }
    }
    return rows[name(names, "unit or side")];
}

}  // namespace muster
