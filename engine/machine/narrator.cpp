#include "machine/narrator.hpp"

#include <algorithm>

namespace muster {

namespace {

// The next event takes over the rolls of one that tells nothing, so every face is still there.
void fold_silent_rolls(std::vector<Event>& events) {
    std::size_t kept = 0;
    std::vector<Roll> rolls;
    for (Event& event : events) {
        std::ranges::move(event.rolls, std::back_inserter(rolls));
        if (!event.text.empty() || event.is_of_consequence() || &event == &events.back()) {
            event.rolls = std::exchange(rolls, {});
            std::swap(events[kept++], event);
        }
    }
    events.resize(kept);
}

Party party_of(const Scenario& scenario, int row) {
    if (!scenario.unit_rows().holds(row)) {
        return {};
    }
    const Troop& troop = scenario.battle.troops[scenario.rows[row].troop];
    return {troop.name, troop.side, scenario.rows[row].singular};
}

}  // namespace

Shown shown(std::string name, Type type, double value, const Scenario& scenario,
            const Values& values) {
    Shown item{std::move(name), type, value, scenario.text(values, type, value)};
    if (type == Type::words || type == Type::map) {
        item.entries = values.collection(value);
        for (const auto& [word, number] : item.entries) {
            item.words.push_back(values.spelling(word));
        }
    }
    return item;
}

void Narrator::take(const Cue& cue, const Scene& scene, double a, double b, double c) {
    const Scenario& scenario = scene.board.scenario();
    if (seen_.empty()) {
        look_at(scene.board);
    }
    switch (cue.kind) {
        case Cue::Kind::begin_step:
            return commander_ != nullptr ? commander_->step_begins(*cue.step, cue.number != 0)
                                         : void();
        case Cue::Kind::input:
        case Cue::Kind::output: {
            auto& list = cue.kind == Cue::Kind::input ? draft_.inputs : draft_.values;
            if (std::ranges::count(list, cue.text, &Shown::name) == 0) {
                list.push_back(shown(cue.text, cue.type, a, scenario, scene.values));
            }
            return;
        }
        case Cue::Kind::modifier:
            return add_modifier(cue.text, a);
        case Cue::Kind::effects:
            for (const Effect& effect : scene.board.state().effects) {
                if (effect.group == cue.number &&
                    (effect.row == scene.actor ||
                     effect.row == scene.board.row_in(scene.actor, slot::side))) {
                    add_modifier(scene.values.spelling(effect.name), effect.amount);
                }
            }
            return;
        case Cue::Kind::say_text:
            draft_.text += cue.text;
            return;
        case Cue::Kind::say_value:
            draft_.text += cue.type == Type::unit && cue.number != 0
                               ? scene.board.name_as_one(static_cast<int>(a))
                               : scenario.text(scene.values, cue.type, a);
            return;
        case Cue::Kind::say_choice: {
            const bool one = cue.type == Type::unit ? scenario.rows[static_cast<int>(a)].singular
                             : is_numeric(cue.type) ? format_number(a) == "1"
                                                    : a != 0;
            draft_.text += one ? cue.text : cue.other;
            return;
        }
        case Cue::Kind::say_roll:
            draft_.text += roll_text(cue.number);
            return;
        case Cue::Kind::end_step:
        case Cue::Kind::skip_step:
            return finish(cue, scene);
        case Cue::Kind::offer:
            offers_.push_back({a, static_cast<int>(b), static_cast<int>(c)});
            return;
        case Cue::Kind::suggest:
            suggestion_ = {a, static_cast<int>(b), static_cast<int>(c)};
            return;
    }
}

void Narrator::look_at(const Board& board) {
    seen_.resize(board.scenario().unit_rows().end);
    for (int row = row::first_unit; row < std::ssize(seen_); ++row) {
        seen_[row] = board.status(row);
    }
}

void Narrator::note_harm(const Board& board, int by, int row, double men) {
    tolls_.push_back({party_of(board.scenario(), by), party_of(board.scenario(), row), men});
}

// Those who act together do not see each other's changes, so a target who seems to be back in the
// fight may only have broken in an earlier turn.
void Narrator::note_status(const Board& board, int row, bool may_have_rallied) {
    if (row < row::first_unit || row >= std::ssize(seen_) || board.status(row) == seen_[row] ||
        (board.is(row, slot::fighting) && !may_have_rallied)) {
        return;
    }
    const Status was = std::exchange(seen_[row], board.status(row));
    const bool rallies = was == Status::routed && seen_[row] == Status::fighting;
    if (was != Status::fighting && !rallies) {
        return;
    }
    const Rows parts = board.scenario().parts_beside(row);
    const auto fighting =
        std::count(seen_.begin() + parts.first, seen_.begin() + parts.end, Status::fighting);
    upheavals_.push_back({party_of(board.scenario(), row), seen_[row],
                          board.get(row, slot::standing), fighting == (rallies ? 1 : 0)});
}

// A step that works a group out twice names each of its modifiers once.
void Narrator::add_modifier(const std::string& name, double amount) {
    const std::pair modifier(name, amount);
    if (amount != 0 && std::ranges::count(draft_.modifiers, modifier) == 0) {
        draft_.modifiers.push_back(modifier);
    }
}

std::string Narrator::roll_text(int which) const {
    const std::vector<Roll>& rolls = chance_.rolls();
    return format_number(
        rolls.empty() ? latest_roll_ : rolls[std::min<std::size_t>(which, rolls.size()) - 1].total);
}

void Narrator::finish(const Cue& cue, const Scene& scene) {
    Event event = std::exchange(draft_, {});
    event.rolls = chance_.take_rolls();
    if (!event.rolls.empty()) {
        latest_roll_ = event.rolls.back().total;
    } else if (cue.kind == Cue::Kind::skip_step) {
        return;
    }
    const auto name_of = [&](int row) {
        return row < row::first_side ? "" : scene.board.scenario().rows[row].name;
    };
    event.step = cue.text;
    event.actor = name_of(scene.actor);
    event.target = name_of(scene.target);
    event.actor_is_many = !scene.board.scenario().rows[scene.actor].singular;
    event.is_bookkeeping = cue.number != 0;
    event.actor_unit = party_of(scene.board.scenario(), scene.actor);
    event.target_unit = party_of(scene.board.scenario(), scene.target);
    event.rule = cue.rule;
    const bool rallies = cue.step != nullptr && cue.step->callee_key == "rally";
    note_status(scene.board, scene.actor, rallies || !scene.board.rank.shared);
    note_status(scene.board, scene.target, rallies);
    add(std::move(event), scene.board);
}

void Narrator::tell(const Board& board, std::string step, int row, std::string text) {
    Event event;
    event.step = std::move(step);
    event.actor = row == row::nobody ? "" : board.scenario().rows[row].name;
    event.actor_is_many = !board.scenario().rows[row].singular;
    event.actor_unit = party_of(board.scenario(), row);
    event.text = std::move(text);
    add(std::move(event), board);
}

void Narrator::tell(const Board& board, Happening what, int row) {
    const RowInfo& who = board.scenario().rows[row];
    if (what == Happening::withdraw) {
        const Rows parts = board.scenario().parts_beside(row);
        for (int part = parts.first; part < parts.end; ++part) {
            if (!seen_.empty() && board.row_in(part, slot::ensign) == row &&
                seen_[part] == Status::fighting) {
                seen_[part] = Status::withdrawn;
                upheavals_.push_back({party_of(board.scenario(), part), Status::withdrawn,
                                      board.get(part, slot::standing), part == row});
            }
        }
    } else {
        note_status(board, row, true);
    }
    const auto say = [&](const char* step, const std::string& name, const char* one,
                         const char* many) {
        tell(board, step, row, fmt::format("{} {}.", name, who.singular ? one : many));
    };
    switch (what) {
        case Happening::destroyed:
            return say("engine.destroyed", who.name, "is out of the fight",
                       "have nobody left standing");
        case Happening::withdraw:
            return say("engine.withdraw", board.name_as_one(row), "leaves the field",
                       "leave the field in good order");
        case Happening::arrive:
            return say("engine.arrive", board.name_as_one(row), "arrives on the field",
                       "arrive on the field");
        case Happening::claim:
            return tell(board, "engine.claim", row,
                        fmt::format("{} falls to {}.", who.name,
                                    board.scenario().rows[board.row_in(row, slot::holder)].name));
    }
}

void Narrator::add(Event event, const Board& board) {
    if (events_.size() >= limits::events) {
        // The steps that only passed control on are the first to go, and then those that told
        // nothing.
        const auto is_too_long = [&] { return events_.size() >= limits::events * 3 / 4; };
        std::erase_if(events_, [](const Event& old) {
            return old.text.empty() && old.rolls.empty() && !old.is_of_consequence();
        });
        if (is_too_long()) {
            fold_silent_rolls(events_);
        }
        if (is_too_long()) {
            throw Fault("the account is longer than {} events; use --rounds, or odds",
                        format_count(limits::events));
        }
    }
    event.round = board.row_in(row::battle, slot::round);
    event.seconds = board.get(row::battle, slot::seconds);
    event.tolls = std::exchange(tolls_, {});
    event.upheavals = std::exchange(upheavals_, {});
    events_.push_back(std::move(event));
}

bool Narrator::consults(int actor, Consultation about) {
    if (about == Consultation::any) {
        suggestion_ = {};
        return commander_ != nullptr && commander_->commands(actor);
    }
    return commander_->wants_offers(actor, suggestion_, about == Consultation::answers);
}

std::optional<Choice> Narrator::ask(int actor) {
    return commander_->choose(actor, std::exchange(offers_, {}), suggestion_);
}

}  // namespace muster
