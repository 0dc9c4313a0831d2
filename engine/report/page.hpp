// A report as a reader sees it, before it takes the form of text, Markdown, CSV or HTML.
#pragma once

#include "input/text.hpp"

#include <array>
#include <variant>

namespace muster {

enum class Tone { plain, faint, strong, first_side, second_side, good, bad };

inline Tone tone_of_side(int side) {
    return side == 0 ? Tone::first_side : side == 1 ? Tone::second_side : Tone::plain;
}

struct Cell {
    Cell(std::string text = {}, Tone tone = Tone::plain) : text(std::move(text)), tone(tone) {}
    Cell(const char* text) : text(text) {}
    // Shares of a bar: from the left for the first side, and from the right for the second.
    static Cell bar(double first, double second = 0);

    std::string text;
    Tone tone = Tone::plain;
    std::optional<std::array<double, 2>> shares;
};

struct Grid {
    std::vector<Cell> headings;  // may be empty
    std::string alignment;       // 'l' or 'r' for each column; the last holds for the rest
    std::vector<std::vector<Cell>> rows;

    bool is_right(std::size_t column) const {
        return !alignment.empty() && alignment[std::min(column, alignment.size() - 1)] == 'r';
    }
};

struct Heading {
    std::string text;
};

struct Paragraph {
    std::string text;
    Tone tone = Tone::plain;
};

struct Line {
    std::string text;
    Tone tone = Tone::plain;
    int depth = 0;
};

struct Lines {
    std::vector<Line> lines;
};

// Characters that keep their columns, such as a map.
struct Drawing {
    std::vector<std::vector<Cell>> lines;
};

// Shown only in HTML.
struct Figures {
    std::vector<std::string> svgs;
};

// A unit's sheet, which prints as a card.
struct Card {
    Cell title;
    std::string subtitle;
    Grid grid;
    bool compact = true;  // may be set in columns
};

using Block = std::variant<Heading, Paragraph, Lines, Grid, Drawing, Figures, Card>;

// For a spreadsheet: the first row is the header.
using Datum = std::variant<std::string, double>;
using DataSheet = std::vector<std::vector<Datum>>;

struct Page {
    std::string title;
    std::string subtitle;
    std::vector<Block> blocks;
    DataSheet data;

    void add(Block block) { blocks.push_back(std::move(block)); }
};

struct Terminal {
    int width = 100;
    bool colour = false;
};

std::string to_text(const Page& page, Terminal terminal = {});
std::string to_markdown(const Page& page);
// The page's data; or, if it has none, its tables.
std::string to_csv(const Page& page);
std::string to_html(const Page& page);
// The body alone, and the style that it needs.
std::string to_html_fragment(const Page& page);
std::string_view html_style();

std::string escape_html(std::string_view text);
// A bar as characters: the first side's part, the middle, and the second side's.
std::array<std::string, 3> bar_characters(std::array<double, 2> shares);

}  // namespace muster
