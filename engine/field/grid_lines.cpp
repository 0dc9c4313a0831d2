// Drawing up on a grid the units that a battle does not place.
#include "field/grid_field.hpp"

#include <deque>

namespace muster::grid {
namespace {

// By seniority, with the foot before the horse.
struct Army {
    std::vector<int> line;
    std::vector<int> shooters;
    std::vector<int> reserves;
};

class Lines {
public:
    explicit Lines(Scenario& scenario)
        : scenario_(scenario), cells_(scenario, scenario.initial), grid_(scenario) {}

    void run() {
        const std::array armies{army_of(0), army_of(1)};
        const std::array widths{width_of(armies[0].line), width_of(armies[1].line)};
        const int longer = widths[0] == widths[1] ? grid_.senior_side() : widths[1] > widths[0];
        const Area& board = grid_.board();
        // The senior side has any row that is left over behind it.
        const int south = (board.rows() - grid_.gap() - 1 - grid_.senior_side()) / 2;
        const std::pair ground = centred({0, board.columns()}, widths[longer], longer);
        for (int side = 0; side < 2; ++side) {
            const int back = side == 0 ? -1 : 1;
            int row = side == 0 ? south : south + grid_.gap() + 1;
            row += back * form(armies[side].line, ground, row, side);
            form(armies[side].shooters, centred(ground, widths[side], side), row, side);
            form(armies[side].reserves, ground, side == 0 ? 0 : board.high.row, side);
        }
    }

private:
    // The first column, and how many.
    using Columns = std::pair<int, int>;

    // Shooters stand behind the foot if they can reach over a square.
    Army army_of(int side) const {
        const Battle& battle = scenario_.battle;
        Army army;
        std::vector<int> horse;
        for (int row = scenario_.next_in_seniority[row::first_side + side]; row != row::nobody;
             row = scenario_.next_in_seniority[row]) {
            const Troop& troop = battle.troops[scenario_.rows[row].troop];
            if (!troop.at && troop.with < 0 && troop.inside < 0 &&
                cells_.status(row) != Status::spare) {
                (troop.arrives                                                   ? army.reserves
                 : battle.described(troop, "mount", "speed") > 0                 ? horse
                 : battle.described(troop, "missile", "range") >= grid_.metres() ? army.shooters
                                                                                 : army.line)
                    .push_back(row);
            }
        }
        if (std::ranges::all_of(army.line, [&](int row) { return cells_.is(row, slot::hero); })) {
            army.line.insert(army.line.begin(), army.shooters.begin(), army.shooters.end());
            army.shooters.clear();
        }
        army.line.insert(army.line.end(), horse.begin(), horse.end());
        return army;
    }

    int squares_of(int row) const {
        return scenario_.footprint(row).is_fixed
                   ? std::max(1, static_cast<int>(
                                     std::lround(cells_.get(row, slot::front) / grid_.metres())))
                   : 1;
    }

    int width_of(std::span<const int> rows) const {
        int width = 0;
        for (const int row : rows) {
            width += squares_of(row);
        }
        return std::min(width, grid_.board().columns());
    }

    bool has_hand_to_the_east(int side) const {
        return (side == 0) == (cells_.get(row::first_side + side, slot::hand) > 0);
    }

    // An odd square over is left to the side's hand.
    Columns centred(Columns ground, int width, int side) const {
        const int spare = ground.second - width;
        const int first = ground.first + ((spare + (has_hand_to_the_east(side) ? 0 : 1)) >> 1);
        return {std::clamp(first, 0, grid_.board().columns() - width), width};
    }

    // The first in the middle, and the others on alternate hands. What does not fit across the
    // field forms further lines. Returns their number.
    int form(std::span<const int> rows, Columns ground, int row, int side) {
        int lines = 0;
        for (; !rows.empty(); ++lines) {
            std::deque<int> line;
            int width = 0;
            for (; !rows.empty() && width < grid_.board().columns(); rows = rows.subspan(1)) {
                const bool goes_east = (line.size() % 2 == 1) == has_hand_to_the_east(side);
                line.insert(goes_east ? line.end() : line.begin(), rows[0]);
                width += squares_of(rows[0]);
            }
            int column = centred(ground, std::min(width, grid_.board().columns()), side).first;
            const int own =
                std::clamp(row + (side == 0 ? -lines : lines), 0, grid_.board().high.row);
            for (const int part : line) {
                Box box = cells_.box(part);
                box.at = (grid_.centre({column, own}) +
                          grid_.centre({column + squares_of(part) - 1, own})) *
                         0.5;
                cells_.put(part, box);
                column += squares_of(part);
            }
        }
        return lines;
    }

    Scenario& scenario_;
    Cells cells_;
    Grid grid_;
};

}  // namespace

void draw_up_lines(Scenario& scenario) {
    Lines(scenario).run();
}

}  // namespace muster::grid
