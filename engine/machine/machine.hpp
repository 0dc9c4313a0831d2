// Runs a program against a board. One machine serves one thread.
#pragma once

#include "machine/host.hpp"
#include "machine/narrator.hpp"
#include "machine/search.hpp"
#include "machine/tracer.hpp"

namespace muster {

constexpr Moment default_limit{1000, false};

class Machine {
public:
    // A narrated program needs a narrator.
    Machine(const Scenario& scenario, const Program& program, Chance& chance,
            Narrator* narrator = nullptr);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine() = default;

    enum class Stop { step, pause, checkpoint, round_end, finished };

    void set_limit(Moment limit) { limit_ = limit; }
    void set_chance(Chance& chance) { chance_ = call_.chance = &chance; }
    // A traced program needs one.
    void set_tracer(Tracer& tracer) { tracer_ = &tracer; }
    // Asks for the order of ranks as one question, and not for each total.
    void rank_narrowly() { ranks_narrowly_ = true; }
    // Nobody will look at the field once the battle is over.
    void only_tally() { only_tallies_ = true; }

    // Reports each harm done, with the enemy whose step did it, or else the last who harmed that
    // row, or nobody. The program must not be optimised.
    void watch_harm(std::function<void(int by, int row, double men)> watcher);

    // Back to the outset, and the start of the program's main routine.
    void reset();
    // To the start of a round, from a state that was kept there.
    void resume_from(const State& state);
    Stop advance() { return run<false>(); }
    void finish() {
        while (advance() != Stop::finished) {
        }
    }
    // Runs a routine to its end on the board as it is.
    double evaluate(Routine routine, int actor = row::battle, int target = row::nobody);
    // The locals that a routine takes as arguments.
    double& local(int index) { return locals_[index]; }

    Board& board() { return board_; }
    const Board& board() const { return board_; }
    Values& values() { return values_; }
    const Values& values() const { return values_; }
    double result() const { return result_; }
    int actor() const { return static_cast<int>(temps_[actor_row.index]); }
    int target() const { return static_cast<int>(temps_[target_row.index]); }
    // The step that is asking for a roll or an order.
    const Site& site() const { return program_.sites[program_.site_of[asking_at_]]; }
    // Whether that roll is for the order of turns.
    bool is_ranking() const {
        const Op op = program_.code[asking_at_].op;
        return op == Op::enlist || op == Op::order_turns;
    }
    // Those among whom it settles a tie, if it does.
    std::span<const Turn> tied_turns() const { return turns_.tied; }

private:
    friend class Frames;
    friend class Reference;
    friend class Snapshots;

    struct Memo {
        int kind = -1;
        std::array<double, 4> inputs{};
        double output = 0;
    };

    double& at(Operand operand) { return banks_[static_cast<int>(operand.bank)][operand.index]; }
    int row_at(Operand operand) { return static_cast<int>(at(operand)); }
    void bind(Bank bank, int row) {
        temps_[static_cast<int>(bank) - static_cast<int>(Bank::actor)] = row;
        banks_[static_cast<int>(bank)] = board_.cells_of(row);
    }
    std::array<int, 3> roles() { return {actor(), target(), row_at(it_row)}; }
    void bind(const std::array<int, 3>& roles) {
        bind(Bank::actor, roles[0]);
        bind(Bank::target, roles[1]);
        bind(Bank::it, roles[2]);
    }
    template <bool OneStep>
    Stop run();
    void start(Routine routine, int actor, int target);
    void run_aside(Routine routine, int actor, int target);
    [[noreturn]] void report(const Fault& fault, int at) const;

    // What is too long or too rare for the main loop. Each returns true to jump.
    bool run_lookup(const Instruction& in);
    bool run_rare(const Instruction& in);
    double run_dice(const Instruction& in);
    bool missing(const Instruction& in, const std::function<std::string()>& what) const;
    template <class Work>
    double remembered(int kind, std::span<const double> inputs, const Work& work);
    double call_pure(const Instruction& in);
    double roll(double dice, double bonus);
    bool reaches(double dice, double bonus, double threshold);
    Throw one_die_of(double dice, std::size_t group);
    double count_successes(double dice, std::optional<double> count, double at_least);
    void count_grades(const Instruction& in);
    int draw_card(int deck);
    double effects_on_actor(int group) const;
    void enlist(double dice, double bonus);
    void enlist_fighting(Group group);
    bool next_turn();
    bool settle_and_judge(bool judges);

    const Scenario& scenario_;
    const Program& program_;
    const Named<BuiltinStage>& stages_ = builtin_stages();
    Chance* chance_;
    Narrator* narrator_;
    Tracer* tracer_ = nullptr;
    Values values_;
    Board board_;
    Search search_;
    Moment limit_;
    std::vector<double> constants_;
    std::vector<double> locals_;
    std::vector<double> temps_;
    std::array<double*, bank_count> banks_{};
    Turns turns_;
    bool ranks_narrowly_ = false;
    bool only_tallies_ = false;
    bool is_plain_ = false;  // it remembers nothing
    std::vector<Memo> memos_;
    std::vector<std::int32_t> weights_;
    muster_call call_;
    int position_ = 0;
    int asking_at_ = 0;
    int passes_ = 0;
    double result_ = 0;
};

}  // namespace muster
