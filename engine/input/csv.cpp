#include "input/csv.hpp"

#include <csv.h>

#include <algorithm>

namespace muster {
namespace {

using SheetRow = std::vector<Node>;

struct Sheet {
    Location cursor;
    std::vector<SheetRow> rows{1};
    std::size_t cells = 0;
    std::size_t header = 0;
    bool open_quote = false;
};

void add_cell(void* bytes, std::size_t size, void* into) {
    Sheet& sheet = *static_cast<Sheet*>(into);
    if (++sheet.cells > limits::values_in_a_file) {
        return;
    }
    Location where = sheet.cursor;
    where.column = static_cast<int>(sheet.rows.back().size()) + 1;
    const std::string_view text(static_cast<const char*>(bytes), size);
    sheet.rows.back().push_back(Node::scalar(std::string(trim(text)), where));
}

void end_row(int /*terminator*/, void* into) {
    Sheet& sheet = *static_cast<Sheet*>(into);
    if (!sheet.rows.back().empty()) {
        sheet.rows.emplace_back();
    }
}

Sheet read_sheet(std::string_view text, const Location& source, char separator) {
    Sheet sheet{source};
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    // A line at a time, so that each cell knows its line.
    while (!text.empty()) {
        const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
        ++sheet.cursor.line;
        csv_parse(&parser, text.data(), length, add_cell, end_row, &sheet);
        text.remove_prefix(length);
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    sheet.open_quote = csv_fini(&parser, add_cell, end_row, &sheet) != 0;
    csv_free(&parser);
    return sheet;
}

Sheet find_table(std::string_view text, const Location& source, std::string_view header_key) {
    std::optional<Sheet> widest;
    for (const char separator : {',', ';', '\t'}) {
        Sheet sheet = read_sheet(text, source, separator);
        if (sheet.cells > limits::values_in_a_file) {
            fail(source, "this file has more than {} cells",
                 format_count(limits::values_in_a_file));
        }
        const auto header = std::ranges::find_if(sheet.rows, [&](const SheetRow& row) {
            return std::ranges::any_of(
                row, [&](const Node& cell) { return same_key(cell.text, header_key); });
        });
        sheet.header = header - sheet.rows.begin();
        if (header != sheet.rows.end() &&
            (!widest || header->size() > widest->rows[widest->header].size())) {
            widest = std::move(sheet);
        }
    }
    if (!widest) {
        fail(source, "no row has a column headed {}", in_quotes(header_key));
    }
    return std::move(*widest);
}

void mend_decimal_comma(Node& cell) {
    std::string pointed = cell.text;
    std::ranges::replace(pointed, ',', '.');
    if (pointed == cell.text || !parse_number(pointed)) {
        return;
    }
    const std::size_t comma = cell.text.find(',');
    if (cell.text.size() - comma == 4 && !cell.text.starts_with("0,")) {
        fail(cell.where, "the comma in {} may mark thousands or decimals; write it without",
             in_quotes(cell.text));
    }
    cell.text = pointed;
}

Node read_record(const SheetRow& header, SheetRow row) {
    Node record = Node::map(row.front().where);
    for (std::size_t column = 0; column < row.size(); ++column) {
        Node& cell = row[column];
        if (cell.text.empty()) {
            continue;
        }
        if (column >= header.size() || header[column].text.empty()) {
            fail(cell.where, "{} is in a column with no heading", in_quotes(cell.text));
        }
        if (record.find(header[column].text) != nullptr) {
            fail(header[column].where, "duplicate column {}", in_quotes(header[column].text));
        }
        mend_decimal_comma(cell);
        cell.key_where = header[column].where;
        record.set(header[column].text, std::move(cell));
    }
    return record;
}

}  // namespace

Node parse_csv(std::string_view text, const std::string& source, std::string_view header_key) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    text.remove_prefix(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    const Sheet sheet = find_table(text, Location::of(source), header_key);
    Diagnostics problems;
    if (sheet.open_quote) {
        const SheetRow& last = sheet.rows[sheet.rows.size() - (sheet.rows.back().empty() ? 2 : 1)];
        fail(last.back().where, "a quote after this cell is never closed");
    }
    Node records = Node::list(Location::of(source));
    for (std::size_t index = sheet.header + 1; index < sheet.rows.size(); ++index) {
        const SheetRow& row = sheet.rows[index];
        if (std::ranges::any_of(row, [](const Node& cell) { return !cell.text.empty(); })) {
            problems.attempt(
                [&] { records.items.push_back(read_record(sheet.rows[sheet.header], row)); });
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
