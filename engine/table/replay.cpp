#include "table/replay.hpp"

#include "compile/carrier.hpp"
#include "compile/prepare.hpp"
#include "input/yaml.hpp"
#include "machine/judging.hpp"
#include "machine/machine.hpp"
#include "table/decision.hpp"
#include "table/enlarging.hpp"

#include <algorithm>

namespace muster {
namespace {

// The journal has no answer yet.
struct Pending : std::exception {};
struct CalledOff : std::exception {};

class Replay final : OpenChance, Commander {
public:
    Replay(const RoundStart& start, std::span<const Entry> journal, Chance* beyond)
        : now_(start), beyond_(beyond), first_(start.first_entry) {
        for (const Entry& entry : journal.subspan(first_)) {
            if (entry.round != start.round) {
                break;
            }
            entries_.push_back(entry);
        }
        has_the_last_entry_ = !entries_.empty() && first_ + entries_.size() == journal.size();
    }

    Replayed run() {
        set_up();
        bool was_called_off = false;
        try {
            pause();
            if (board().verdict().end == End::none) {
                set_parts_apart(now_.control.standing, board());
                machine_->advance();
            }
        } catch (const Pending&) {
            prompt_->so_far = narrator_.draft();
        } catch (const CalledOff&) {
            was_called_off = true;
        }
        if (!prompt_ && board().verdict().end != End::none) {
            prompt_ = {Prompt::Kind::over, now_.round};
        }
        if (skip_edits() ||
            (!prompt_ && edits_made_ < std::ranges::count_if(entries_, &Entry::is_edit))) {
            throw Mismatch(first_ + std::min(next_, entries_.size() - 1), "the round is over");
        }
        finish_events();
        now_.state = board().state();
        now_.values = machine_->values();
        now_.first_entry += entries_.size();
        now_.round += prompt_ ? 0 : 1;
        return {std::move(now_),
                std::move(prompt_),
                board().verdict(),
                was_called_off,
                std::move(narrator_.events()),
                events_at_last_entry_};
    }

private:
    const Scenario& scenario() const { return *now_.setting->scenario; }
    Board& board() { return machine_->board(); }

    void note_use(std::size_t index) {
        if (has_the_last_entry_ && index + 1 == entries_.size() && !events_at_last_entry_) {
            events_at_last_entry_ = secret_from_.value_or(narrator_.events().size());
        }
    }

    // Any fault in an entry means that it no longer fits.
    template <class Work>
    auto blaming(std::size_t index, const Work& work) {
        try {
            return work();
        } catch (const Fault& fault) {
            throw Mismatch(first_ + index, fault.what());
        } catch (const InputError& error) {
            throw Mismatch(first_ + index, error.problems().front().message);
        }
    }

    void set_up() {
        blaming(entries_.size() - 1, [&] { enlarge(now_, entries_); });
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            Entry& entry = entries_[index];
            if (entry.rows_known != scenario().row_count() &&
                entry.as<Reinforcement>() == nullptr) {
                entry = blaming(index, [&] { return Entry(entry, scenario()); });
            }
        }
        machine_.emplace(scenario(), now_.setting->program, static_cast<Chance&>(*this),
                         &narrator_);
        machine_->values() = now_.values;
        now_.round == 1 ? board().load(now_.state) : machine_->resume_from(now_.state);
        narrator_.look_at(board());
    }

    void finish_events() {
        std::vector<Event>& events = narrator_.events();
        if (has_the_last_entry_ && !events_at_last_entry_) {
            events_at_last_entry_ = events.size();
        }
        if (prompt_ && prompt_->kind != Prompt::Kind::over && secret_from_) {
            events.resize(*secret_from_);
        }
        const bool has_news = std::ranges::any_of(events, [](const Event& event) {
            return event.step == "engine.arrive" || event.step == "engine.claim" ||
                   std::ranges::any_of(event.upheavals, &Upheaval::is_whole);
        });
        if (has_news) {
            now_.control.note_news();
        }
    }

