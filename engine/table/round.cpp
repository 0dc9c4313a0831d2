#include "table/round.hpp"

namespace muster {

Round::Round(const RoundStart& start, std::span<const Entry> journal, Chance* beyond,
             OpenChance& dice, Commander& commander)
    : now(start), beyond(beyond), narrator(dice, &commander), first_(start.first_entry) {
    for (const Entry& entry : journal.subspan(first_)) {
        if (entry.round != start.round) {
            break;
        }
        entries.push_back(entry);
    }
    has_the_last_entry_ = !entries.empty() && first_ + entries.size() == journal.size();
}

std::optional<std::size_t> Round::events_at_last_entry() {
    return has_the_last_entry_ && !events_at_last_entry_ ? narrator.events().size()
                                                         : events_at_last_entry_;
}

void Round::note_use(std::size_t index) {
    if (has_the_last_entry_ && index + 1 == entries.size() && !events_at_last_entry_) {
        events_at_last_entry_ = secret_from.value_or(narrator.events().size());
    }
}

bool Round::skip_edits() {
    while (next_ < entries.size() && entries[next_].is_edit()) {
        ++next_;
    }
    return next_ < entries.size();
}

void Round::skip_all_but_answers() {
    while (skip_edits() && !entries[next_].is_answer()) {
        ++next_;
    }
}

std::optional<std::size_t> Round::ask(Prompt question, const std::function<bool()>& is_put) {
    for (; is_put(); ++next_) {
        now.control.note_news();
        if (!skip_edits()) {
            if (beyond != nullptr) {
                now.control.change(Automatic{true}, scenario(), now.round);
                return std::nullopt;
            }
            question.round = now.round;
            question.steps_begun = steps_begun;
            prompt = std::move(question);
            throw Unanswered();
        }
        const Entry& entry = entries[next_];
        note_use(next_);
        if (const auto* change = entry.as<ControlChange>()) {
            now.control.change(*change, scenario(), now.round);
            if (const auto* instructions = std::get_if<Instructions>(change)) {
                narrator.tell(board(), "orders", row::nobody, instructions->told);
            }
        } else if (entry.step == question.step && entry.actor == question.actor &&
                   entry.asked == question.asked) {
            if (const auto* proceed = entry.as<Proceed>(); proceed != nullptr && proceed->runs_on) {
                now.control.run_on();
            }
            return next_++;
        } else {
            throw mismatch(next_, "the rules now ask something else");
        }
    }
    return std::nullopt;
}

bool Round::is_beyond_the_journal() const {
    return beyond != nullptr && next_ == entries.size() && !now.control.asks_anything(now.round);
}

}  // namespace muster
