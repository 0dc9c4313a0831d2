#include "table/replay.hpp"

#include "compile/prepare.hpp"
#include "machine/judging.hpp"
#include "machine/machine.hpp"
#include "table/positions.hpp"

#include <algorithm>

namespace muster {
namespace {

// The journal has no answer yet.
struct Pending : std::exception {};

class Replay final : OpenChance, Commander {
public:
    Replay(const RoundStart& start, std::span<const Entry> journal, Chance* beyond)
        : now_(start), journal_(journal), beyond_(beyond), next_(start.first_entry), end_(next_) {
        while (end_ < journal.size() && journal[end_].round == start.round) {
            ++end_;
        }
    }

    Replayed run() {
        try {
            pause();
            if (machine_->board().verdict().end == End::none) {
                machine_->advance();
            }
            if (machine_->board().verdict().end != End::none) {
                prompt_ = {Prompt::Kind::over, now_.round};
            }
        } catch (const Pending&) {
            prompt_->so_far = narrator_.draft();
        }
        if (skip_edits() || (!prompt_ && edits_made_ < edits_in_round())) {
            throw Mismatch(std::min(next_, end_ - 1), "the round is over");
        }
        now_.state = machine_->board().state();
        now_.values = machine_->values();
        now_.first_entry = end_;
        now_.round += prompt_ ? 0 : 1;
        return {std::move(now_), std::move(prompt_), machine_->board().verdict(),
                std::move(narrator_.events()), events_at_last_entry_};
    }

private:
    const Scenario& scenario() const { return *now_.setting->scenario; }

    std::size_t edits_in_round() const {
        return std::ranges::count_if(journal_.subspan(now_.first_entry, end_ - now_.first_entry),
                                     &Entry::is_edit);
    }

    void note_use(std::size_t index) {
        if (index + 1 == journal_.size() && !events_at_last_entry_) {
            events_at_last_entry_ = narrator_.events().size();
        }
    }

    // Any fault in an entry means that it no longer fits.
    template <class Work>
    auto using_entry(std::size_t index, const Work& work) {
        note_use(index);
        try {
            return work();
        } catch (const Fault& fault) {
            throw Mismatch(index, fault.what());
        } catch (const InputError& error) {
            throw Mismatch(index, error.problems().front().message);
        }
    }

    void set_up_machine() {
        machine_.emplace(scenario(), now_.setting->program, static_cast<Chance&>(*this),
                         &narrator_);
        machine_->values() = now_.values;
        now_.round == 1 ? machine_->board().load(now_.state) : machine_->resume_from(now_.state);
    }

    std::string reinforce(const Reinforcement& fresh) {
        Node battle = now_.setting->battle;
        battle.find("sides")->items[fresh.side].append("units", fresh.unit);
        const Node described =
            describe_state(scenario(), machine_->board().state(), machine_->values());
        auto larger = std::make_shared<const Setting>(std::move(battle), now_.setting->roll,
                                                      now_.setting->library);
        machine_.reset();
        now_.setting = std::move(larger);
        now_.values = now_.setting->program.values;
        Names lost;
        now_.state = read_state(described, scenario(), now_.values, lost);
        set_up_machine();
        return fresh.told;
    }

    void make_edits() {
        for (std::size_t index = now_.first_entry; index < end_; ++index) {
            const Entry& entry = journal_[index];
            if (entry.before_step == steps_begun_) {
                const auto* fresh = entry.as<Reinforcement>();
                if (fresh != nullptr && steps_begun_ > 0) {
                    throw Mismatch(index, "new troops join at the pause between rounds");
                }
                const std::size_t place = narrator_.events().size();
                const std::string told = using_entry(index, [&] {
                    return fresh != nullptr ? reinforce(*fresh)
                                            : apply_edit(*entry.as<Edit>(), now_.setting->program,
                                                         machine_->board(), machine_->values());
                });
                // The deed is told before what follows from it.
                narrator_.tell(machine_->board(), "referee", row::nobody, told);
                std::rotate(narrator_.events().begin() + static_cast<long>(place),
                            narrator_.events().end() - 1, narrator_.events().end());
                ++edits_made_;
            }
        }
    }

