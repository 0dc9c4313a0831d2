// The rolls and the rules behind one line of a game's log.
#include "report/game_report.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

constexpr std::size_t most_steps_shown = 10;

bool is_between(const Event& event, const std::string& one, const std::string& other) {
    const auto is_either = [&](const std::string& name) { return name == one || name == other; };
    return is_either(event.actor) &&
           (event.target.empty() || is_either(event.target) || event.actor == one);
}

// Back to the first roll that led to the line, and no further than the line before that.
std::size_t start_of_exchange(const std::vector<Event>& log, std::size_t last) {
    const Event& line = log[last];
    std::size_t first = last;
    bool has_own_roll = !line.rolls.empty();
    for (std::size_t index = last; index-- > 0;) {
        const Event& event = log[index];
        if (event.round != line.round || !is_between(event, line.actor, line.target) ||
            (has_own_roll && (!event.text.empty() || !event.tolls.empty()))) {
            break;
        }
        has_own_roll = has_own_roll || (!event.rolls.empty() && event.actor == line.actor);
        first = !has_own_roll || !event.rolls.empty() || !event.modifiers.empty() ? index : first;
    }
    return first;
}

// Whoever breaks does so for the last harm that was done to him.
std::optional<std::size_t> last_blow_before(const std::vector<Event>& log, std::size_t end,
                                            const Event& line) {
    for (std::size_t index = end; index-- > 0;) {
        const Event& event = log[index];
        if (event.target == line.actor && event.actor_unit.side != line.actor_unit.side &&
            std::ranges::count(event.tolls, line.actor_unit, &Toll::of) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

void add_steps(Lines& lines, std::span<const Event> events) {
    std::vector<const Event*> shown;
    for (const Event& event : events) {
        if (!event.rolls.empty() || !event.text.empty() || !event.modifiers.empty()) {
            shown.push_back(&event);
        }
    }
    const Origin* last_rule = nullptr;
    for (const Event* event : std::span(shown).last(std::min(shown.size(), most_steps_shown))) {
        if (event->rule != nullptr && std::exchange(last_rule, event->rule) != event->rule) {
            const std::string& basis = event->rule->basis;
            lines.lines.push_back(
                {fmt::format("Rule{}: {}", basis.empty() ? "" : " (" + basis + ")",
                             one_line(event->rule->about)),
                 Tone::faint, 1});
        }
        if (!event->rolls.empty() || !event->modifiers.empty()) {
            lines.lines.push_back({workings_of(*event, true), Tone::faint, 1});
        }
        if (!event->text.empty()) {
            lines.lines.push_back({event->text});
        }
    }
}

}  // namespace

Page why_page(const Game& game, const std::string& words) {
    const std::vector<Event>& log = game.log();
    const Names wanted = words_of(words);
    const auto said = std::find_if(log.rbegin(), log.rend(), [&](const Event& event) {
        const std::string text = event.text.empty() || wanted.empty() ? "" : fold_key(event.text);
        return (!event.text.empty() || !event.rolls.empty()) &&
               std::ranges::all_of(wanted, [&](const std::string& word) {
                   return text.find(fold_key(word)) != std::string::npos;
               });
    });
    if (said == log.rend()) {
        return {"",
                "",
                {Paragraph{wanted.empty() ? "Nothing has happened yet."
                                          : "No line of the log has those words."}}};
    }
    const auto last = static_cast<std::size_t>(log.rend() - said) - 1;
    std::size_t first = start_of_exchange(log, last);
    const auto stretch = [&](std::size_t from, std::size_t to) {
        return std::span(log).subspan(from, to + 1 - from);
    };
    const bool is_of_its_own_state =
        std::ranges::any_of(stretch(first, last), [&](const Event& event) {
            return std::ranges::count(event.upheavals, said->actor_unit, &Upheaval::unit) > 0;
        });
    Lines lines;
    if (const auto blow = is_of_its_own_state ? last_blow_before(log, last, *said) : std::nullopt) {
        const std::size_t begun = start_of_exchange(log, *blow);
        std::size_t ended = *blow;
        while (ended + 1 < first &&
               is_between(log[ended + 1], log[*blow].actor, log[*blow].target)) {
            ++ended;
        }
        if (*blow < first) {
            add_steps(lines, stretch(begun, ended));
        }
        first = *blow < first ? first : std::min(first, begun);
    }
    add_steps(lines, stretch(first, last));
    return {"", "", {std::move(lines)}};
}

}  // namespace muster
