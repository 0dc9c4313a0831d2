#include "report/narration.hpp"

#include "table/wording.hpp"

#include <boost/algorithm/string/erase.hpp>

#include <algorithm>

namespace muster {
namespace {

// A duel is told blow by blow, however long it lasts.
constexpr std::size_t units_in_a_duel = 4;
constexpr std::size_t lines_for_a_unit = 15;
constexpr std::size_t fewest_lines_allowed = 150;

bool is_worth_explaining(const Event& event) {
    const bool has_a_result =
        std::ranges::any_of(event.values, [](const Shown& value) { return value.number != 0; });
    return !event.rolls.empty() || !event.modifiers.empty() || !event.log.empty() ||
           (has_a_result && (!event.is_bookkeeping || !event.text.empty()));
}

// "Raiders 1A, 1B and 2A"
std::string names_together(Names names) {
    const auto stem = [](const std::string& name) {
        const std::size_t space = name.rfind(' ');
        return space != std::string::npos && name.size() - space <= 5 &&
                       !std::islower(static_cast<unsigned char>(name.back()))
                   ? name.substr(0, space + 1)
                   : name;
    };
    for (std::size_t index = names.size() - 1; index > 0; --index) {
        if (stem(names[index]) == stem(names[index - 1])) {
            names[index].erase(0, stem(names[index]).size());
        }
    }
    return list_in_words(names);
}

// With a heading for every so many rounds.
Page told_in_stretches(std::span<const Event> events, bool explained, int rounds,
                       const std::function<void(Page&, int)>& after_round = {}) {
    Page page;
    Lines last;
    std::size_t last_heading = 0;
    int first_alike = 0;
    int last_round = -2;
    for (auto first = events.begin(), end = first; first != events.end(); first = end) {
        const int round = first->round;
        end = std::find_if(first, events.end(), [&](const Event& event) {
            return event.round >= round + (round == 0 ? 1 : rounds);
        });
        Lines told = explained ? narration_of({first, end}, true) : digest_of({first, end});
        if (told.lines.empty()) {
            continue;
        }
        const int until = (end - 1)->round;
        const std::string time = format_duration((end - 1)->seconds);
        if (!after_round && rounds == 1 && round == last_round + 1 &&
            std::ranges::equal(told.lines, last.lines, {}, &Line::text, &Line::text)) {
            page.blocks[last_heading] =
                Heading{fmt::format("Rounds {} to {}, each alike ({})", first_alike, round, time)};
        } else {
            first_alike = round;
            last_heading = page.blocks.size();
            page.add(Heading{round == 0 ? "Before the battle"
                             : round == until
                                 ? fmt::format("Round {} ({})", round, time)
                                 : fmt::format("Rounds {} to {} ({})", round, until, time)});
            page.add(last = std::move(told));
        }
        last_round = round;
        if (after_round) {
            after_round(page, round);
        }
    }
    return page;
}

}  // namespace

Lines narration_of(std::span<const Event> events, bool explained) {
    Lines told;
    Names together;  // those who have just done the same thing
    std::string deed;
    for (const Event& event : events) {
        const bool typed = std::ranges::any_of(event.rolls, &Roll::typed);
        if (typed || (explained && is_worth_explaining(event))) {
            told.lines.push_back({workings_of(event, explained), Tone::faint, 1});
            together.clear();
        }
        if (event.text.empty()) {
            continue;
        }
        // A deed with a figure in it is each one's own.
        const std::string own = event.actor_is_many && event.text.starts_with(event.actor + " ")
                                    ? event.text.substr(event.actor.size())
                                    : "";
        const bool has_figure =
            boost::algorithm::erase_all_copy(own, event.target).find_first_of("0123456789") !=
            std::string::npos;
        if (own.empty() || has_figure || own != deed || together.empty() ||
            std::ranges::count(together, event.actor) > 0) {
            told.lines.push_back({event.text});
            together = {event.actor};
        } else {
            together.push_back(event.actor);
            told.lines.back().text = names_together(together) + deed;
        }
        deed = own;
    }
    return told;
}

void add_rounds(Page& page, std::span<const Event> events, bool explained, std::size_t units,
                const std::function<void(Page&, int)>& after_round) {
    Page told = told_in_stretches(events, explained, 1, after_round);
    const auto is_too_long = [&] {
        return std::cmp_greater(std::ranges::count(to_text(told), '\n'),
                                std::max(fewest_lines_allowed, lines_for_a_unit * units));
    };
    for (int rounds = 2;
         !explained && units > units_in_a_duel && is_too_long() && rounds < 2 * events.back().round;
         rounds += 1 + rounds / 3) {
        told = told_in_stretches(events, false, rounds);
    }
    std::ranges::move(told.blocks, std::back_inserter(page.blocks));
}

}  // namespace muster