    // The deed is told before what follows from it.
    void tell_of_referee(const std::function<std::string()>& deed) {
        const auto place = std::ssize(narrator_.events());
        narrator_.tell(board(), "referee", row::nobody, deed());
        std::rotate(narrator_.events().begin() + place, narrator_.events().end() - 1,
                    narrator_.events().end());
    }

    std::string apply(const Edit& edit) {
        if (const auto* modifier = std::get_if<gm::Modify>(&edit.what)) {
            Expiry expiry{edit.whom, scenario().rules.modifiers[modifier->group].name,
                          modifier->name};
            std::erase_if(now_.expiries,
                          [&](const Expiry& old) { return old.lifting() == expiry.lifting(); });
            if (const auto lasts = modifier->lasts) {
                expiry.at = {
                    lasts->amount + (lasts->in_seconds ? board().get(row::battle, slot::seconds)
                                                       : now_.round - 1),
                    lasts->in_seconds};
                now_.expiries.push_back(std::move(expiry));
            }
        }
        return apply_edit(edit, now_.setting->program, board(), machine_->values());
    }

    void make_edits() {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const Entry& entry = entries_[index];
            // New troops were added before the round was replayed.
            const auto* fresh = entry.as<Reinforcement>();
            if (entry.before_step != steps_begun_ && (fresh == nullptr || steps_begun_ > 0)) {
                continue;
            }
            if (fresh == nullptr || entry.before_step == 0) {
                note_use(index);
            }
            if (fresh == nullptr || steps_begun_ == 0) {
                tell_of_referee([&] {
                    return fresh != nullptr
                               ? fresh->told
                               : blaming(index, [&] { return apply(*entry.as<Edit>()); });
                });
                ++edits_made_;
            }
            if (fresh == nullptr && std::holds_alternative<gm::Conclude>(entry.as<Edit>()->what)) {
                skip_all_but_answers();
                throw CalledOff();
            }
        }
    }

    // True if there is another entry.
    bool skip_edits() {
        while (next_ < entries_.size() && entries_[next_].is_edit()) {
            ++next_;
        }
        return next_ < entries_.size();
    }

    void skip_all_but_answers() {
        while (skip_edits() && !entries_[next_].is_answer()) {
            ++next_;
        }
    }

    // Nothing if, after any change of control, the question is no longer put.
    std::optional<std::size_t> ask(Prompt prompt, const std::function<bool()>& is_put) {
        for (; is_put(); ++next_) {
            now_.control.note_news();
            if (!skip_edits()) {
                if (beyond_ != nullptr) {
                    now_.control.change(Automatic{true}, scenario(), now_.round);
                    return std::nullopt;
                }
                prompt.round = now_.round;
                prompt.steps_begun = steps_begun_;
                prompt_ = std::move(prompt);
                throw Pending();
            }
            const Entry& entry = entries_[next_];
            note_use(next_);
            if (const auto* change = entry.as<ControlChange>()) {
                now_.control.change(*change, scenario(), now_.round);
                if (const auto* instructions = std::get_if<Instructions>(change)) {
                    narrator_.tell(board(), "orders", row::nobody, instructions->told);
                }
            } else if (entry.step == prompt.step && entry.actor == prompt.actor &&
                       entry.asked == prompt.asked) {
                if (const auto* proceed = entry.as<Proceed>();
                    proceed != nullptr && proceed->runs_on) {
                    now_.control.run_on();
                }
                return next_++;
            } else {
                throw Mismatch(first_ + next_, "the rules now ask something else");
            }
        }
        return std::nullopt;
    }

    std::string name_of(int row) const {
        return row < row::first_side ? "" : scenario().rows[row].name;
    }

