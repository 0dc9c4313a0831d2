#include "analysis/matrix.hpp"

#include "battle/roster.hpp"
#include "input/yaml.hpp"

namespace muster {
namespace {

Node side_of_one(const std::string& side, const Troop& type, double count) {
    Node unit = Node::map(type.where);
    unit.set("name", Node::of_text(side + " " + type.name));
    unit.set("like", *type.entry.find("name"));
    unit.set("count", Node::of_number(count));
    Node army = Node::map(type.where);
    army.set("name", Node::of_text(side));
    army.set("units", Node::list()).items.push_back(std::move(unit));
    return army;
}

}  // namespace

Question roster_question(const Path& roster, const Library& library) {
    std::vector<Diagnostic> warnings;
    Node document = load_roster(roster, library, warnings);
    document.erase("kind");
    document.set("sides", parse_yaml("[{name: Blue, units: [{name: (blue), count: 1}]},"
                                     " {name: Red, units: [{name: (red), count: 1}]}]",
                                     ""));
    Question question(library, std::move(document), roster.parent_path(), roster.stem());
    question.warnings = std::move(warnings);
    return question;
}

std::vector<Troop> listed_types(const Question& roster) {
    const Node* listed = roster.document.find("types");
    std::set<std::string> names;
    for (const Node& type : listed != nullptr ? listed->as_list() : std::span<const Node>()) {
        names.emplace(trim(type.text_of("name")));
    }
    std::vector<Troop> types = roster.battle().types;
    std::erase_if(types, [&](const Troop& type) { return !names.contains(type.name); });
    return types;
}

Matrix matrix(const Question& roster, const Effort& effort) {
    const std::vector<Troop> types = listed_types(roster);
    if (types.size() < 2 || types.size() > limits::types_in_a_matrix) {
        fail(roster.document.where, "a matrix needs a roster of 2 to {} \"types\"",
             limits::types_in_a_matrix);
    }
    Matrix result;
    result.seed = effort.seed;
    for (const Troop& type : types) {
        result.types.push_back(type.name);
        result.counts.push_back(type.entry.find("count") != nullptr ? type.count : men_in_a_matrix);
    }
    Question duel = roster;
    const auto meet = [&](std::size_t row, std::size_t column) {
        duel.document.set("sides", Node::list()).items = {
            side_of_one("Blue", types[row], result.counts[row]),
            side_of_one("Red", types[column], result.counts[column])};
    };
    meet(0, 0);
    result.name = duel.battle().name;
    result.failures =
        for_each_variant(duel, rulesets_to_compare(duel), [&](const Variant& variant) {
            const std::size_t size = types.size();
            Matrix::Grid grid{"", {size, std::vector<std::optional<Matrix::Meeting>>(size)}};
            const double pairs = static_cast<double>(size * (size - 1)) / 2;
            double done = 0;
            Effort each = effort;
            each.watch = [&](const std::string& what, double share) {
                return effort.may_go_on(what, (done + share) / pairs);
            };
            for (std::size_t row = 0; row < size; ++row) {
                for (std::size_t column = row + 1; column < size && !result.interrupted;
                     ++column, ++done) {
                    meet(row, column);
                    const Odds odds = find_odds(duel.scenario(variant), each);
                    grid.ruleset = odds.scenario->rules.name;
                    result.interrupted = odds.interrupted || !each.watch(grid.ruleset, 1);
                    if (!odds.interrupted) {
                        grid.cells[row][column] = {odds.win(0), odds.draw()};
                        grid.cells[column][row] = {odds.win(1), odds.draw()};
                    }
                }
            }
            if (!grid.ruleset.empty()) {
                result.grids.push_back(std::move(grid));
            }
        });
    return result;
}

}  // namespace muster
