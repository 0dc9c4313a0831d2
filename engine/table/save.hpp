// A game as a file that needs no other.
#pragma once

#include "table/game.hpp"

namespace muster {

// For one game. What has not changed since its round began is written out only once.
class SaveWriter {
public:
    std::string text(const Game& game);

private:
    int start_serial_ = -1;
    std::string round_start_;
    std::string earlier_log_;
};

struct Opened {
    Game game;
    std::string notice;  // if it could not be resumed just as it was left
};

Opened open_save(Node save, const Library& library);

// Adds to the document's `options` those that a battle or a flag has set.
void write_chosen_options(const Ruleset& rules, Node& document);
// The battle with its ruleset, options and limit written into it.
Node self_contained(const Scenario& scenario);

}  // namespace muster
