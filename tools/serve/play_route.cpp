#include "serve/play_route.hpp"

#include "api/sitting.hpp"
#include "report/game_report.hpp"
#include "table/words.hpp"

#include <algorithm>

namespace muster::serve {
namespace {

// The save is opened for each request, so that the terminal and the browser can take turns at it.
struct PlayByRoute : PlayCommand {
    Argument<std::string> line{this, {"command", "LINE", "One line, as typed at the table."}};
    Argument<std::string> version{
        this, {"version", "VERSION", "Refuse if the game has moved on from this."}};

    Answer answer(const Context& context) const override {
        Sitting sitting(*this, context);
        Names notices = sitting.notices();
        Json reply;
        if (line.is_given()) {
            if (version.is_given() && *version != sitting.version()) {
                throw Outdated("the game has moved on since this was asked; look again");
            }
            const Names words = words_of(*line);
            if (words.size() > 1 && same_key(words[0], "log") &&
                words != Names{words[0], "explain"}) {
                throw UsageError(
                    "the log is not written to a file from here; ask for it with the command "
                    "\"log\"");
            }
            const Page page = sitting.obey(*line);
            reply = {{"html", to_html_fragment(page)}, {"markdown", to_markdown(page)}};
            std::ranges::copy(sitting.notices(), std::back_inserter(notices));
        }
        Json json{{"save", sitting.save_file().string()},
                  {"version", sitting.version()},
                  {"notices", notices},
                  {"reply", std::move(reply)}};
        json.update(game_json(sitting.game()));
        return {[json = std::move(json)] { return json; }};
    }
};

}  // namespace

void add_play_route(Commands& commands) {
    add_commands<PlayByRoute>(commands);
}

}  // namespace muster::serve
