#include "input/brackets.hpp"

#include "input/text.hpp"

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

class BracketScanner {
public:
    struct Open {
        char bracket = 0;
        int line = 0;
        int column = 0;
    };

    void take_line(std::string_view line) {
        ++line_;
        const std::size_t indent = line.find_first_not_of(' ');
        if (is_mismatched_ || indent == std::string_view::npos || indent > text_below_) {
            return;
        }
        text_below_ = std::string_view::npos;
        starts_a_value_ = starts_a_value_ || open_.empty();
        for (std::size_t at = indent; at < line.size() && !is_mismatched_; ++at) {
            const char c = line[at];
            const bool before_a_gap = at + 1 == line.size() || line[at + 1] == ' ';
            if (quote_ != 0) {
                const bool is_escape =
                    quote_ == '"' ? c == '\\' : line.substr(at).starts_with("''");
                quote_ = c == quote_ && !is_escape ? '\0' : quote_;
                at += is_escape ? 1 : 0;
            } else if (c == '#' && (at == 0 || line[at - 1] == ' ')) {
                return;
            } else if ((c == '>' || c == '|') && starts_a_value_) {
                text_below_ = line.find_first_not_of(" -");
                return;
            } else if (c != ' ') {
                take_sign(c, before_a_gap, static_cast<int>(at) + 1);
            }
        }
    }

    // An open quote hides the brackets after it.
    const Open* innermost_above(int line) const {
        const auto below = std::ranges::lower_bound(open_, line, {}, &Open::line);
        return below == open_.begin() || quote_ != 0 ? nullptr : &*(below - 1);
    }

private:
    void take_sign(char c, bool before_a_gap, int column) {
        const bool is_inside = !open_.empty();
        const bool starts = std::exchange(starts_a_value_, false);
        if ((c == '"' || c == '\'') && starts) {
            quote_ = c;
        } else if ((c == '{' || c == '[') && (starts || is_inside)) {
            open_.push_back({c, line_, column});
            starts_a_value_ = true;
        } else if ((c == '}' || c == ']') && is_inside) {
            is_mismatched_ = (c == '}') != (open_.back().bracket == '{');
            open_.resize(open_.size() - (is_mismatched_ ? 0 : 1));
        } else {
            starts_a_value_ = (c == ',' && is_inside) ||
                              (c == ':' && (before_a_gap || is_inside)) ||
                              (c == '-' && starts && before_a_gap);
        }
    }

    std::vector<Open> open_;
    int line_ = 0;
    char quote_ = 0;
    bool starts_a_value_ = true;
    bool is_mismatched_ = false;
    std::size_t text_below_ = std::string_view::npos;  // lines indented past this are plain text
};

}  // namespace

std::optional<Diagnostic> unclosed_bracket(std::string_view text, const Location& failure) {
    BracketScanner scanner;
    for (const auto& line : text | std::views::split('\n')) {
        scanner.take_line({line.begin(), line.end()});
    }
    const BracketScanner::Open* open = scanner.innermost_above(failure.line);
    if (open == nullptr) {
        return std::nullopt;
    }
    return Diagnostic{{failure.source, open->line, open->column},
                      fmt::format("the {} that opens here is not closed", open->bracket)};
}

}  // namespace muster
