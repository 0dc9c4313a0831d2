// A game and its save file, driven by lines of commands from a terminal or a route.
#pragma once

#include "api/flags.hpp"
#include "campaign/write_back.hpp"
#include "input/writing.hpp"
#include "table/rollouts.hpp"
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

// For a line that was meant for an earlier state of the game.
Outdated moved_on();

class Sitting {
public:
    // When other writers are kept away from the save.
    enum class Hold { throughout, while_changing };

    // The file is a battle, which starts a new save, or a save to resume.
    Sitting(const PlayCommand& given, const Context& context, Hold hold = Hold::throughout);

    // For one that outlives the context in which it was opened.
    void go_on_in(const Context& context);
    // False once the save has been changed by another, or could not be written.
    bool is_as_saved() const;

    const Game& game() const { return *game_; }
    const Path& save_file() const { return file_; }
    // Changes whenever the game does.
    std::string version() const { return fmt::format("{:016x}", hash_text(on_disk_)); }
    // What the players should know of the last thing done.
    const Names& notices() const { return notices_; }
    // What the last line found out, for a program: members such as `advice`.
    const Json& findings() const { return findings_; }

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
    std::vector<Counsel> advice(Words given) const;
    void change_game(Names words);
    Names answer_for(const Names& words) const;
    std::optional<Page> inform(const Names& words);

    const Context* context_;
    Path file_;
    std::optional<WriteLock> lock_;
    std::optional<Game> game_;
    SaveWriter writer_;
    std::string on_disk_;
    std::size_t entries_saved_ = 0;
    Names notices_;
    Json findings_ = Json::object();
};

}  // namespace muster
