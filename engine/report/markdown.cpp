// A page as Markdown.
#include "report/page.hpp"

#include <algorithm>

namespace muster {
namespace {

// Users' text stays text: nothing in it may start markup, a link or a list.
std::string literally(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool opens_a_list =
            (at == 0 && (c == '-' || c == '+')) ||
            ((c == '.' || c == ')') && at > 0 && text.find_first_not_of("0123456789") == at &&
             text.substr(at + 1).starts_with(' '));
        safe += c == '<'   ? "&lt;"
                : c == '>' ? "&gt;"
                : c == '&' ? "&amp;"
                : opens_a_list || std::string_view("\\`*_[]|#~$").find(c) != std::string_view::npos
                    ? std::string{'\\', c}
                    : std::string{c};
    }
    return safe;
}

struct MarkdownWriter {
    std::string operator()(const Heading& heading) const {
        return "## " + literally(heading.text) + "\n";
    }
    std::string operator()(const Paragraph& text) const { return literally(text.text) + "\n"; }
    std::string operator()(const Figures& /*figures*/) const { return ""; }

    std::string operator()(const Lines& list) const {
        std::string out;
        int depth = -1;
        for (const Line& line : list.lines) {
            depth = std::min(line.depth, depth + 1);
            out += std::string(std::size_t{2} * depth, ' ') + "- " + literally(line.text) + "\n";
        }
        return out;
    }

    // Indented, since a fence could be closed from inside.
    std::string operator()(const Drawing& drawing) const {
        std::string out = "<!-- -->\n\n";
        for (const std::vector<Cell>& line : drawing.lines) {
            out += "    ";
            for (const Cell& cell : line) {
                out += cell.text;
            }
            out += "\n";
        }
        return out;
    }

    std::string operator()(const Card& card) const {
        return "### " + literally(card.title.text) + "\n\n" + literally(card.subtitle) + "\n\n" +
               (*this)(card.grid);
    }

    std::string operator()(const Grid& grid) const {
        std::size_t columns = grid.headings.size();
        for (const std::vector<Cell>& cells : grid.rows) {
            columns = std::max(columns, cells.size());
        }
        const auto row = [&](std::vector<Cell> cells) {
            cells.resize(columns);
            std::string line = "|";
            for (const Cell& cell : cells) {
                const auto bar =
                    cell.shares ? bar_characters(*cell.shares) : std::array<std::string, 3>();
                line += " " + literally(cell.text) + bar[0] + bar[1] + bar[2] + " |";
            }
            return line + "\n";
        };
        std::string out = row(grid.headings) + "|";
        for (std::size_t column = 0; column < columns; ++column) {
            out += grid.is_right(column) ? "--:|" : "---|";
        }
        out += "\n";
        for (const std::vector<Cell>& cells : grid.rows) {
            out += row(cells);
        }
        return out;
    }
};

}  // namespace

std::string to_markdown(const Page& page) {
    std::string out = page.title.empty() ? "" : "# " + literally(page.title) + "\n";
    out += page.subtitle.empty() ? "" : "\n" + literally(page.subtitle) + "\n";
    for (const Block& block : page.blocks) {
        const std::string text = std::visit(MarkdownWriter(), block);
        out += (text.empty() || out.empty() ? "" : "\n") + text;
    }
    return out;
}

}  // namespace muster
