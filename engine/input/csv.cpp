#include "input/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <ranges>

namespace muster {
namespace {

using SheetRow = std::vector<Node>;

// A quoted cell with a line break in it, and the lines that its row takes.
struct LongRow {
    Location quote;
    std::string_view text;
};

struct Sheet {
    Location cursor;
    char separator = ',';
    std::vector<SheetRow> rows{1};
    std::vector<LongRow> long_rows;
    std::size_t cells = 0;
    std::size_t header = 0;
    std::optional<Diagnostic> stray_quote;
};

Location next_cell_of(const Sheet& sheet) {
    return {sheet.cursor.source, sheet.cursor.line, static_cast<int>(sheet.rows.back().size()) + 1};
}

void add_cell(void* bytes, std::size_t size, void* into) {
    Sheet& sheet = *static_cast<Sheet*>(into);
    if (++sheet.cells <= limits::values_in_a_file) {
        const std::string_view text(static_cast<const char*>(bytes), size);
        sheet.rows.back().push_back(Node::scalar(std::string(trim(text)), next_cell_of(sheet)));
    }
}

void end_row(int /*terminator*/, void* into) {
    Sheet& sheet = *static_cast<Sheet*>(into);
    if (!sheet.rows.back().empty()) {
        sheet.rows.emplace_back();
    }
}

// A quote inside a plain cell is text, as in 12" pike. A cell that starts with one is read
// strictly, since a lenient reading would swallow the rows below it.
Sheet read_sheet(std::string_view text, const Location& source, char separator) {
    Sheet sheet{{source.source, 1}, separator};
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    Location quote;
    std::optional<Location> spanning;
    for (std::size_t at = 0, row_start = 0; at < text.size() && !sheet.stray_quote; ++at) {
        if (parser.quoted == 0 && text[at] == '"') {
            quote = next_cell_of(sheet);
        }
        csv_set_opts(&parser, parser.quoted != 0 ? CSV_STRICT : 0);
        if (csv_parse(&parser, &text[at], 1, add_cell, end_row, &sheet) != 1) {
            sheet.stray_quote = {quote,
                                 "this cell starts with a quote, and does not end with the next "
                                 "one; take the quotes out, or put the whole cell in quotes and "
                                 "double those inside"};
        }
        if (text[at] != '\n') {
            continue;
        }
        ++sheet.cursor.line;
        if (parser.quoted != 0) {
            spanning = quote;
            continue;
        }
        if (const auto opened = std::exchange(spanning, std::nullopt)) {
            sheet.long_rows.push_back({*opened, text.substr(row_start, at - row_start)});
        }
        row_start = at + 1;
    }
    if (parser.quoted != 0 && !sheet.stray_quote) {
        sheet.stray_quote = {quote, "the quote that opens this cell is never closed"};
    }
    csv_free(&parser);
    return sheet;
}

long filled_cells(const SheetRow& row) {
    return std::ranges::count_if(row, [](const Node& cell) { return !cell.text.empty(); });
}

Sheet find_table(std::string_view text, const Location& source, std::string_view header_key) {
    std::optional<Sheet> best;
    std::pair<bool, std::size_t> best_merit;
    for (const char separator : {',', ';', '\t'}) {
        Sheet sheet = read_sheet(text, source, separator);
        if (sheet.cells > limits::values_in_a_file) {
            fail(source, "this file has more than {} cells",
                 format_count(limits::values_in_a_file));
        }
        auto header = std::ranges::find_if(sheet.rows, [&](const SheetRow& row) {
            return std::ranges::any_of(
                row, [&](const Node& cell) { return same_key(cell.text, header_key); });
        });
        const bool has_key = header != sheet.rows.end();
        header = has_key ? header : std::ranges::max_element(sheet.rows, {}, filled_cells);
        sheet.header = header - sheet.rows.begin();
        if (const std::pair merit(has_key, header->size()); !best || merit > best_merit) {
            best = std::move(sheet);
            best_merit = merit;
        }
    }
    if (best->stray_quote) {
        throw InputError({*best->stray_quote});
    }
    return std::move(*best);
}

// Two stray quotes, such as ditto marks, make one lawful cell of the rows between them. Prose has
// a space after its commas, and rows do not.
bool holds_whole_rows(const LongRow& row, const Sheet& sheet) {
    const auto separators = std::ssize(sheet.rows[sheet.header]) - 1;
    const auto is_a_row = [&](const auto& line) {
        return line.empty() || std::ranges::count(line, sheet.separator) == separators;
    };
    return separators > 0 &&
           row.text.find(std::string{sheet.separator, ' '}) == std::string::npos &&
           std::ranges::all_of(row.text | std::views::split('\n'), is_a_row);
}

Node read_record(const SheetRow& header, SheetRow row) {
    Node record = Node::map(row.front().where);
    for (std::size_t column = 0; column < row.size(); ++column) {
        Node& cell = row[column];
        if (cell.text.empty()) {
            continue;
        }
        cell.key_where = column < header.size() ? header[column].where : cell.where;
        cell.rename(column < header.size() ? header[column].text : "");
        record.items.push_back(std::move(cell));
    }
    return record;
}

}  // namespace

Records parse_csv(std::string_view text, const std::string& source, std::string_view header_key) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const std::string lines = with_plain_line_ends(text) + "\n";
    const Sheet sheet = find_table(lines, Location::of(source), header_key);
    Diagnostics problems;
    for (const LongRow& row : sheet.long_rows) {
        if (holds_whole_rows(row, sheet)) {
            problems.error(row.quote,
                           "the quote that opens this cell closes in a later row, and would take "
                           "the rows between for its text; take both quotes out");
        }
    }
    Records records{.separator = sheet.separator};
    std::ranges::copy_if(sheet.rows[sheet.header], std::back_inserter(records.headings),
                         [](const Node& cell) { return !cell.text.empty(); });
    for (const SheetRow& row : std::span(sheet.rows).subspan(sheet.header + 1)) {
        if (filled_cells(row) > 0) {
            records.rows.push_back(read_record(sheet.rows[sheet.header], row));
        }
    }
    problems.throw_errors();
    return records;
}

std::string csv_field(std::string_view text) {
    if (text.find_first_of(",;\t\"\r\n") == std::string_view::npos) {
        return std::string(text);
    }
    std::string quoted(text.size() * 2 + 2, ' ');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    return quoted;
}

}  // namespace muster