    // True if there is another entry.
    bool skip_edits() {
        while (next_ < end_ && journal_[next_].is_edit()) {
            ++next_;
        }
        return next_ < end_;
    }

    // Nothing if, after any change of control, the question is no longer put.
    std::optional<std::size_t> ask(Prompt prompt, const std::function<bool()>& is_put) {
        for (; is_put(); ++next_) {
            if (!skip_edits()) {
                if (beyond_ != nullptr) {
                    now_.control.change(Automatic(), now_.round);
                    return std::nullopt;
                }
                prompt.round = now_.round;
                prompt.steps_begun = steps_begun_;
                prompt_ = std::move(prompt);
                throw Pending();
            }
            const Entry& entry = journal_[next_];
            if (const auto* change = entry.as<ControlChange>()) {
                note_use(next_);
                now_.control.change(*change, now_.round);
            } else if (entry.step == prompt.step && entry.actor == prompt.actor &&
                       entry.asked == prompt.asked) {
                note_use(next_);
                return next_++;
            } else {
                throw Mismatch(next_, "the rules now ask something else");
            }
        }
        return std::nullopt;
    }

    Prompt prompt_for(Prompt::Kind kind, std::string asked) const {
        const auto name_of = [&](int row) {
            return row < row::first_side ? "" : scenario().rows[row].name;
        };
        Prompt prompt{
            kind, 0, 0, machine_->site().step, name_of(machine_->actor()), "", std::move(asked)};
        prompt.addressee = kind == Prompt::Kind::order
                               ? machine_->board().name_as_one(machine_->actor())
                               : prompt.actor;
        prompt.is_for_rank = machine_->is_ranking();
        for (const Turn& turn : machine_->tied_turns()) {
            prompt.tied.push_back(name_of(turn.actor));
        }
        if (kind == Prompt::Kind::roll && !prompt.is_for_rank &&
            machine_->target() != machine_->actor()) {
            prompt.target = name_of(machine_->target());
        }
        return prompt;
    }

    void pause() {
        set_up_machine();
        make_edits();
        if (edits_made_ > 0 && judge(machine_->board())) {
            while (skip_edits() && !journal_[next_].is_answer()) {
                ++next_;
            }
            return;
        }
        Prompt prompt;
        prompt.asked = "next";
        ask(std::move(prompt), [&] { return now_.control.pauses(now_.round); });
    }

    // Until the present prompt is reached, the dice must fall as they did.
    bool is_beyond_the_journal() const {
        return beyond_ != nullptr && next_ == end_ && !now_.control.pauses(now_.round);
    }

    // Nobody is asked for hundreds of dice.
    Generator* generator_for_many() override {
        return is_beyond_the_journal() ? beyond_->generator_for_many() : &now_.dice;
    }

    Roll answer(const Pool& pool) override {
        const auto is_put = [&] {
            return now_.control.asks_dice(scenario(), machine_->actor(), now_.round);
        };
        const auto index =
            is_put() ? ask(prompt_for(Prompt::Kind::roll, notation(pool)), is_put) : std::nullopt;
        if (index) {
            now_.control.note_typed_roll();
        }
        if (const Faces* faces = index ? journal_[*index].as<Faces>() : nullptr) {
            return using_entry(*index, [&] {
                TypedDice typed(faces->typed);
                const Roll roll = typed.take(pool);
                typed.expect_all_used();
                return roll;
            });
        }
        if (!index && is_beyond_the_journal()) {
            const Dice dice(pool);
            return {"", {}, beyond_->total({&dice})};
        }
        return roll_openly(pool, now_.dice);
    }

    bool wants_offers(int, const Choice&, bool) override { return true; }

    void step_begins(const Step&, bool) override {
        ++steps_begun_;
        make_edits();
    }

    bool commands(int actor) override {
        return now_.control.asks_orders(scenario(), actor, now_.round);
    }

