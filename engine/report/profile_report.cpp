#include "report/inquiry_reports.hpp"
#include "report/interval_chart.hpp"
#include "report/phrases.hpp"

namespace muster {
namespace {

const char* const worth_section = "What one is worth, in plain men";
const char* const numbers_section = "What numbers buy";

const char* key_to(const std::string& section) {
    if (section == worth_section) {
        return "A worth is the number of plain men who make an even fight against one who has that "
               "advantage. It is \"none\" if no number does, and ~ marks one that could be out by "
               "a factor of two, as where numbers count for little. A hero who leads shares his "
               "unit's fate, so he may be worth less than he is alone.";
    }
    return section == numbers_section
               ? "Plain men fight plain men. Losses are the mean share of a side who are wounded "
                 "or killed."
               : "A loss is the share who are dead or still unfit. A pool of dice is one roll. A "
                 "decision is a unit's taking a new order or target.";
}

// One line of the profile, for one ruleset.
struct Reading {
    std::string section;
    std::string name;
    std::string about;
    std::optional<Bounded> figure;
    std::string text;
};

Bounded exactly(double value) {
    return {value, value, value};
}

std::vector<Reading> readings_of(const Profile& profile, const Profiled& row) {
    std::vector<Reading> all;
    for (const Worth& worth : row.worth) {
        const double men = worth.men.value_or(Bounded()).value;
        all.push_back({worth_section, worth.name, worth.about, worth.men,
                       worth.men ? bounded_text(exactly(men)) : "none"});
    }
    const auto add_share = [&](const std::string& section, std::string name, std::string about,
                               std::optional<Bounded> share) {
        all.push_back({section, std::move(name), std::move(about), share,
                       share ? percent(share->value, 0) : "none"});
    };
    for (const auto& [name, about, win, losses] : row.mismatches) {
        const std::string section = numbers_section;
        add_share(section, name + ".win", about + ": the stronger wins",
                  Bounded{win[0].p, win[0].low, win[0].high});
        add_share(section, name + ".upset", "  the weaker wins",
                  Bounded{win[1].p, win[1].low, win[1].high});
        add_share(section, name + ".losses.stronger", "  the stronger's losses",
                  exactly(losses[0]));
        add_share(section, name + ".losses.weaker", "  the weaker's losses", exactly(losses[1]));
    }
    const Temper& temper = row.temper;
    const std::string& section = profile.pitched_battle;
    for (const int side : {0, 1}) {
        const std::string who = side == 0 ? "winner" : "loser";
        add_share(
            section, "bloodshed." + who, "The " + who + "'s loss after a month's rest",
            temper.bloodshed ? std::optional(exactly((*temper.bloodshed)[side])) : std::nullopt);
    }
    all.insert(
        all.end(),
        {{section, "lead_changes", "Changes of lead", exactly(temper.lead_changes),
          format_number(temper.lead_changes, 1)},
         {section, "rolls", "Rolls", exactly(temper.rolls), format_count(std::round(temper.rolls))},
         {section, "decisions", "Decisions", exactly(temper.decisions),
          format_count(std::round(temper.decisions))},
         {section, "rounds", "Rounds", exactly(temper.rounds), format_number(temper.rounds, 0)},
         {section, "seconds", "Game time", exactly(temper.seconds),
          format_duration(std::ceil(temper.seconds / 60) * 60)}});
    return all;
}

// Those with no interval are means of a few hundred battles, and must differ by a fifth.
bool clearly_differ(const Reading& one, const Reading& other) {
    if (!one.figure || !other.figure) {
        return one.figure.has_value() != other.figure.has_value();
    }
    const auto& [value, low, high] = *one.figure;
    const double slack = low == high ? 0.2 * std::max(value, other.figure->value) : 0;
    return one.text != other.text &&
           (low - slack > other.figure->high || high + slack < other.figure->low);
}

std::vector<std::pair<Reading, Reading>> changes_of(const Profile& profile, const Profiled& row) {
    const std::vector<Reading> own = readings_of(profile, row);
    const std::vector<Reading> parents = readings_of(profile, profile.rows[row.parent]);
    std::vector<std::pair<Reading, Reading>> changes;
    std::string heading;
    for (std::size_t index = 0; index < own.size(); ++index) {
        const std::string& about = own[index].about;
        heading = about.starts_with(' ') ? heading : about.substr(0, about.find(':'));
        if (clearly_differ(own[index], parents[index])) {
            changes.emplace_back(parents[index], own[index]).second.about =
                about.starts_with(' ') ? heading + ":" + about.substr(1) : about;
        }
    }
    return changes;
}

void add_house_rule(Page& page, const Profile& profile, const Profiled& row) {
    const std::string& parent = profile.rows[row.parent].name.label;
    Grid grid{{"", parent, row.name.label}, "lr"};
    for (const auto& [before, after] : changes_of(profile, row)) {
        grid.rows.push_back({after.about, before.text, after.text});
    }
    page.add(Heading{fmt::format("What {} changes in {}", row.name.label, parent)});
    page.add(grid.rows.empty() ? Block(Paragraph{"Nothing that these battles show."})
                               : Block(std::move(grid)));
}

}  // namespace

Json profile_json(const Profile& profile) {
    Json results = Json::array();
    for (const Profiled& row : profile.rows) {
        Json json = json_of(row.name);
        for (const Worth& worth : row.worth) {
            json["worth"]
                .emplace_back(Json{{"name", worth.name}, {"about", worth.about}})
                .update(json_of(worth.men, "men"));
        }
        for (const auto& [name, about, win, losses] : row.mismatches) {
            json["numbers"].push_back(
                {{"name", name},
                 {"about", about},
                 {"win", json_of(win[0])},
                 {"upset", json_of(win[1])},
                 {"losses", {{"stronger", losses[0]}, {"weaker", losses[1]}}}});
        }
        const Temper& temper = row.temper;
        json.update(
            {{"bloodshed", temper.bloodshed ? Json{{"winner", (*temper.bloodshed)[0]},
                                                   {"loser", (*temper.bloodshed)[1]}}
                                            : Json()},
             {"lead_changes", temper.lead_changes},
             {"rolls", temper.rolls},
             {"decisions", temper.decisions},
             {"rounds", temper.rounds},
             {"seconds", temper.seconds},
             {"parent", row.parent >= 0 ? Json(profile.rows[row.parent].name.label) : Json()}});
        if (row.parent >= 0) {
            json["changes"] = Json::array();
            for (const auto& [before, after] : changes_of(profile, row)) {
                json["changes"].push_back(
                    {{"name", after.name},
                     {"from", before.figure ? Json(before.figure->value) : Json()},
                     {"to", after.figure ? Json(after.figure->value) : Json()}});
            }
        }
        results.push_back(std::move(json));
    }
    return results_json(std::move(results), profile);
}

Page profile_page(const Profile& profile) {
    Page page{"What kind of game is each?",
              fmt::format("The same probe battles under each ruleset; seed {}", profile.seed),
              {},
              {{"label", "ruleset", "measure", "value", "low", "high"}}};
    std::vector<std::pair<std::string, Grid>> sections;
    IntervalChart chart{worth_section, IntervalChart::Marks::dots};
    for (const Profiled& row : profile.rows) {
        chart.add_series(row.name.label, row.worth, &Worth::about, &Worth::men);
        std::size_t line = 0;
        auto section = sections.end();
        for (const Reading& reading : readings_of(profile, row)) {
            if (section == sections.end() || section->first != reading.section) {
                section = std::ranges::find(sections, reading.section,
                                            [](const auto& each) { return each.first; });
                if (section == sections.end()) {
                    section = sections.insert(section, {reading.section, Grid{{""}, "lr"}});
                }
                section->second.headings.emplace_back(row.name.label);
                line = 0;
            }
            auto& rows = section->second.rows;
            rows.resize(std::max(rows.size(), line + 1), {reading.about});
            const bool is_vague = reading.figure && reading.name.find('.') == std::string::npos &&
                                  reading.figure->high > 2 * reading.figure->low &&
                                  reading.figure->high > 0;
            rows[line++].emplace_back((is_vague ? "~" : "") + reading.text);
            std::ranges::copy(data_of(reading.figure),
                              std::back_inserter(page.data.emplace_back(std::vector<Datum>{
                                  row.name.label, row.name.ruleset, reading.name})));
        }
    }
    for (auto& [heading, grid] : sections) {
        page.add(Heading{heading});
        page.add(std::move(grid));
        page.add(Paragraph{key_to(heading), Tone::faint});
        if (heading == worth_section) {
            page.add(Figures{{interval_svg(chart)}});
        }
    }
    for (const Profiled& row : profile.rows) {
        if (row.parent >= 0) {
            add_house_rule(page, profile, row);
        }
    }
    add_coverage(page, profile);
    return page;
}

}  // namespace muster
