#include "check/placed.hpp"

#include "dice/generator.hpp"

#include <algorithm>

namespace muster {
namespace {

// Everything is laid out in steps from the middle of a square field, and so turns exactly.
constexpr int steps_to_the_edge = 30;
constexpr double least_step = 10;
constexpr double steps_in_a_square = 5;
constexpr int placed_rounds = 40;

// A renamed thing has this, and then its name in a cipher that reverses the alphabet.
constexpr std::string_view alias_mark = "The ";

std::string enciphered(std::string name) {
    for (char& letter : name) {
        for (const auto& [first, last] : {std::pair('a', 'z'), {'A', 'Z'}, {'0', '9'}}) {
            if (letter >= first && letter <= last) {
                letter = static_cast<char>(first + last - letter);
            }
        }
    }
    return name;
}

// The dice fall the same way under every disguise, which changes only how things are written.
class Surveyor {
public:
    Surveyor(std::uint64_t seed, const Vocabulary& vocabulary, double square, Disguise disguise)
        : dice_(seed, 1),
          shuffler_(seed, 2),
          vocabulary_(vocabulary),
          step_(square > 0 ? square / steps_in_a_square : least_step),
          disguise_(disguise) {}

    std::string battle() {
        lay_barrier();
        for (int count = between(0, 3); count > 0; --count) {
            const Point corner = spot(-15, 10, -15, 10);
            const std::string kind = pick({"water", "cliff", "forest", "river", "hill", "rough"});
            add_terrain(kind, corner, corner + spot(1, 10, 1, 10));
        }
        std::array<std::string, 2> wins;
        if (one_in(3)) {
            for (const char* place : {"Mill", "Shrine"}) {
                objectives_.push_back(
                    fmt::format("{{name: {}, at: {}}}", name(place), at(spot(-10, 10, -15, -5))));
            }
            wins = {fmt::format(", wins: {{hold: {}, until: 30}}", name("Mill")),
                    fmt::format(", wins: {{take: {}}}", name("Mill"))};
        }
        Names sides{army("Blue", -1, wins[0])};
        sides.insert(disguise_.shuffled ? sides.begin() : sides.end(), army("Red", 1, wins[1]));
        const std::string terrain = list(terrain_);
        return fmt::format(
            "{{limit: {0}, field: {{size: [{1}, {1}], terrain: {2}, objectives: {3}}}, sides: "
            "[{4}]}}",
            placed_rounds, 2 * steps_to_the_edge * step_, terrain, list(objectives_),
            join(sides, ", "));
    }

private:
    bool one_in(int sides) { return dice_.face(sides) == 1; }
    int between(int low, int high) { return low + dice_.face(high - low + 1) - 1; }
    std::string pick(const Names& words) {
        return words[dice_.face(static_cast<int>(words.size())) - 1];
    }
    Point spot(int west, int east, int south, int north) {
        return {1.0 * between(west, east), 1.0 * between(south, north)};
    }

    std::string name(const std::string& own) const {
        return disguise_.renamed ? std::string(alias_mark) + enciphered(own) : own;
    }
    Point metres(Point steps) const {
        return (disguise_.moved(steps) + Point{steps_to_the_edge, steps_to_the_edge}) * step_;
    }
    std::string at(Point steps) const {
        return fmt::format("[{}, {}]", metres(steps).x, metres(steps).y);
    }
    const char* compass(Point facing) const {
        const Point turned = disguise_.moved(facing);
        return turned.y > 0 ? "north" : turned.y < 0 ? "south" : turned.x > 0 ? "east" : "west";
    }

    // Sattolo's shuffle leaves nothing where it was.
    std::string list(Names items) {
        for (auto left = static_cast<int>(items.size()) - 1; left > 0 && disguise_.shuffled;
             --left) {
            std::swap(items[left], items[shuffler_.face(left) - 1]);
        }
        return "[" + join(items, ", ") + "]";
    }

    void add_terrain(const std::string& kind, Point corner, Point opposite) {
        const Point a = metres(corner);
        const Point b = metres(opposite);
        terrain_.push_back(fmt::format("{{name: {}, kind: {}, area: [{}, {}, {}, {}]{}}}",
                                       name(fmt::format("Ground {}", terrain_.size() + 1)), kind,
                                       std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x),
                                       std::abs(a.y - b.y), kind == "hill" ? ", grade: 20" : ""));
    }

