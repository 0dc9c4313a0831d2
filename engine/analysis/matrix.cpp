#include "analysis/matrix.hpp"

#include "battle/likeness.hpp"
#include "battle/roster.hpp"
#include "battle/settings.hpp"

namespace muster {
namespace {

Node side_of_one(const std::string& side, const Node& type, double count) {
    Node unit = Node::map(type.where);
    unit.set("name", Node::of_text(side + " " + type.text_of("name")));
    unit.set("like", *type.find("name"));
    unit.set("count", Node::of_number(count));
    Node army = Node::map(type.where);
    army.set("name", Node::of_text(side));
    army.set("units", Node::list()).items.push_back(std::move(unit));
    return army;
}

}  // namespace

Question roster_question(const Path& roster, const Library& library) {
    Node document = load_roster(roster, library);
    document.erase("kind");
    const Node* types = document.find("types");
    if (types == nullptr || types->as_list().size() < 2 ||
        types->items.size() > limits::types_in_a_matrix) {
        fail(document.where, "a matrix needs a roster of 2 to {} \"types\"",
             limits::types_in_a_matrix);
    }
    return {library, std::move(document), roster.parent_path(), roster.stem()};
}

Matrix matrix(const Question& roster, const Effort& effort) {
    Question duel = roster;
    for (const std::string& setting : std::exchange(duel.settings, {})) {
        apply_setting(duel.document, parse_setting(setting, "--set"));
    }
    const Node document = duel.document;
    Matrix result;
    result.seed = effort.seed;
    std::vector<const Node*> types;
    Likeness likeness(document, roster.library);
    for (const Node& type : document.find("types")->items) {
        if (type.is_null()) {
            continue;
        }
        if (type.find("name") == nullptr) {
            fail(type.where, "a type needs a \"name\"");
        }
        const Resolved resolved = likeness.resolve(type);
        const Node* count = resolved.entry.find("count");
        types.push_back(&type);
        result.types.push_back(type.text_of("name"));
        result.counts.push_back(count != nullptr ? count->as_number() : men_in_a_matrix);
    }
    const auto meet = [&](std::size_t row, std::size_t column) {
        duel.document.set("sides", Node::list()).items = {
            side_of_one("Blue", *types[row], result.counts[row]),
            side_of_one("Red", *types[column], result.counts[column])};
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
