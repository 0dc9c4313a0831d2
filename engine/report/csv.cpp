// A page's data for a spreadsheet.
#include "input/csv.hpp"

#include "report/page.hpp"

#include <algorithm>

namespace muster {
namespace {

std::string field_of(const Datum& datum) {
    if (const double* number = std::get_if<double>(&datum)) {
        return format_number(*number, 9);
    }
    // A spreadsheet would run text that starts like a formula.
    const auto& text = std::get<std::string>(datum);
    const bool is_like_a_formula = trim(text).find_first_of("=+-@") == 0;
    return csv_field(is_like_a_formula ? "'" + text : text);
}

DataSheet tables_of(const Page& page) {
    DataSheet sheet;
    const auto add = [&](const std::vector<Cell>& cells) {
        auto& row = sheet.emplace_back();
        for (const Cell& cell : cells) {
            const auto number = parse_number(cell.text);
            row.push_back(number ? Datum(*number) : Datum(cell.text));
        }
    };
    for (const Block& block : page.blocks) {
        if (const Grid* grid = std::get_if<Grid>(&block)) {
            add(grid->headings);
            std::ranges::for_each(grid->rows, add);
        }
    }
    return sheet;
}

}  // namespace

std::string to_csv(const Page& page) {
    std::string out;
    for (const std::vector<Datum>& row : page.data.empty() ? tables_of(page) : page.data) {
        Names fields;
        std::ranges::transform(row, std::back_inserter(fields), field_of);
        out += join(fields, ",") + "\n";
    }
    return out;
}

}  // namespace muster