    void pause() {
        for (const Expiry& expiry : std::vector(now_.expiries)) {
            if (has_come(board(), expiry.at)) {
                tell_of_referee([&] {
                    apply(std::get<Edit>(read_edit(expiry.lifting(), scenario())));
                    return fmt::format("For {}, {} is at an end.", expiry.whom, expiry.name);
                });
            }
        }
        make_edits();
        if (edits_made_ > 0 && judge(board())) {
            return skip_all_but_answers();
        }
        Prompt prompt;
        prompt.asked = "next";
        ask(std::move(prompt), [&] { return now_.control.pauses(now_.round); });
    }

    // Until the present prompt is reached, the dice must fall as they did.
    bool is_beyond_the_journal() const {
        return beyond_ != nullptr && next_ == entries_.size() &&
               !now_.control.asks_anything(now_.round);
    }

    // Nobody is asked for hundreds of dice.
    Generator* generator_for_many() override {
        return is_beyond_the_journal() ? beyond_->generator_for_many() : &now_.dice;
    }

    // The entry with the faces, if the roller is asked and types them.
    std::optional<std::size_t> ask_for_roll(const Pool& pool, std::int64_t tries = 0,
                                            double at_least = 0) {
        const auto handed = std::exchange(narrator_.next_roll, {});
        const int roller = handed ? handed->first : machine_->actor();
        const int target = handed || machine_->is_ranking() ? row::nobody : machine_->target();
        const bool is_against = scenario().unit_rows().holds(target) &&
                                board().side_of(target) != board().side_of(roller);
        const auto step = steps_.find(machine_->site().step);
        const bool is_of_morale = step != steps_.end() && step->second.second;
        const RollKind kind = is_of_morale ? RollKind::morale
                              : is_against ? RollKind::attack
                                           : RollKind::other;
        const auto is_put = [&] {
            return now_.control.asks_dice(scenario(), roller, now_.round, kind);
        };
        if (!is_put()) {
            return std::nullopt;
        }
        Prompt prompt{Prompt::Kind::roll,
                      0,
                      0,
                      machine_->site().step,
                      name_of(roller),
                      is_against && !is_of_morale ? name_of(target) : "",
                      tries > 0 ? fmt::format("{} × {}", tries, notation(pool)) : notation(pool)};
        prompt.addressee = prompt.actor;
        prompt.addressee_is_one = scenario().rows[roller].singular;
        prompt.side = board().side_of(roller);
        prompt.roll_name = handed                            ? handed->second
                           : !machine_->tied_turns().empty() ? "for who goes first"
                           : step != steps_.end() && !step->second.first->roll_name.empty()
                               ? step->second.first->roll_name
                           : machine_->is_ranking() ? "initiative"
                           : is_of_morale           ? "morale"
                                                    : "";
        prompt.tries = tries;
        prompt.at_least = at_least;
        for (const Turn& turn : machine_->tied_turns()) {
            prompt.tied.push_back(name_of(turn.actor));
        }
        const auto index = ask(std::move(prompt), is_put);
        if (index) {
            now_.control.note_typed_roll();
        }
        return index && entries_[*index].as<Faces>() != nullptr ? index : std::nullopt;
    }

    Roll answer(const Pool& pool) override {
        if (pool_faces_) {
            return pool_faces_->take(pool);
        }
        if (const auto index = is_in_a_pool_ ? std::nullopt : ask_for_roll(pool)) {
            return blaming(*index, [&] {
                TypedDice typed(entries_[*index].as<Faces>()->typed);
                const Roll roll = typed.take(pool);
                typed.expect_all_used();
                return roll;
            });
        }
        if (is_beyond_the_journal()) {
            const Dice dice(pool);
            return {"", {}, beyond_->total({&dice})};
        }
        return roll_openly(pool, now_.dice);
    }

