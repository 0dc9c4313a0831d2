#include "toll.hpp"

#include "averages.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <utility>

namespace adnd {
namespace {

// Fewer men than this are struck down one by one.
constexpr double crowd = 200;

// A crowd is as many men as the hits left must kill, however the dice fall. So they can be rolled
// for together, and the toll has just the chances that it would have die by die.
class Slaughter {
public:
    Slaughter(const muster::Call& call, const Blows& blows, muster::Dice hit_dice, Victim first)
        : call_(call),
          blows_(blows),
          hit_dice_(hit_dice),
          hits_(static_cast<double>(blows.hits)),
          toll_{0, 0, first} {}

    Toll run() {
        if (std::min<double>(hits_, blows_.men) >= crowd) {
            damage_ = points_of(call_, blows_.damage);
            life_ = points_of(call_, hit_dice_);
            blows_.carry_over ? pile_on_damage() : strike_crowds();
        }
        while (goes_on()) {
            strike();
        }
        return toll_;
    }

private:
    bool goes_on() const { return hits_ > 0 && toll_.kills < blows_.men; }
    double men_left() const { return blows_.men - toll_.kills; }

    void strike() {
        const double blow = blows_.multiplier * at_least_one(call_.roll(blows_.damage));
        --hits_;
        toll_.points += blow;
        toll_.survivor.hurt += blow;
        bury();
    }

    void bury() {
        auto& [hit_points, hurt] = toll_.survivor;
        while (hurt > 0 && men_left() > 0) {
            if (hit_points == 0) {
                hit_points = at_least_one(call_.roll_for(blows_.of, "hit points", hit_dice_));
            }
            if (hurt < hit_points) {
                return;
            }
            ++toll_.kills;
            hurt = blows_.carry_over && men_left() > 0 ? hurt - hit_points : 0;
            hit_points = 0;
        }
    }

    // Calls `use` with each total that came up, and how often.
    template <class Use>
    void roll_many(muster::Dice dice, const Outcomes& points, double tries, const Use& use) const {
        const auto counts = call_.tally(dice, static_cast<std::int64_t>(tries));
        for (std::size_t index = 0; index < counts.size(); ++index) {
            if (counts[index] > 0) {
                use(points[index].total, static_cast<double>(counts[index]));
            }
        }
    }

    // The crowd is of unhurt men, so the one who is partly hurt goes first.
    void strike_crowds() {
        const double most_hits =
            std::ceil(life_.back().total / (blows_.multiplier * damage_.front().total));
        const auto doomed = [&] { return std::min(men_left(), std::floor(hits_ / most_hits)); };
        while (blows_.multiplier > 0 && doomed() >= crowd) {
            toll_.survivor.hit_points > 0 || toll_.survivor.hurt > 0 ? strike() : kill(doomed());
        }
    }

    void kill(double men) {
        std::map<double, double, std::greater<>> by_points_left;
        roll_many(hit_dice_, life_, men,
                  [&](double points, double many) { by_points_left[points] += many; });
        while (!by_points_left.empty()) {
            const auto [left, struck] = *by_points_left.begin();
            by_points_left.erase(by_points_left.begin());
            hits_ -= struck;
            roll_many(blows_.damage, damage_, struck, [&, left = left](double points, double many) {
                const double blow = blows_.multiplier * points;
                toll_.points += blow * many;
                if (blow < left) {
                    by_points_left[left - blow] += many;
                }
            });
        }
        toll_.kills += static_cast<int>(men);
    }

    // With no damage lost, only its sum matters, and not the order in which men take it.
    void pile_on_damage() {
        roll_many(blows_.damage, damage_, std::exchange(hits_, 0), [&](double points, double many) {
            toll_.points += blows_.multiplier * points * many;
        });
        auto& [hit_points, hurt] = toll_.survivor;
        hurt += toll_.points;
        const auto doomed = [&] {
            return std::min(men_left() - 1, std::floor((hurt - hit_points) / life_.back().total));
        };
        while (doomed() >= crowd) {
            const double men = doomed();
            roll_many(hit_dice_, life_, men,
                      [&](double points, double many) { toll_.survivor.hurt -= points * many; });
            toll_.kills += static_cast<int>(men);
        }
        bury();
    }

    const muster::Call& call_;
    const Blows& blows_;
    muster::Dice hit_dice_;
    double hits_;
    Toll toll_;
    Outcomes damage_;
    Outcomes life_;
};

}  // namespace

Toll take_toll(const muster::Call& call, const Blows& blows, muster::Dice hit_dice, Victim first) {
    return Slaughter(call, blows, hit_dice, first).run();
}

}  // namespace adnd
