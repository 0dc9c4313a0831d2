#include "serve/play_route.hpp"

#include "api/sitting.hpp"
#include "report/game_report.hpp"
#include "table/words.hpp"

#include <algorithm>
#include <list>
#include <mutex>

namespace muster::serve {
namespace {

// Opening a save replays it from the outset, which takes seconds late in a great battle. So the
// last few games are kept between requests, and used while their saves are as they left them.
class RecentSittings {
public:
    // Null if there is none. Nobody else has it until it is kept again.
    std::unique_ptr<Sitting> take(const Path& save) {
        const std::scoped_lock guard(mutex_);
        std::unique_ptr<Sitting> found;
        for (std::unique_ptr<Sitting>& sitting : kept_) {
            if (sitting->save_file() == save) {
                std::unique_ptr<Sitting> taken = std::move(sitting);
                found = taken->is_as_saved() ? std::move(taken) : std::move(found);
            }
        }
        kept_.remove(nullptr);
        return found;
    }

    void keep(std::unique_ptr<Sitting> sitting) {
        const std::scoped_lock guard(mutex_);
        kept_.push_front(std::move(sitting));
        kept_.resize(std::min(kept_.size(), most_kept));
    }

private:
    static constexpr std::size_t most_kept = 3;

    std::mutex mutex_;
    std::list<std::unique_ptr<Sitting>> kept_;
};

RecentSittings& recent_sittings() {
    static RecentSittings recent;
    return recent;
}

// The rounds before the present one, which nothing but undoing can change.
Past settled_past(const Game& game) {
    return {game.log_at_round_start(), game.glimpses().size()};
}

// The save is held only while it changes, so that a browser can watch a game at the terminal.
struct PlayByRoute : PlayCommand {
    Argument<std::string> line{this, {"command", "LINE", "One line, as typed at the table."}};
    Argument<std::string> version{
        this, {"version", "VERSION", "Refuse if the game has moved on from this."}};
    Argument<bool> brief{this,
                         {"brief", "", "Leave out the events and frames that this version had."}};

    Answer answer(const Context& context) const override {
        std::unique_ptr<Sitting> sitting = open(context);
        const auto json = std::make_shared<Json>();
        try {
            *json = answer_at(*sitting);
        } catch (const Fault&) {
            recent_sittings().keep(std::move(sitting));
            throw;
        }
        recent_sittings().keep(std::move(sitting));
        return {[json] { return *json; }};
    }

    // One who has no version yet gets the save as it opens under the rules of today.
    std::unique_ptr<Sitting> open(const Context& context) const {
        const auto is_plain = [&](const AnyArgument* flag) {
            return !flag->is_given() || flag == &line || flag == &version || flag == &brief;
        };
        std::unique_ptr<Sitting> kept = recent_sittings().take(*file);
        if (!kept || !version.is_given() || context.battle ||
            !std::ranges::all_of(flags, is_plain)) {
            return std::make_unique<Sitting>(*this, context, Sitting::Hold::while_changing);
        }
        kept->go_on_in(context);
        return kept;
    }

    Json answer_at(Sitting& sitting) const {
        const bool is_current = *version == sitting.version();
        Names notices = sitting.notices();
        // A save that opens with a notice may not be the game that the client last saw.
        const Past before =
            *brief && is_current && notices.empty() ? settled_past(sitting.game()) : Past();
        Json reply;
        if (line.is_given()) {
            if (version.is_given() && !is_current) {
                throw moved_on();
            }
            reply = reply_of(sitting);
            std::ranges::copy(sitting.notices(), std::back_inserter(notices));
        }
        const Past after = settled_past(sitting.game());
        const Past left_out{std::min(before.events, after.events),
                            std::min(before.frames, after.frames)};
        Json json = game_json(sitting.game(), left_out);
        json.update({{"save", sitting.save_file().string()},
                     {"version", sitting.version()},
                     {"notices", notices},
                     {"reply", std::move(reply)},
                     {"left_out", {{"events", left_out.events}, {"frames", left_out.frames}}}});
        return json;
    }

    Json reply_of(Sitting& sitting) const {
        const Names words = words_of(*line);
        if (words.size() > 1 && same_key(words[0], "log") && words != Names{words[0], "explain"}) {
            throw UsageError(
                "the log is not written to a file from here; ask for it with the command \"log\"");
        }
        const Page page = sitting.obey(*line);
        Json reply{{"html", to_html_fragment(page)}, {"markdown", to_markdown(page)}};
        reply.update(sitting.findings());
        return reply;
    }
};

}  // namespace

void add_play_route(Commands& commands) {
    add_commands<PlayByRoute>(commands);
}

}  // namespace muster::serve