    // A whole pool is one prompt, for its faces or for the number of its successes.
    std::int64_t successes(Throw roll, std::int64_t tries, double at_least) override {
        if (tries <= 1 || tries > most_rolled_singly) {
            return OpenChance::successes(roll, tries, at_least);
        }
        const auto index = ask_for_roll(roll.pool(), tries, at_least);
        const Scoped together(is_in_a_pool_, true);
        if (!index) {
            return OpenChance::successes(roll, tries, at_least);
        }
        return blaming(*index, [&] {
            const std::string& typed = entries_[*index].as<Faces>()->typed;
            if (typed.starts_with('=') && typed.rfind('=') == 0) {
                const double count = Words(words_of(typed.substr(1)))
                                         .number("the successes", {0, static_cast<double>(tries)});
                narrator_.log().push_back(fmt::format("{} of {} succeed, as typed",
                                                      format_number(std::floor(count)), tries));
                return static_cast<std::int64_t>(count);
            }
            const Scoped given(pool_faces_, std::optional(TypedDice(typed)));
            const std::int64_t count = OpenChance::successes(roll, tries, at_least);
            pool_faces_->expect_all_used();
            return count;
        });
    }

    // A pool that is counted in several ways needs its faces.
    std::vector<std::int64_t> grades(Throw roll, std::int64_t tries,
                                     std::span<const double> thresholds) override {
        if (tries <= 1 || tries > most_rolled_singly) {
            return OpenChance::grades(roll, tries, thresholds);
        }
        const auto index = ask_for_roll(roll.pool(), tries, std::nan(""));
        const Scoped together(is_in_a_pool_, true);
        if (!index) {
            return OpenChance::grades(roll, tries, thresholds);
        }
        return blaming(*index, [&] {
            const Scoped given(pool_faces_,
                               std::optional(TypedDice(entries_[*index].as<Faces>()->typed)));
            auto counts = OpenChance::grades(roll, tries, thresholds);
            pool_faces_->expect_all_used();
            return counts;
        });
    }

    void step_begins(const Step& step, bool is_of_morale) override {
        ++steps_begun_;
        if (now_.control.asks_anything(now_.round)) {
            steps_[step.id] = {&step, is_of_morale};
        }
        secret_from_ = board().rank.shared ? secret_from_ : std::nullopt;
        make_edits();
    }

    bool asks_orders(int actor) const {
        return now_.control.asks_orders(scenario(), actor, now_.round);
    }

    bool commands(int actor) override {
        decision_.reset();
        answered_.reset();
        const Standing* standing = scenario().unit_rows().holds(actor)
                                       ? now_.control.standing.of(scenario(), actor)
                                       : nullptr;
        return asks_orders(actor) || (standing != nullptr && standing->order);
    }

    bool wants_offers(int actor, const Choice& suggestion, bool is_a_question) override {
        if (!decision_ && !is_a_question && scenario().unit_rows().holds(actor)) {
            decision_.emplace(now_.control.standing, board(), machine_->values(), actor,
                              suggestion);
        }
        return asks_orders(actor) && (!decision_ || decision_->needs_its_player());
    }

    std::optional<Choice> choose(int actor, const std::vector<Choice>& possible,
                                 const Choice& suggestion) override {
        std::optional<Choice> suggested = decision_ ? decision_->as_before() : std::nullopt;
        Prompt prompt{Prompt::Kind::order, 0,  0,      machine_->site().step,
                      name_of(actor),      "", "order"};
        prompt.suggests_carrying_on = suggested.has_value();
        suggested = suggested || suggestion.order == 0 ? suggested : suggestion;
        prompt.has_suggestion = suggested.has_value();
        prompt.offers = possible.empty()
                            ? std::vector<Offer>()
                            : offers_of(possible, suggested, actor, board(), machine_->values());
        if (prompt.offers.size() <= (suggested ? 1U : 0U)) {
            return decision_ ? decision_->next_try() : std::nullopt;
        }
        prompt.addressee = decision_ ? decision_->addressee() : board().name_as_one(actor);
        prompt.side = board().side_of(actor);
        prompt.is_a_question = !decision_;
        prompt.news = decision_ ? decision_->news() : "";
        return ask_for_order(actor, prompt);
    }

