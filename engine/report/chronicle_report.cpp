// What has happened in a campaign: its entries, its battles, and its factions' strength.
#include "report/campaign_report.hpp"
#include "report/phrases.hpp"
#include "report/svg_canvas.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

const Node& entry_of_battle(const Campaign& campaign, int battle) {
    return campaign.history()[campaign.annals().battles[battle - 1]];
}

Names story_in(const Node& entry) {
    return entry.find("summary") != nullptr ? entry.find("summary")->as_texts() : Names();
}

// Each who fought in it, under the name that it has today.
std::vector<std::pair<const Member*, const Service*>> those_in(const Campaign& campaign,
                                                               int battle) {
    std::vector<std::pair<const Member*, const Service*>> all;
    for (const Member& member : campaign.armies().members()) {
        const auto found = std::ranges::lower_bound(member.record, battle, {}, &Service::battle);
        if (found != member.record.end() && found->battle == battle) {
            all.emplace_back(&member, &*found);
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& one) { return one.second->faction; });
    return all;
}

// One who fought in a battle without being on the roster.
Service service_of_stranger(const Node& other) {
    const auto figure = [&](const char* key) { return parse_number(other.text_of(key)); };
    return {.men = figure("men"),
            .wounded = figure("wounded").value_or(0),
            .dead = figure("dead").value_or(0),
            .dealt = figure("dealt"),
            .fled = figure("fled").value_or(0)};
}

std::span<const Node> strangers_in(const Node& entry) {
    return entry.find("others") != nullptr ? entry.find("others")->items : std::span<const Node>();
}

// Release 1.0, which noted no men, did not note who fled either.
Json fled_json(const Service& service) {
    return service.men ? json_number(service.fled) : Json();
}

Json service_json(const Service& service) {
    return {{"men", service.men ? json_number(*service.men) : Json()},
            {"wounded", json_number(service.wounded)},
            {"dead", json_number(service.dead)},
            {"fled", fled_json(service)},
            {"dealt", service.dealt ? json_number(*service.dealt) : Json()}};
}

void add_service(Grid& grid, std::vector<Cell> row, const Service& service) {
    row.insert(row.end(), {service.men ? men_text(*service.men) : "", men_text(service.wounded),
                           men_text(service.dead), service.men ? men_text(service.fled) : "",
                           service.dealt ? men_text(*service.dealt) : ""});
    grid.rows.push_back(std::move(row));
}

std::string outcome_text(const Node& entry) {
    const std::string winner = entry.text_of("winner");
    const auto rounds = parse_number(entry.text_of("rounds"));
    return fmt::format("{}{}, on day {}{}{}.", winner.empty() ? "A draw" : "Victory for " + winner,
                       rounds ? " after " + counted(*rounds, "round") : "", entry.text_of("day"),
                       entry.find("ruleset") ? ", under " + entry.text_of("ruleset") : "",
                       entry.find("seed") ? " with seed " + entry.text_of("seed") : "");
}

void add_battle(Page& page, const Campaign& campaign, int battle) {
    const Node& entry = entry_of_battle(campaign, battle);
    page.add(Heading{fmt::format("Battle {}: {}", battle, entry.text_of("fought"))});
    page.add(Paragraph{outcome_text(entry), Tone::strong});
    if (const Names story = story_in(entry); !story.empty()) {
        page.add(Paragraph{join(story, " ")});
    }
    Grid grid{{"Unit", "Faction", "Fought", "Wounded", "Dead", "Fled", "Dealt"}, "llr"};
    for (const auto& [member, service] : those_in(campaign, battle)) {
        add_service(grid,
                    {{member->name, tone_of_side(service->faction)},
                     campaign.armies().factions()[service->faction].name},
                    *service);
    }
    for (const Node& other : strangers_in(entry)) {
        add_service(grid, {other.key, other.text_of("side")}, service_of_stranger(other));
    }
    if (!grid.rows.empty()) {
        page.add(std::move(grid));
    }
}

// The day on which each row of the strengths was reached.
std::vector<double> days_of(const Campaign& campaign) {
    std::vector<double> days{0};
    for (const Node& entry : campaign.history()) {
        days.push_back(days.back() + parse_number(entry.text_of("rested")).value_or(0));
    }
    return days;
}

std::string strength_svg(const Campaign& campaign) {
    const Annals& annals = campaign.annals();
    std::vector<double> times = days_of(campaign);
    const bool by_day = times.back() > 0;
    if (!by_day) {
        std::iota(times.begin(), times.end(), 0);
    }
    double most = 5;
    for (const std::vector<double>& men : annals.strengths) {
        most = std::max(most, men.empty() ? 0 : std::ranges::max(men));
    }
    Names names;
    std::ranges::transform(annals.armies.factions(), std::back_inserter(names), &Faction::name);
    svg::Svg chart;
    constexpr Point extent{620, 236};
    const Point origin{70, chart.legend(names, {0, 33}, 690, true) + 250};
    const double men_step = svg::round_step(most / 5);
    const double top = ceil_leniently(most / men_step) * men_step;
    const auto at = [&](double time, double men) {
        return origin + Point{time / times.back() * extent.x, -men / top * extent.y};
    };
    for (int tick = 0; tick * men_step <= top; ++tick) {
        const double men = tick * men_step;
        chart.line({at(0, men), at(times.back(), men)}, tick == 0 ? "#888" : "#e4e2dc");
        chart.text(at(0, men) + Point{-5, 4}, format_count(men), "end");
    }
    const double time_step = svg::round_step(std::max(1.0, times.back() / 10));
    for (int tick = 0; tick * time_step <= times.back(); ++tick) {
        chart.text(at(tick * time_step, 0) + Point{0, 16}, format_count(tick * time_step),
                   "middle");
    }
    chart.text(origin + Point{extent.x / 2, 32}, by_day ? "Day" : "Entry", "middle");
    for (std::size_t faction = 0; faction < names.size(); ++faction) {
        std::vector<Point> course;
        for (std::size_t row = 0; row < times.size(); ++row) {
            course.push_back(at(times[row], annals.strengths[row][faction]));
        }
        chart.line(course, svg::palette[faction % svg::palette.size()], 2,
                   svg::dashes[faction % svg::dashes.size()]);
    }
    return chart.finish({origin.x + extent.x + 20, origin.y + 40}, "Men standing");
}

