#include "api/answers.hpp"

#include "analysis/pairings.hpp"
#include "battle/columns.hpp"
#include "battle/head_counts.hpp"
#include "battle/spreadsheet.hpp"
#include "campaign/member.hpp"
#include "input/fields.hpp"
#include "input/yaml.hpp"

namespace muster {

namespace {

// Its types; or, if it has not two to pair, its units.
std::vector<Troop> kinds_in(const Question& question) {
    if (std::vector<Troop> types = listed_types(question); types.size() > 1) {
        return types;
    }
    const Battle battle = question.battle();
    std::vector<Troop> units;
    for (const Troop& troop : battle.troops) {
        if (!troop.hero && !battle.is_structure(troop) &&
            std::ranges::count(units, troop.group, &Troop::group) == 0) {
            units.push_back(troop);
        }
    }
    if (units.size() < 2) {
        fail(battle.document.where, "this battle has neither two types nor two units to pair");
    }
    return units;
}

// Under the battle's rules and words, on an empty field.
Question roster_of(const Question& battle) {
    Question roster = battle;
    roster.document = battle.battle().document;
    for (const char* key : {"field", "limit", "without", "types"}) {
        roster.document.erase(key);
    }
    roster.document.set("sides", two_plain_men());
    for (const Troop& kind : kinds_in(battle)) {
        const std::string& name = roster.kinds.emplace_back(kind.group);
        Member model{
            .where = kind.where, .description = description_in(kind.entry), .stats = kind.stats};
        model.description.erase("front");
        Node type = entry_for(model, name, usual_count(kind), Node(), roster.document);
        roster.document.append("types", std::move(type));
    }
    return roster;
}

}  // namespace

Question seeded(Question question, std::uint64_t seed) {
    seed_head_counts(question.document, seed);
    return question;
}

Question about_roster(const Path& file, const Argument<Names>& columns, const Context& context,
                      std::uint64_t seed) {
    if (context.battle || (!is_spreadsheet(file) && kind_of(load_yaml(file)) == "battle")) {
        return roster_of(seeded(context.question(file), seed));
    }
    return seeded(
        context.heeded(roster_question(file, context.library, columns_of_flags(*columns))), seed);
}

Answer amended(Answer answer, std::function<void(Json&)> to_json,
               std::function<void(Page&)> to_page) {
    if (to_json) {
        answer.json = [made = std::move(answer.json), more = std::move(to_json)] {
            Json json = made();
            more(json);
            return json;
        };
    }
    if (to_page) {
        answer.page = [made = std::move(answer.page),
                       more = std::move(to_page)](bool with_figures) {
            Page page = made(with_figures);
            more(page);
            return page;
        };
    }
    return answer;
}

}  // namespace muster