    // Each order comes once before any comes again, so that the short list has the low numbers.
    std::vector<Offer> offers_of(const std::vector<Choice>& choices) const {
        const Board& board = machine_->board();
        std::map<std::string, int> bodies;
        const auto name_of = [&](int row) -> std::string {
            if (!scenario().unit_rows().holds(row)) {
                return row == row::nobody ? "" : scenario().rows[row].name;
            }
            // A unit may stand in two bodies, and only one can have its name.
            const int ensign = board.row_in(row, slot::ensign);
            const auto [name, body] = *bodies.emplace(board.name_as_one(row), ensign).first;
            return body == ensign ? name : scenario().rows[ensign].name;
        };
        std::set<Names> said;
        std::set<double> orders;
        std::array<std::vector<Offer>, 2> first_and_again;
        for (const Choice& choice : choices) {
            Offer offer{
                choice,
                scenario().rules.orders.find(machine_->values().spelling(choice.order))->name,
                name_of(choice.target), name_of(choice.destination)};
            if (said.insert(offer.words()).second) {
                first_and_again[orders.insert(choice.order).second ? 0 : 1].push_back(
                    std::move(offer));
            }
        }
        std::ranges::move(first_and_again[1], std::back_inserter(first_and_again[0]));
        return first_and_again[0];
    }

    std::optional<Choice> choose(int actor, const std::vector<Choice>& possible,
                                 const Choice& suggestion) override {
        Prompt prompt = prompt_for(Prompt::Kind::order, "order");
        prompt.has_suggestion = suggestion.order != 0;
        std::vector<Choice> choices = possible;
        if (prompt.has_suggestion) {
            choices.insert(choices.begin(), suggestion);
        }
        prompt.offers = offers_of(choices);
        if (prompt.offers.size() <= (prompt.has_suggestion ? 1U : 0U)) {
            return std::nullopt;
        }
        const auto index = ask(prompt, [&] { return commands(actor); });
        const GivenOrder* given = index ? journal_[*index].as<GivenOrder>() : nullptr;
        if (given == nullptr) {
            return std::nullopt;
        }
        last_order_ = *index;
        const auto offered = std::ranges::find(
            prompt.offers, fold_name(given->text),
            [](const Offer& offer) { return fold_name(join(offer.words(), " ")); });
        const Choice choice =
            offered != prompt.offers.end() ? offered->choice : choice_for(actor, *given);
        narrator_.tell(machine_->board(), "orders", actor,
                       fmt::format("Orders for {}: {}.", prompt.addressee, given->text));
        return choice;
    }

    void refuses(const std::string& reason) override { throw Mismatch(last_order_, reason); }

    Choice choice_for(int actor, const GivenOrder& given) {
        const Board& board = machine_->board();
        const auto nearest = [&](const std::vector<int>& rows) {
            return rows.empty() ? int{row::nobody} : std::ranges::min(rows, {}, [&](int row) {
                return std::pair(!board.is(row, slot::fighting),
                                 (board.position(row) - board.position(actor)).length());
            });
        };
        const std::string& order = scenario().rules.orders[given.order].name;
        const int target = nearest(given.targets);
        if (target != row::nobody && (!scenario().unit_rows().holds(target) ||
                                      (board.side_of(target) == board.side_of(actor) &&
                                       find_key(standard_orders(), order) >= 0))) {
            refuses(scenario().rows[target].name + " is no enemy unit");
        }
        return {1.0 * machine_->values().word(order), target, nearest(given.destinations)};
    }

    RoundStart now_;
    std::span<const Entry> journal_;
    Chance* beyond_;
    std::size_t next_;
    std::size_t end_;  // of this round's entries
    Narrator narrator_{*this, this};
    std::optional<Machine> machine_;
    std::optional<Prompt> prompt_;
    int steps_begun_ = 0;
    std::size_t edits_made_ = 0;
    std::size_t last_order_ = 0;
    std::optional<std::size_t> events_at_last_entry_;
};

}  // namespace

Setting::Setting(Node battle, RollCall roll, const Library& library)
    : battle(std::move(battle)), roll(std::move(roll)), library(library.for_stored_rules()) {
    Battle read = in_the_field(this->battle, this->roll, library);
    Ruleset rules = ruleset_for(read, this->library);
    scenario = prepare(std::move(read), std::move(rules), library);
    program = compile_battle(*scenario, Style::at_the_table);
}

Replayed replay_round(const RoundStart& start, std::span<const Entry> journal, Chance* beyond) {
    return Replay(start, journal, beyond).run();
}

}  // namespace muster
