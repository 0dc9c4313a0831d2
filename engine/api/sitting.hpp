// A game and its save file, driven by lines of commands from a terminal or a route.
#pragma once

#include "api/flags.hpp"
#include "campaign/write_back.hpp"
#include "input/writing.hpp"
#include "table/save.hpp"

namespace muster {

// A terminal and a route each answer this in their own way.
struct PlayCommand : Command {
    PlayCommand()
        : Command("play", "Run a battle at the table, from a battle file or a save.",
                  {"ford.yaml --type \"heroes of Barony\" --doctrine Horde", "ford.save.yaml"}) {}

    Argument<Path> file{this, operand<Path>("file", "FILE", Role::battle)};
    Argument<Names> type{
        this,
        {"type", "WHO",
         "Ask for the dice of all, heroes, a side or a unit, or for attacks or morale."}};
    Argument<Names> doctrine{
        this, {"doctrine", "WHO", "Leave the orders of all, a side or a unit to the doctrine."}};
    Argument<std::uint64_t> seed{this, flag::seed};
    Argument<int> rounds{this, flag::rounds};
    Argument<Path> save{
        this,
        {"save", "FILE",
         "Keep a new game in this file. The default is the battle's name with .save.yaml."}};
    Argument<Path> campaign{
        this,
        {"campaign", "FILE",
         "Fight with this campaign's troops and rules, and write the losses back."}};
    Changes changes{this};
};

class Sitting {
public:
    // The file is a battle, which starts a new save, or a save to resume. Nobody else can
    // write the save while this lives.
    Sitting(const PlayCommand& given, const Context& context);

    const Game& game() const { return *game_; }
    const Path& save_file() const { return file_; }
    // Changes whenever the game does.
    std::string version() const { return fmt::format("{:016x}", hash_text(on_disk_)); }
    // What the players should know of the last thing done.
    const Names& notices() const { return notices_; }

    // Saves if anything changed, and returns what there is to show. Throws if the line is refused.
    Page obey(const std::string& line);
    // Every word that might come next, for completion.
    Names vocabulary(bool first_word) const;

private:
    void start(const PlayCommand& given);
    void save();
    void tell_campaign(Occasion occasion);
    int side_in_question(const Names& words) const;
    Names in_full(Names words) const;
    Page advice(Words given) const;
    void change_game(Names words);
    Names answer_for(const Names& words) const;
    std::optional<Page> inform(const Names& words);

    const Context& context_;
    Path file_;
    std::optional<WriteLock> lock_;
    std::optional<Game> game_;
    SaveWriter writer_;
    std::string on_disk_;
    Names notices_;
};

}  // namespace muster
