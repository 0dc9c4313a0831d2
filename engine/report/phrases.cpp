#include "report/phrases.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace muster {

std::string percent(double share, int decimals) {
    const double least = std::pow(10, -decimals);
    const double shown = 100 * share;
    return shown > 1e-9 && shown < least / 2 ? fmt::format("<{:.{}f}%", least, decimals)
           : shown < 100 - 1e-9 && shown >= 100 - least / 2
               ? fmt::format(">{:.{}f}%", 100 - least, decimals)
               : fmt::format("{:.{}f}%", shown, decimals);
}

std::string chance_text(const Probability& chance) {
    if (chance.low == chance.high) {
        return percent(chance.p, 4);
    }
    const int decimals =
        chance.high - chance.low < 0.004 && chance.p > 0.001 && chance.p < 0.999 ? 2 : 1;
    return fmt::format("{} ({:.{}f}–{:.{}f})", percent(chance.p, decimals), 100 * chance.low,
                       decimals, 100 * chance.high, decimals);
}

std::string points_text(double change) {
    return signed_text(std::round(100 * change) + 0.0);
}

std::string as_typed(const Names& arguments) {
    Names words;
    for (const std::string& word : arguments) {
        const bool is_plain = word.find_first_of(" \t\"'`\\$&|;<>()[]{}*?!#~") == std::string::npos;
        words.push_back(is_plain ? word : "'" + boost::replace_all_copy(word, "'", "'\\''") + "'");
    }
    return join(words, " ");
}

std::string bounded_text(const Bounded& figure) {
    const int decimals = std::abs(figure.value) >= 20 ? 0 : std::abs(figure.value) >= 3 ? 1 : 2;
    const auto text = [&](double value) { return format_number(value, decimals); };
    return text(figure.low) == text(figure.high)
               ? text(figure.value)
               : fmt::format("{} ({}{}{})", text(figure.value), text(figure.low),
                             figure.low < 0 ? " to " : "–", text(figure.high));
}

std::array<Datum, 3> data_of(const std::optional<Bounded>& figure) {
    return figure ? std::array<Datum, 3>{figure->value, figure->low, figure->high}
                  : std::array<Datum, 3>();
}

std::string verdict_text(const Scenario& scenario, const State& state, const Verdict& verdict) {
    const std::string when = fmt::format(
        "in round {}, after {}", format_count(scenario.at(state, row::battle, slot::round)),
        format_duration(scenario.at(state, row::battle, slot::seconds)));
    if (verdict.winner >= 0) {
        const Side& side = scenario.battle.sides[verdict.winner];
        const std::string how =
            verdict.end != End::objective
                ? ""
                : fmt::format(" by {} {}", side.holds_goal ? "holding" : "taking",
                              scenario.battle.places[side.goal].name);
        return fmt::format("Victory for {}{} {}.", side.name, how, when);
    }
    return fmt::format("A draw {}: {}.", when,
                       verdict.end == End::stalemate ? "neither side can hurt the other"
                       : verdict.end == End::limit
                           ? "the limit is reached with both sides still on the field"
                       : verdict.end == End::rules     ? "both sides have won by the rules"
                       : verdict.end == End::objective ? "both sides have their objectives"
                                                       : "neither side has anyone left fighting");
}

void add_notes(Page& page, const std::vector<Note>& notes) {
    Grid grid;
    for (const Note& note : notes) {
        grid.rows.push_back({{note.kind, Tone::faint}, note.text});
    }
    if (!notes.empty()) {
        page.add(Heading{"Notes"});
        page.add(std::move(grid));
    }
}

Paragraph key_to_notes(const std::set<std::string>& kinds) {
    static const std::map<std::string, std::string> meanings{
        {"ignored", "the system has no rule for something in this battle"},
        {"scale", "the units are far from the size that the system was written for"},
        {"stated", "a number comes from the file, and not from the units' descriptions"},
        {"supplied", "a ruling of ours, and not of the printed rules, bore on the result"}};
    Names sentences;
    for (const auto& [kind, meaning] : meanings) {
        if (kinds.contains(kind)) {
            sentences.push_back(fmt::format("{} means that {}.", in_quotes(kind), meaning));
        }
    }
    return {join(sentences, " "), Tone::faint};
}

void add_coverage(Page& page, const Coverage& coverage) {
    for (const Failure& failure : coverage.failures) {
        page.add(Paragraph{
            fmt::format("{} is left out: {}", failure.label, failure.problems.front().text()),
            Tone::bad});
    }
    if (coverage.interrupted) {
        const Names& missing = coverage.unfinished;
        page.add(
            Paragraph{"Interrupted: these are the results so far." +
                          (missing.empty() ? "" : " Not finished: " + join(missing, "; ") + "."),
                      Tone::bad});
    }
}

}  // namespace muster
