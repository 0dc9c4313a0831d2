// A game and its save file, driven by lines of commands from a terminal or a route.
#pragma once

#include "ask/request.hpp"
#include "input/writing.hpp"
#include "play/game.hpp"
#include "report/page.hpp"

namespace muster {

struct TableCommand {
    std::string name;
    std::string usage;
    std::string about;
};

const std::vector<TableCommand>& table_commands();

class Sitting {
public:
    // The first operand is a battle, which starts a new save, or a save to resume. Nobody else can
    // write the save while this lives.
    explicit Sitting(const Request& request);

    const Game& game() const { return *game_; }
    const Path& save_file() const { return file_; }
    // What the players should know of the last thing done.
    const Names& notices() const { return notices_; }

    // Saves if anything changed, and returns what there is to show. Throws if the line is refused.
    Page obey(const std::string& line);
    // Every word that might come next, for completion.
    Names vocabulary(bool first_word) const;

private:
    void start(const Request& request);
    void save();
    void tell_campaign();
    void change_game(Names words);
    Names answer_for(const Names& words) const;
    std::optional<Page> inform(const Names& words);

    const Request& request_;
    Path file_;
    std::optional<WriteLock> lock_;
    std::optional<Game> game_;
    std::string on_disk_;
    Names notices_;
};

}  // namespace muster
