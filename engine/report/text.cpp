// A page for the terminal.
#include "report/page.hpp"

#include <algorithm>
#include <cmath>

namespace muster {
namespace {

constexpr int bar_width = 20;

std::string repeated(std::string_view piece, long times) {
    std::string all;
    while (times-- > 0) {
        all += piece;
    }
    return all;
}

// A flag's quoted value counts as one, so that it can be pasted.
Names words_to_wrap(std::string_view text) {
    Names words;
    for (const std::string& word : split(text, ' ')) {
        if (words.size() > 1 && words.end()[-2].starts_with("--") &&
            words.back().starts_with('\'') && std::ranges::count(words.back(), '\'') == 1) {
            words.back() += " " + word;
        } else {
            words.push_back(word);
        }
    }
    return words;
}

Names wrapped(std::string_view text, int width) {
    Names lines{""};
    int used = 0;
    for (const std::string& word : words_to_wrap(text)) {
        const int size = display_width(word);
        if (used > 0 && used + 1 + size > width) {
            lines.emplace_back();
            used = 0;
        }
        lines.back() += (used > 0 ? " " : "") + word;
        used += size + (used > 0 ? 1 : 0);
    }
    return lines;
}

class TextWriter {
public:
    explicit TextWriter(Terminal terminal) : terminal_(terminal) {}

    std::string write(const Page& page) {
        paragraph(page.title, Tone::strong);
        paragraph(page.subtitle, Tone::faint);
        for (const Block& block : page.blocks) {
            if (!std::holds_alternative<Figures>(block)) {
                out_ += out_.empty() || after_heading_ ? "" : "\n";
                after_heading_ = std::holds_alternative<Heading>(block);
                std::visit(*this, block);
            }
        }
        return std::move(out_);
    }

    void operator()(const Heading& heading) { paragraph(heading.text, Tone::strong); }
    void operator()(const Paragraph& text) { paragraph(text.text, text.tone); }
    void operator()(const Figures& /*figures*/) {}

    void operator()(const Lines& list) {
        for (const Line& line : list.lines) {
            paragraph(line.text, line.tone, 2 + 2 * line.depth, 2);
        }
    }

    void operator()(const Drawing& drawing) {
        for (const std::vector<Cell>& line : drawing.lines) {
            for (const Cell& cell : line) {
                out_ += painted(cell.text, cell.tone);
            }
            end_line();
        }
    }

    void operator()(const Card& card) {
        paragraph(card.title.text, card.title.tone);
        paragraph(card.subtitle, Tone::faint, 2);
        if (!card.compact) {
            (*this)(card.grid);
            return;
        }
        // The widest setting in columns that fits.
        for (std::size_t columns = 4; columns > 0; --columns) {
            const std::size_t height = (card.grid.rows.size() + columns - 1) / columns;
            Grid set{{}, "l", std::vector<std::vector<Cell>>(height)};
            for (std::size_t index = 0; index < card.grid.rows.size(); ++index) {
                std::vector<Cell> pair = card.grid.rows[index];
                pair.back().text += "  ";
                std::ranges::move(pair, std::back_inserter(set.rows[index % height]));
            }
            if (columns == 1 || total(widths_of(set)) <= terminal_.width) {
                (*this)(set);
                return;
            }
        }
    }

    void operator()(const Grid& grid) {
        std::vector<int> widths = widths_of(grid);
        // Text in the last column wraps, if that is enough to make the table fit.
        constexpr int narrowest = 30;
        if (!widths.empty() && !grid.is_right(widths.size() - 1) &&
            total(widths) > terminal_.width) {
            widths.back() =
                std::min(widths.back(),
                         std::max(narrowest, widths.back() + terminal_.width - total(widths)));
        }
        std::vector<Cell> headings = grid.headings;
        for (Cell& heading : headings) {
            heading.tone = heading.tone == Tone::plain ? Tone::faint : heading.tone;
        }
        if (!headings.empty()) {
            row(grid, headings, widths);
        }
        for (const std::vector<Cell>& cells : grid.rows) {
            row(grid, cells, widths);
        }
    }

private:
    static int total(const std::vector<int>& widths) {
        int sum = 0;
        for (const int width : widths) {
            sum += width + 2;
        }
        return sum;
    }

    static int width_of(const Cell& cell) {
        return cell.shares ? bar_width : display_width(cell.text);
    }

    static std::vector<int> widths_of(const Grid& grid) {
        std::vector<int> widths;
        const auto measure = [&](const std::vector<Cell>& cells) {
            widths.resize(std::max(widths.size(), cells.size()));
            for (std::size_t column = 0; column < cells.size(); ++column) {
                widths[column] = std::max(widths[column], width_of(cells[column]));
            }
        };
        measure(grid.headings);
        std::ranges::for_each(grid.rows, measure);
        return widths;
    }

    void row(const Grid& grid, const std::vector<Cell>& cells, const std::vector<int>& widths) {
        int indent = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Cell& cell = cells[column];
            const std::string padding = repeated(" ", widths[column] - width_of(cell));
            out_ += "  ";
            indent += 2;
            if (cell.shares) {
                const auto [first, middle, second] = bar_characters(*cell.shares);
                out_ += painted(first, Tone::first_side) + painted(middle, Tone::faint) +
                        painted(second, Tone::second_side) + padding;
            } else if (width_of(cell) > widths[column]) {
                out_ +=
                    painted(join(wrapped(cell.text, widths[column]), "\n" + repeated(" ", indent)),
                            cell.tone);
            } else {
                out_ += grid.is_right(column) ? padding + painted(cell.text, cell.tone)
                                              : painted(cell.text, cell.tone) + padding;
            }
            indent += widths[column];
        }
        end_line();
    }

    void end_line() {
        out_.erase(out_.find_last_not_of(' ') + 1);
        out_ += '\n';
    }

    void paragraph(const std::string& text, Tone tone, int indent = 0, int hanging = 0) {
        if (!text.empty()) {
            const Names lines = wrapped(text, terminal_.width - indent - hanging);
            out_ += repeated(" ", indent) +
                    painted(join(lines, "\n" + repeated(" ", indent + hanging)), tone);
            end_line();
        }
    }

    std::string painted(const std::string& text, Tone tone) const {
        // Blue and orange, which most colour-blind readers can tell apart.
        static const Names codes{"", "2", "1", "38;5;39", "38;5;208", "32", "1;31"};
        return !terminal_.colour || tone == Tone::plain || text.empty()
                   ? text
                   : "\033[" + codes[static_cast<int>(tone)] + "m" + text + "\033[0m";
    }

    Terminal terminal_;
    std::string out_;
    bool after_heading_ = false;
};

}  // namespace

Cell Cell::bar(double first, double second) {
    Cell cell;
    cell.shares = {first, second};
    return cell;
}

std::array<std::string, 3> bar_characters(std::array<double, 2> shares) {
    const long first = std::lround(shares[0] * bar_width);
    const long second = std::min(bar_width - first, std::lround(shares[1] * bar_width));
    return {repeated("█", first), repeated("·", bar_width - first - second), repeated("░", second)};
}

std::string to_text(const Page& page, Terminal terminal) {
    return TextWriter(terminal).write(page);
}

}  // namespace muster
