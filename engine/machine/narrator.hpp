// Turns the cues of a narrated program into events.
#pragma once

#include "dice/open_rolls.hpp"
#include "machine/board.hpp"
#include "machine/program.hpp"

namespace muster {

struct Shown {
    std::string name;
    Type type = Type::number;
    double number = 0;
    std::string text;
    Collection entries;  // of a set or a map, with `words` for their spelling
    Names words;
};

Shown shown(std::string name, Type type, double value, const Scenario& scenario,
            const Values& values);

// A unit or hero, whatever its parts.
struct Party {
    std::string name;  // empty for anything else
    int side = -1;
    bool is_one = false;  // for grammar

    bool operator==(const Party&) const = default;
};

// `men` is 0 for harm that fells nobody. It may be by nobody.
struct Toll {
    Party by;
    Party of;
    double men = 0;
};

// Some of a unit have broken, rallied or been destroyed.
struct Upheaval {
    Party unit;
    Status status = Status::routed;
    double men = 0;         // who thereby leave the fight, or come back to it
    bool is_whole = false;  // the last to go, or the first to come back
};

struct Event {
    bool is_of_consequence() const { return !tolls.empty() || !upheavals.empty(); }

    int round = 0;
    double seconds = 0;
    std::string step;
    std::string actor;
    std::string target;
    std::string text;
    std::vector<Roll> rolls;
    std::vector<std::pair<std::string, double>> modifiers;
    std::vector<Shown> inputs;
    std::vector<Shown> values;
    Names log;  // a plugin's own lines
    Party actor_unit;
    Party target_unit;
    std::vector<Toll> tolls;
    std::vector<Upheaval> upheavals;
    const Origin* rule = nullptr;  // lives as long as the scenario
    bool actor_is_many = false;
    bool is_bookkeeping = false;  // a step that only sets attributes, and does not say why
};

struct Choice {
    double order = 0;
    int target = 0;
    int destination = 0;

    bool operator==(const Choice&) const = default;
};

// Whoever runs a battle at the table.
class Commander {
public:
    virtual ~Commander() = default;

    virtual void step_begins(const Step& step, bool is_of_morale) = 0;
    virtual bool commands(int actor) = 0;
    // Listing every order takes time, and one that stands needs no list.
    virtual bool wants_offers(int actor, const Choice& suggestion, bool is_a_question) = 0;
    // Nothing leaves it to the doctrine.
    virtual std::optional<Choice> choose(int actor, const std::vector<Choice>& offers,
                                         const Choice& suggestion) = 0;
    // The order chosen is not possible. Unless this throws, he is asked again.
    virtual void refuses(const std::string& reason) = 0;
};

class Narrator {
public:
    explicit Narrator(OpenChance& chance, Commander* commander = nullptr)
        : chance_(chance), commander_(commander) {}

    struct Scene {
        const Board& board;
        const Values& values;
        int actor = 0;
        int target = 0;
    };

    void take(const Cue& cue, const Scene& scene, double a, double b, double c);
    void tell(const Board& board, std::string step, int row, std::string text);
    void tell(const Board& board, Happening what, int row);
    // Takes note of how things stand, so as to tell what changes.
    void look_at(const Board& board);
    void note_harm(const Board& board, int by, int row, double men);
    bool consults(int actor, Consultation about);
    std::optional<Choice> ask(int actor);
    void refuse(const std::string& reason) { commander_->refuses(reason); }

    std::vector<Event>& events() { return events_; }
    // The step under way, as far as it has got.
    const Event& draft() const { return draft_; }
    Names& log() { return draft_.log; }

    // Whose the next roll is, and its name, if a plugin has said.
    std::optional<std::pair<int, std::string>> next_roll;

private:
    void finish(const Cue& cue, const Scene& scene);
    void add(Event event, const Board& board);
    void note_status(const Board& board, int row, bool may_have_rallied);
    void add_modifier(const std::string& name, double amount);
    std::string roll_text(int which) const;

    OpenChance& chance_;
    Commander* commander_;
    std::vector<Event> events_;
    Event draft_;
    std::vector<Toll> tolls_;  // since the last event
    std::vector<Upheaval> upheavals_;
    std::vector<Status> seen_;  // by row
    double latest_roll_ = 0;
    std::vector<Choice> offers_;
    Choice suggestion_;
};

}  // namespace muster