void add_strengths(Page& page, const Campaign& campaign) {
    const Annals& annals = campaign.annals();
    const std::vector<double> days = days_of(campaign);
    Grid grid{{"Day", "After"}, "rlr"};
    page.data = {{"day", "what"}};
    for (const Faction& faction : annals.armies.factions()) {
        grid.headings.emplace_back(faction.name);
        page.data[0].emplace_back(faction.name);
    }
    for (std::size_t row = 0; row < days.size(); ++row) {
        const std::string what =
            row == 0 ? "The campaign began." : summary_of(campaign.history()[row - 1]);
        const std::vector<double>& men = annals.strengths[row];
        auto& data = page.data.emplace_back(std::vector<Datum>{days[row], what});
        data.insert(data.end(), men.begin(), men.end());
        if (row == 0 || men != annals.strengths[row - 1]) {
            std::ranges::transform(men,
                                   std::back_inserter(grid.rows.emplace_back(
                                       std::vector<Cell>{format_count(days[row]), what})),
                                   [](double standing) { return Cell(men_text(standing)); });
        }
    }
    page.add(Heading{"Each faction's strength, in men standing"});
    page.add(Figures{{strength_svg(campaign)}});
    page.add(std::move(grid));
}

}  // namespace

Json battle_json(const Campaign& campaign, int battle) {
    const Node& entry = entry_of_battle(campaign, battle);
    Json json{{"number", battle},
              {"name", entry.text_of("fought")},
              {"day", json_number(parse_number(entry.text_of("day")).value_or(0))}};
    for (const char* key : {"ruleset", "seed", "winner", "end", "rounds"}) {
        json[key] = entry.find(key) != nullptr ? json_of(*entry.find(key)) : Json();
    }
    json["summary"] = story_in(entry);
    Json& units = json["units"] = Json::array();
    for (const auto& [member, service] : those_in(campaign, battle)) {
        units
            .emplace_back(Json{{"name", member->name},
                               {"side", campaign.armies().factions()[service->faction].name}})
            .update(service_json(*service));
    }
    Json& others = json["others"] = Json::array();
    for (const Node& other : strangers_in(entry)) {
        others.emplace_back(Json{{"name", other.key}, {"side", other.text_of("side")}})
            .update(service_json(service_of_stranger(other)));
    }
    return json;
}

Json record_json(const Member& member) {
    return {{"battles", member.record.size()},
            {"lost", json_number(member.lost_in_battle())},
            {"dealt", json_number(member.dealt_in_battle())},
            {"latest", member.record.empty() ? Json() : Json(member.record.back().battle)},
            {"fled", member.record.empty() ? Json() : fled_json(member.record.back())}};
}

Page chronicle_page(const Campaign& campaign) {
    Page page{campaign.name()};
    if (campaign.history().empty()) {
        page.add(Paragraph{"Nothing has happened yet."});
        return page;
    }
    Grid grid{{"Day", "What happened"}, "rl"};
    for (const Node& entry : campaign.history()) {
        grid.rows.push_back({entry.text_of("day"), summary_of(entry)});
    }
    page.add(std::move(grid));
    add_strengths(page, campaign);
    for (int battle = 1; battle <= std::ssize(campaign.annals().battles); ++battle) {
        add_battle(page, campaign, battle);
    }
    return page;
}

Page past_battle_page(const Campaign& campaign, int battle) {
    Page page{campaign.name()};
    add_battle(page, campaign, battle);
    return page;
}

Page record_page(const Campaign& campaign, int member) {
    const Member& one = campaign.armies()[member];
    Page page{campaign.armies().label(member),
              fmt::format("{}, {} lost and {} dealt",
                          counted(static_cast<double>(one.record.size()), "battle"),
                          men_text(one.lost_in_battle()), men_text(one.dealt_in_battle()))};
    Grid grid{{"Battle", "Day", "Name", "Won by", "Fought", "Wounded", "Dead", "Fled", "Dealt"},
              "rrllr"};
    for (const Service& service : one.record) {
        const Node& entry = entry_of_battle(campaign, service.battle);
        add_service(grid,
                    {std::to_string(service.battle), entry.text_of("day"), entry.text_of("fought"),
                     entry.text_of("winner")},
                    service);
    }
    if (!grid.rows.empty()) {
        page.add(std::move(grid));
    }
    return page;
}

}  // namespace muster
