// A source of chance that gives every answer in turn. Run the same rules again for as long as
// `advance` is true, and each run takes another path.
#pragma once

#include "dice/chance.hpp"

#include <map>

namespace muster {

class Enumeration final : public Chance {
public:
    // Paths less likely than `negligible` are not followed.
    explicit Enumeration(double negligible) : negligible_(negligible) {}

    void neglect(double negligible) { negligible_ = negligible; }

    // The chance of the path just run.
    double chance() const { return depth_ == 0 ? 1 : forks_[depth_ - 1].chance(); }
    bool has_forked() const { return depth_ > 0; }
    std::size_t answers_given() const { return depth_; }
    bool advance();
    // The next path shares so many answers with the last, which a caller may skip.
    std::size_t answers_shared() const { return open_ - 1; }
    void skip(std::size_t answers) { depth_ = answers; }
    // Forgets the paths not yet taken.
    void abandon() { open_ = depth_ = 0; }

    double total(Throw roll) override;
    int band(Throw roll, std::span<const double> thresholds) override;
    std::int64_t successes(Throw roll, std::int64_t tries, double at_least) override;
    std::vector<std::int64_t> grades(Throw roll, std::int64_t tries,
                                     std::span<const double> thresholds) override;
    int draw(std::span<const std::int32_t> weights) override;
    bool order(std::span<const Throw> rolls, std::span<double> places) override;

private:
    struct Fork {
        std::vector<Outcome> answers;  // with the chance of the whole path to each
        std::size_t taken = 0;

        double chance() const { return answers[taken].chance; }
    };

    struct Ranking {
        std::vector<double> places;
        double chance = 0;
    };

    // `list` is called only on the first visit, and adds each answer with its own chance.
    template <class List>
    double answer(const List& list);
    std::int64_t some_of(std::int64_t tries, double chance);
    const std::vector<Ranking>& rankings(std::span<const Throw> rolls);

    double negligible_;
    std::vector<Fork> forks_;
    std::size_t open_ = 0;  // forks on the current path
    std::size_t depth_ = 0;
    std::map<std::vector<std::pair<const Dice*, double>>, std::vector<Ranking>> rankings_;
};

}  // namespace muster
