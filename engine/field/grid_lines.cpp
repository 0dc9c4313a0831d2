// Drawing up on a grid the units that a battle does not place.
#include "field/grid_field.hpp"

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
        const Area& board = grid_.board();
        // The senior side has any row that is left over behind it.
        const int south = (board.rows() - grid_.gap() - 1 - grid_.senior_side()) / 2;
        for (int side = 0; side < 2; ++side) {
            const Army army = army_of(side);
            const int back = side == 0 ? -1 : 1;
            const int row = side == 0 ? south : south + grid_.gap() + 1;
            form(army.shooters, form(army.line, row, back), back);
            form(army.reserves, side == 0 ? 0 : board.high.row, -back);
        }
    }

private:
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

    // The first in the middle, and the others on alternate hands. Both armies go by the senior
    // side's hand, so that their first units are face to face. What does not fit across the field
    // forms further lines. Returns the row after the last.
    int form(std::span<const int> parts, int row, int back) {
        const Area& board = grid_.board();
        const int senior = grid_.senior_side();
        const bool runs_east =
            (senior == 0) == (cells_.get(row::first_side + senior, slot::hand) > 0);
        const auto centre = [&](int file) {
            return grid_.centre(
                board.nearest_to({runs_east ? file : board.high.column - file, row}));
        };
        for (; !parts.empty(); row += back) {
            int low = (board.columns() - squares_of(parts[0])) / 2;
            int end = low;
            for (; !parts.empty() && end - low < board.columns(); parts = parts.subspan(1)) {
                const int squares = squares_of(parts[0]);
                const bool goes_last = end == low || board.columns() - end > low;
                const int first = goes_last ? std::exchange(end, end + squares) : (low -= squares);
                Box box = cells_.box(parts[0]);
                box.at = (centre(first) + centre(first + squares - 1)) * 0.5;
                cells_.put(parts[0], box);
            }
        }
        return row;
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
