// A page as one HTML file that needs no other.
#include "report/page.hpp"

#include <fmt/format.h>

namespace muster {
namespace {

std::string element(std::string_view tag, const std::string& text, Tone tone = Tone::plain,
                    std::string_view more = "") {
    static const Names classes{"", "faint", "strong", "first", "second", "good", "bad"};
    const std::string all(trim(classes[static_cast<int>(tone)] + " " + std::string(more)));
    return fmt::format("<{0}{1}>{2}</{0}>", tag, all.empty() ? "" : " class=\"" + all + "\"",
                       escape_html(text));
}

struct HtmlWriter {
    std::string operator()(const Heading& heading) const { return element("h2", heading.text); }
    std::string operator()(const Paragraph& text) const {
        return element("p", text.text, text.tone);
    }

    std::string operator()(const Figures& figures) const {
        return "<div class=\"figures\">" + join(figures.svgs, "\n") + "</div>";
    }

    std::string operator()(const Lines& list) const {
        std::string out = "<ul>";
        for (const Line& line : list.lines) {
            out += element("li", line.text, line.tone,
                           line.depth > 0 ? fmt::format("depth{}", std::min(line.depth, 4)) : "") +
                   "\n";
        }
        return out + "</ul>";
    }

    std::string operator()(const Drawing& drawing) const {
        std::string out = "<pre>";
        for (const std::vector<Cell>& line : drawing.lines) {
            for (const Cell& cell : line) {
                out += cell.tone == Tone::plain ? escape_html(cell.text)
                                                : element("span", cell.text, cell.tone);
            }
            out += "\n";
        }
        return out + "</pre>";
    }

    std::string operator()(const Card& card) const {
        return fmt::format("<section class=\"card{}\">{}{}{}</section>",
                           card.compact ? "" : " wide",
                           element("h3", card.title.text, card.title.tone),
                           element("p", card.subtitle, Tone::faint), (*this)(card.grid));
    }

    std::string operator()(const Grid& grid) const {
        const auto row = [&](const std::vector<Cell>& cells, std::string_view tag) {
            std::string out = "<tr>";
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const Cell& cell = cells[column];
                out +=
                    !cell.shares
                        ? element(tag, cell.text, cell.tone, grid.is_right(column) ? "right" : "")
                        : fmt::format(
                              "<td><svg class=\"bar\" viewBox=\"0 0 100 10\" aria-hidden=\"true\">"
                              "<rect class=\"first\" width=\"{0:.1f}\" height=\"10\"/>"
                              "<rect class=\"second\" x=\"{2:.1f}\" width=\"{1:.1f}\" "
                              "height=\"10\"/></svg></td>",
                              100 * (*cell.shares)[0], 100 * (*cell.shares)[1],
                              100 - 100 * (*cell.shares)[1]);
            }
            return out + "</tr>\n";
        };
        std::string out = "<div class=\"scroll\"><table>" +
                          (grid.headings.empty() ? "" : row(grid.headings, "th"));
        for (const std::vector<Cell>& cells : grid.rows) {
            out += row(cells, "td");
        }
        return out + "</table></div>";
    }
};

}  // namespace

std::string escape_html(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        safe += c == '<'   ? "&lt;"
                : c == '>' ? "&gt;"
                : c == '&' ? "&amp;"
                : c == '"' ? "&quot;"
                           : std::string{c};
    }
    return safe;
}

std::string_view html_style() {
    return R"(.report { color: #1f2328; font: 15px/1.5 system-ui, sans-serif; }
.report h1 { font: 600 1.9rem/1.2 Georgia, serif; margin: 0 0 .2rem; }
.report h2 { font: 600 1.2rem/1.3 Georgia, serif; margin: 1.8rem 0 .5rem; }
.report h3 { font: 600 1.1rem/1.3 Georgia, serif; margin: 0; }
.report p { margin: .4rem 0; max-width: 48rem; }
.report ul { list-style: none; margin: .3rem 0; padding: 0; max-width: 56rem; }
.report li { padding: .1rem 0; }
.report .depth1 { margin-left: 1.5rem; } .report .depth2 { margin-left: 3rem; }
.report .depth3 { margin-left: 4.5rem; } .report .depth4 { margin-left: 6rem; }
.report .scroll, .report pre { overflow-x: auto; }
.report pre { font: 14px/1.35 "DejaVu Sans Mono", monospace; }
.report table { border-collapse: collapse; margin: .4rem 0; font-variant-numeric: tabular-nums; }
.report th, .report td { padding: .28rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid #e4e2dc; }
.report th { font-size: .85rem; color: #57606a; border-bottom-color: #a8a59c; }
.report .right { text-align: right; white-space: nowrap; }
.report .faint { color: #636c76; } .report .strong { font-weight: 600; }
.report .first { color: #0067a3; fill: #0072b2; } .report .second { color: #b34700; fill: #e08a2e; }
.report .good { color: #00704f; } .report .bad { color: #b3261e; font-weight: 600; }
.report .bar { width: 9rem; height: .9rem; background: #e4e2dc; vertical-align: middle; }
.report .figures { display: flex; flex-wrap: wrap; gap: .6rem 1rem; margin: .8rem 0; }
.report .figures svg { max-width: 100%; height: auto; font: 12px system-ui, sans-serif; break-inside: avoid; }
.report .card { display: inline-block; vertical-align: top; box-sizing: border-box; width: 19rem; margin: .4rem .6rem .4rem 0; padding: .7rem .9rem; border: 1px solid #a8a59c; border-radius: 6px; break-inside: avoid; font-size: .85rem; }
.report .card.wide { display: block; width: auto; }
.report .card table { width: 100%; } .report .card td { padding: .1rem .3rem; }
@media print { .report { font-size: 10pt; print-color-adjust: exact; } .report .card { width: 31%; font-size: 8pt; } }
)";
}

std::string to_html_fragment(const Page& page) {
    std::string out = "<article class=\"report\">\n";
    out += page.title.empty() ? "" : element("h1", page.title) + "\n";
    out += page.subtitle.empty() ? "" : element("p", page.subtitle, Tone::faint, "subtitle") + "\n";
    for (const Block& block : page.blocks) {
        out += std::visit(HtmlWriter(), block) + "\n";
    }
    return out + "</article>\n";
}

std::string to_html(const Page& page) {
    return fmt::format(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}\n"
        "<style>\nbody {{ max-width: 66rem; margin: 2rem auto; padding: 0 1rem; }}\n{}</style>\n"
        "</head>\n<body>\n{}</body>\n</html>\n",
        element("title", page.title), html_style(), to_html_fragment(page));
}

}  // namespace muster
