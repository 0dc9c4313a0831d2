#include "campaign/write_back.hpp"

#include "campaign/deeds.hpp"
#include "campaign/keeping.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "table/save.hpp"

#include <algorithm>

namespace muster {
namespace {

bool is_over(const Game& game) {
    return game.prompt().kind == Prompt::Kind::over;
}

bool holds(const Campaign& campaign, const Game& game) {
    return std::ranges::any_of(campaign.history(), [&](const Node& entry) {
        return entry.text_of("id") == game.campaign.id;
    });
}

Campaign with_game(const Campaign& campaign, const Game& game) {
    Node entry = fought_entry(
        campaign, {game.scenario(), game.now().state, game.now().values, game.verdict(), game.log(),
                   game.origin().setting->roll, game.seed});
    entry.set("id", Node::of_text(game.campaign.id));
    return campaign.with(entry);
}

// The first of the battle's units that is no longer as it took the field. Empty if all are.
std::string changed_meanwhile(const Campaign& campaign, const Game& game) {
    const Armies& armies = campaign.armies();
    const RollCall& roll = game.origin().setting->roll;
    for (const Troop& troop : game.scenario().battle.troops) {
        std::string name = roll.name_in_campaign(troop.name);
        const Node* kept = name.empty() ? nullptr : roll.units.find(name);
        const int index = name.empty() ? -1 : armies.find(name);
        if (index < 0 || !armies[index].is_serving()) {
            if (kept != nullptr) {
                return name;
            }
            continue;
        }
        // Release 1.0 kept nothing of a unit that was whole, and no count that was still the first.
        Member then = armies[index];
        if (kept != nullptr) {
            then.count = parse_number(kept->text_of("count")).value_or(then.count);
            then.condition = read_condition(*kept, then.count, {"count"});
        } else if (!then.record.empty()) {
            then.condition = {};
        }
        if (to_yaml_line(standing_of(then)) != to_yaml_line(standing_of(armies[index]))) {
            return name;
        }
    }
    return "";
}

class Correspondent {
public:
    Correspondent(const Game& game, const Path& file, const Library& library, const Path& save)
        : game_(game), file_(file), library_(library), save_(save) {}

    std::string remind() const {
        return holds(Campaign::open(file_, library_), game_)
                   ? ""
                   : fmt::format("The losses of this battle are not in {}. {}", file_.string(),
                                 offer());
    }

    std::string write(Occasion occasion) const {
        read_text(file_, limits::save_bytes);
        const WriteLock lock(file_);
        const Campaign found = Campaign::open(file_, library_);
        const bool is_last =
            !found.history().empty() && found.history().back().text_of("id") == game_.campaign.id;
        Campaign campaign = is_last ? found.without_last_entry() : found;
        if (holds(campaign, game_)) {
            return "The campaign has gone on from this battle's first ending, and is left as it "
                   "is.";
        }
        if (is_over(game_)) {
            if (!is_last && occasion != Occasion::ended) {
                return remind();
            }
            if (const std::string unit = changed_meanwhile(campaign, game_);
                !is_last && !unit.empty()) {
                return put_off(fmt::format("where {} changed after this battle began", unit));
            }
            campaign = with_game(campaign, game_);
        }
        const bool is_news = campaign.text() != found.text();
        if (is_news) {
            write_campaign(campaign);
        }
        drop_pending(file_, game_.campaign.id);
        return !is_news ? ""
                        : fmt::format(fmt::runtime(is_over(game_)
                                                       ? "The losses are written to {}."
                                                       : "The losses are taken out of {} again."),
                                      file_.string());
    }

    std::string put_off(const std::string& reason) const {
        // The save has them in any case, and says so whenever it is opened.
        Diagnostics().attempt([&] {
            if (exists(file_)) {
                keep_pending(file_, {game_.campaign.id, game_.scenario().battle.name,
                                     relative(save_, absolute(file_).parent_path())});
            }
        });
        return fmt::format("The losses are not written to {}, {}. They are kept pending. {}",
                           file_.string(), reason, offer());
    }

private:
    std::string offer() const {
        const auto word = [](const Path& path) {
            const std::string text = path.lexically_normal();
            return text.find(' ') == std::string::npos ? text : "'" + text + "'";
        };
        return fmt::format("\"muster campaign apply {} --save {}\" writes them.", word(file_),
                           word(save_));
    }

    const Game& game_;
    const Path& file_;
    const Library& library_;
    const Path& save_;
};

}  // namespace

std::string write_back(const Game& game, const Path& campaign_file, const Library& library,
                       const Path& save, Occasion occasion) {
    const Correspondent correspondent(game, campaign_file, library, save);
    try {
        return occasion == Occasion::opened ? correspondent.remind()
                                            : correspondent.write(occasion);
    } catch (const InputError& error) {
        if (occasion != Occasion::ended) {
            throw;
        }
        return correspondent.put_off("since " + error.problems().front().message);
    }
}

Campaign with_losses_of(const Campaign& campaign, const Path& save, const Library& library) {
    const Game game = open_save(load_yaml(save, limits::save_bytes), library).game;
    const Path linked = save.parent_path() / game.campaign.file;
    // A campaign that has been moved can still take them.
    if (game.campaign.file.empty() || (exists(linked) && !equivalent(linked, campaign.file()))) {
        fail(Location::of(save), "this battle was not fought in {}", campaign.file().string());
    }
    if (!is_over(game)) {
        fail(Location::of(save), "this battle is not over; \"muster play {}\" resumes it",
             save.string());
    }
    if (holds(campaign, game)) {
        fail(Location::of(save), "the losses of this battle are in {} already",
             campaign.file().string());
    }
    return with_game(campaign, game);
}

}  // namespace muster
