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

struct Event {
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

    virtual void step_begins() = 0;
    virtual bool commands(int actor) = 0;
    // Nothing leaves it to the doctrine.
    virtual std::optional<Choice> choose(int actor, const std::vector<Choice>& offers,
                                         const Choice& suggestion) = 0;
    // The order chosen is not possible. This must throw.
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
    bool consults(int actor) const { return commander_ != nullptr && commander_->commands(actor); }
    std::optional<Choice> ask(int actor);
    void refuse(const std::string& reason) { commander_->refuses(reason); }

    std::vector<Event>& events() { return events_; }
    // The step under way, as far as it has got.
    const Event& draft() const { return draft_; }
    Names& log() { return draft_.log; }

private:
    void finish(const Cue& cue, const Scene& scene);
    void add(Event event, const Board& board);
    void add_modifier(const std::string& name, double amount);
    std::string roll_text(int which) const;

    OpenChance& chance_;
    Commander* commander_;
    std::vector<Event> events_;
    Event draft_;
    double latest_roll_ = 0;
    std::vector<Choice> offers_;
    Choice suggestion_;
};

}  // namespace muster
