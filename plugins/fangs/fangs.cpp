// The d20 rolls of FANGS: skills, characteristics and Criticals.
#include <muster/plugin.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace {

constexpr int die_sides = 20;
constexpr double total_needed = 20;

// The lowest face that succeeds. It is never 1, since a natural 1 fails whatever the skill.
double face_needed(double skill) {
    return std::max(2.0, std::ceil(total_needed - skill));
}

void success_chance(const muster::Call& call) {
    const auto [skill] = call.inputs<double>();
    call.give(std::max(0.0, die_sides + 1 - face_needed(skill)) / die_sides);
}

class Fangs {
public:
    explicit Fangs(const muster::Loader& load)
        : d20_(load.dice(1, die_sides)), critical_range_(load.table("critical_range")) {}

    void skill_roll(const muster::Call& call) const {
        const auto [skill, modifier, can_be_critical, keep_margin] =
            call.inputs<double, double, bool, bool>();
        const double needed = face_needed(skill + modifier);
        const double critical_from =
            can_be_critical ? std::max(needed, lowest_critical_face(call, skill)) : die_sides + 1;

        const double face =
            keep_margin ? call.roll(d20_) : roll_coarsely(call, needed, critical_from);
        const bool success = face >= needed;
        const bool critical = face >= critical_from && call.reaches(d20_, face_needed(skill));
        const double margin = success && keep_margin ? face + skill + modifier - total_needed : 0;
        call.give(success, critical, margin);
    }

private:
    double lowest_critical_face(const muster::Call& call, double skill) const {
        const auto line = call.find(critical_range_, skill);
        return line ? call.cell(critical_range_, *line) : die_sides;
    }

    // The highest of the two faces that the die reaches, or 1. Exact odds then follow three
    // outcomes at most, in place of twenty.
    double roll_coarsely(const muster::Call& call, double needed, double critical_from) const {
        if (critical_from > die_sides) {
            return call.reaches(d20_, needed) ? needed : 1;
        }
        const std::array faces{1.0, needed, critical_from};
        return faces.at(call.band(d20_, std::span(faces).subspan(1)));
    }

    muster::Dice d20_;
    muster::Table critical_range_;
};

constexpr std::array routines{
    muster::stage<&Fangs::skill_roll>(
        "skill_roll",
        "Rolls d20 + skill + modifier against 20. If it can be a Critical, a high face is "
        "confirmed "
        "at once by a second roll at the bare skill. The margin over 20 is kept only on request.",
        "skill: number, modifier: number = 0, can_be_critical: bool = false, "
        "keep_margin: bool = false",
        "success: bool, critical: bool, margin: number"),
    muster::pure_function<&success_chance>("success_chance",
                                           "The chance that a roll at this skill succeeds.",
                                           "skill: number", "chance: number"),
};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Fangs>("fangs", "1.0", routines);