    // Right across the field, but for one gap, which a wall or a gate may close.
    void lay_barrier() {
        if (one_in(2)) {
            return;
        }
        const Point gap = spot(-8, 4, 0, 0);
        const double width = between(1, 5);
        const double depth = between(1, 4);
        add_terrain(pick({"water", "cliff"}), {-steps_to_the_edge, -depth}, gap);
        add_terrain("water", gap + Point{width, 0}, {steps_to_the_edge, -depth});
        if (one_in(2)) {
            bar_ =
                fmt::format("{{name: {}, structure: {}, count: 20, front: {}, at: {}, facing: {}}}",
                            name("Bar"), pick({"wall", "gate"}), width * step_,
                            at(gap + Point{width / 2, 0}), compass({0, 1}));
        }
    }

    std::string position(int half) {
        const Point own = spot(-10, 10, 2, 12);
        const Point forward{0, -1.0 * half};
        const std::array facings{forward, forward, forward.right(), Point() - forward};
        const int facing = between(0, 5);
        return "at: " + at({own.x, own.y * half}) +
               (facing < std::ssize(facings) ? std::string(", facing: ") + compass(facings[facing])
                                             : "");
    }

    std::string orders() {
        const std::string order = pick({"hold", "flank", "charge", "withdraw", "move"});
        const std::string to = at(spot(-20, 20, -20, 20));
        return fmt::format("orders: [{{do: {}{}, when: battle.round < 12}}]", order,
                           order == "move" ? ", to: " + to : "");
    }

    void add_unit(Names& units, const std::string& own, int half, bool may_be_late) {
        Names keys{"name: " + name(own), position(half)};
        const bool is_structure = one_in(5);
        if (is_structure) {
            const Names words = vocabulary_.kind("structure").main_words();
            keys.push_back("count: 20, structure: " + pick({words.begin() + 1, words.end()}));
        } else {
            keys.push_back("count: " + pick({"5", "20", "20", "40", "60", "100", "160"}));
            keys.push_back(
                pick({"weapon: sword", "weapon: spear", "weapon: axe", "armor: mail",
                      "shield: true", "missile: shortbow", "mount: horse", "mount: horse"}));
        }
        if (!is_structure && one_in(12)) {
            keys.emplace_back("traits: [flying]");
        }
        if (!is_structure && may_be_late && one_in(5)) {
            keys.push_back(one_in(3) ? "hidden: true" : fmt::format("arrives: {}", between(2, 5)));
        }
        if (one_in(5)) {
            keys.push_back(orders());
        }
        units.push_back("{" + join(keys, ", ") + "}");
        if (is_structure && one_in(2)) {
            units.push_back(fmt::format("{{name: {}, count: 30, inside: {}}}",
                                        name(own + " guards"), name(own)));
        }
    }

    // `half` is -1 in the south and 1 in the north.
    std::string army(const std::string& side, int half, const std::string& wins) {
        Names units;
        if (half < 0 && !bar_.empty()) {
            units.push_back(bar_);
        }
        for (int index = 1, count = between(2, 4); index <= count; ++index) {
            add_unit(units, fmt::format("{} {}", side, index), half, index > 1);
        }
        Names heroes;
        for (int index = 1, count = between(0, 2); index <= count; ++index) {
            const std::string unit = name(fmt::format("{} {}", side, index));
            const std::string post = pick({"leads: " + unit, "with: " + unit, position(half)});
            heroes.push_back(fmt::format("{{name: {}, level: {}, {}}}",
                                         name(fmt::format("{} hero {}", side, index)),
                                         between(2, 10), post));
        }
        const std::string listed = list(units);
        return fmt::format("{{name: {}, units: {}, heroes: {}{}}}", name(side), listed,
                           list(heroes), wins);
    }

    Generator dice_;
    Generator shuffler_;
    const Vocabulary& vocabulary_;
    double step_;
    Disguise disguise_;
    Names terrain_;
    Names objectives_;
    std::string bar_;
};

}  // namespace

Point Disguise::moved(Point point) const {
    point.x = mirrored ? 0 - point.x : point.x;
    for (int turn = 0; turn < turns; ++turn) {
        point = point.right();
    }
    return point;
}

std::string placed_battle(std::uint64_t seed, const Vocabulary& vocabulary, double square,
                          const Disguise& disguise) {
    return Surveyor(seed, vocabulary, square, disguise).battle();
}

std::string undisguised_name(const std::string& name) {
    return name.starts_with(alias_mark) ? enciphered(name.substr(alias_mark.size())) : name;
}

}  // namespace muster