    std::optional<Choice> ask_for_order(int actor, const Prompt& prompt) {
        if (board().rank.shared && !secret_from_) {
            secret_from_ = narrator_.events().size();
        }
        const std::size_t first_said = next_;
        const auto was_told = [&] {
            return decision_ &&
                   std::any_of(
                       entries_.begin() + static_cast<long>(first_said),
                       entries_.begin() + static_cast<long>(next_), [&](const Entry& entry) {
                           const auto* told = std::get_if<Instructions>(entry.as<ControlChange>());
                           return told != nullptr &&
                                  std::ranges::count(told->whom, prompt.addressee) > 0;
                       });
        };
        const auto index = ask(prompt, [&] { return asks_orders(actor) && !was_told(); });
        const GivenOrder* given = index ? entries_[*index].as<GivenOrder>() : nullptr;
        if (given != nullptr) {
            answered_ = index;
            blaming(*index, [&] { check_targets(*given, board().side_of(actor), scenario()); });
            narrator_.tell(board(), "orders", actor,
                           fmt::format("Orders for {}: {}.", prompt.addressee,
                                       join(words_of(given->text), " ")));
        }
        if (!decision_) {
            return given != nullptr ? std::optional(answer_to_question(*given)) : std::nullopt;
        }
        const bool carries_on = !index || (given == nullptr && prompt.suggests_carrying_on &&
                                           !entries_[*index].as<Proceed>()->by_doctrine);
        carries_on ? decision_->go_on()
                   : decision_->give(given != nullptr ? std::optional(*given) : std::nullopt);
        if (given != nullptr && !decision_->as_before()) {
            throw Mismatch(first_ + *index, "that target is out of the fight");
        }
        return decision_->next_try();
    }

    Choice answer_to_question(const GivenOrder& given) {
        return {1.0 * machine_->values().word(scenario().rules.orders[given.order].name),
                given.targets.empty() ? row::nobody : given.targets[0],
                given.destinations.empty() ? row::nobody : given.destinations[0]};
    }

    void refuses(const std::string& reason) override {
        if (!(decision_ && decision_->refuse(reason)) && answered_) {
            throw Mismatch(first_ + *answered_, reason);
        }
    }

    RoundStart now_;
    Chance* beyond_;
    std::size_t first_;           // in the journal
    std::vector<Entry> entries_;  // of this round
    bool has_the_last_entry_ = false;
    std::size_t next_ = 0;
    Narrator narrator_{*this, this};
    std::optional<Machine> machine_;
    std::optional<Prompt> prompt_;
    int steps_begun_ = 0;
    long edits_made_ = 0;
    std::optional<std::size_t> events_at_last_entry_;
    // The last step of each id to begin, and whether it is of morale.
    std::unordered_map<std::string_view, std::pair<const Step*, bool>> steps_;
    bool is_in_a_pool_ = false;
    std::optional<TypedDice> pool_faces_;
    std::optional<Decision> decision_;  // none for a question of the moment
    std::optional<std::size_t> answered_;
    // What is said from here is kept back while those who act together still give orders.
    std::optional<std::size_t> secret_from_;
};

}  // namespace

Setting::Setting(Node battle, RollCall roll, const Library& library)
    : battle(std::move(battle)), roll(std::move(roll)), library(library.for_stored_rules()) {
    Battle read = in_the_field(this->battle, this->roll, library);
    Ruleset rules = ruleset_for(read, this->library);
    Carrier carrier(library, this->roll.house_rules());
    scenario = prepare(std::move(read), std::move(rules), library, &carrier);
    program = compile_battle(*scenario, Style::at_the_table);
}

std::shared_ptr<const Setting> Setting::enlarged(Node larger_battle) const {
    const std::string key = to_yaml_line(*larger_battle.find("sides"));
    if (!enlargements_.contains(key)) {
        enlargements_.emplace(
            key, std::make_shared<const Setting>(std::move(larger_battle), roll, library));
    }
    return enlargements_.at(key);
}

Replayed replay_round(const RoundStart& start, std::span<const Entry> journal, Chance* beyond) {
    return Replay(start, journal, beyond).run();
}

}  // namespace muster
