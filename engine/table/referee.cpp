#include "table/referee.hpp"

#include "compile/statements.hpp"
#include "machine/rank.hpp"
#include "machine/settling.hpp"
#include "table/wording.hpp"

#include <algorithm>

namespace muster {
namespace {

class Hand {
public:
    Hand(const Edit& edit, const Program& program, Board& board, Values& values)
        : rows_(edit.rows), whom_(edit.whom), program_(program), board_(board), values_(values) {}

    std::string operator()(const gm::Modify& modifier) {
        const auto& [group, amount, name, lasts] = modifier;
        for (const int row : rows_) {
            intervene(board_, {Change::Kind::effect, row, group, 1.0 * values_.word(name), amount});
        }
        const std::string& applies_to = scenario_.rules.modifiers[group].name;
        return amount == 0
                   ? fmt::format("lifts {} from the {} of {}", name, applies_to, whom_)
                   : fmt::format("gives {} {} on {} for {}{}", whom_, signed_text(amount),
                                 applies_to, name,
                                 !lasts ? ""
                                        : ", to last " + (lasts->in_seconds
                                                              ? format_duration(lasts->amount)
                                                              : counted(lasts->amount, "round")));
    }

    std::string operator()(const gm::Assign& assignment) {
        const Attribute& attribute = scenario_.rules.attributes[assignment.attribute];
        const int slot = scenario_.first_attribute + assignment.attribute;
        const Node* stated = std::get_if<Node>(&assignment.value);
        const double value = stated != nullptr ? read_stated_value(*stated, attribute, values_)
                                               : std::get<double>(assignment.value);
        if (attribute.type == Type::integer && value != std::round(value)) {
            throw Fault("{} is a whole number, and cannot take {}", attribute.name,
                        format_number(value));
        }
        for (const int row : rows_) {
            if (!has(row, attribute.owner)) {
                throw Fault("{} belongs to a {}, and {} has none", attribute.name,
                            owner_names()[static_cast<int>(attribute.owner)], whom_);
            }
            intervene(board_, {assignment.kind, row, slot, value});
        }
        return fmt::format("sets the {} of {} to {}{}", attribute.name, whom_,
                           scenario_.text(values_, attribute.type, board_.get(rows_[0], slot)),
                           program_.reads[slot] || scenario_.plugins_read[slot]
                               ? ""
                               : ", but no rule reads that once this battle has begun");
    }

    std::string operator()(const gm::Damage& damage) {
        const auto [men, dead] = damage;
        require_whole({men, dead});
        require(men, slot::standing, "standing");
        double dying = dead;
        share(men, slot::standing, [&](int row, double own) {
            intervene(board_, {Change::Kind::casualties, row, 0, own, std::min(own, dying)});
            dying -= std::min(own, dying);
        });
        return fmt::format("takes {} of {} out of the fight, {} of them dead", men_text(men), whom_,
                           dead == 0 ? "none" : men_text(dead));
    }

    std::string operator()(const gm::Heal& heal) {
        const double men = heal.men;
        require_whole({men});
        require(men, slot::wounded, "wounded");
        share(men, slot::wounded, [&](int row, double own) {
            const bool was_emptied = board_.get(row, slot::standing) == 0;
            intervene(board_, {Change::Kind::restore, row, 0, own});
            if (was_emptied) {
                intervene(board_, {Change::Kind::status, row, static_cast<int>(Status::waiting)});
            }
        });
        return fmt::format("returns {} of {} to the ranks", men_text(men), whom_);
    }

    std::string operator()(const gm::Put& put) {
        const Point to = put.at;
        const Point shift = to - board_.position(board_.row_in(rows_[0], slot::ensign));
        for (const int row : rows_) {
            if (board_.row_in(row, slot::ensign) != row) {
                continue;
            }
            const Point at = board_.position(row) + shift;
            if (board_.is(row, slot::with)) {
                intervene(board_, {Change::Kind::join, row, row::nobody});
            }
            intervene(board_, {Change::Kind::set, row, slot::inside, 0});
            intervene(board_,
                      {Change::Kind::place, row, 0, std::clamp(at.x, 0.0, scenario_.field.x),
                       std::clamp(at.y, 0.0, scenario_.field.y)});
        }
        return fmt::format("moves {} to {}, {}", whom_, format_number(to.x), format_number(to.y));
    }

    std::string operator()(const gm::Switch& turn) {
        std::erase_if(rows_, [&](int row) { return board_.status(row) != turn.from; });
        if (rows_.empty()) {
            throw Fault("no part of {} is {}", whom_, name_of(turn.from));
        }
        for (const int row : rows_) {
            intervene(board_, {Change::Kind::status, row, static_cast<int>(turn.to)});
        }
        return fmt::format("{} {}", turn.verb, whom_);
    }

    std::string operator()(const gm::Conclude& end) {
        // Blows that have been struck together still land.
        take_back(board_);
        commit(board_);
        settle(board_);
        board_.conclude({end.winner < 0 ? End::limit : End::defeat, end.winner});
        const auto& sides = scenario_.battle.sides;
        return end.by_surrender ? "accepts the surrender of " + sides[1 - end.winner].name
               : end.winner < 0 ? "ends the battle as a draw"
                                : "ends the battle in favour of " + sides[end.winner].name;
    }

private:
    // Only rules that roll no dice, or that have left fractions already, count parts of men.
    void require_whole(std::initializer_list<double> men) const {
        const auto is_a_fraction = [](double number) { return number != std::round(number); };
        const bool rolls = std::ranges::any_of(program_.code, [](const Instruction& in) {
            return (in.op >= Op::roll && in.op <= Op::draw) || in.op == Op::plugin;
        });
        const bool has_fractions = std::ranges::any_of(rows_, [&](int row) {
            return is_a_fraction(board_.get(row, slot::standing)) ||
                   is_a_fraction(board_.get(row, slot::wounded));
        });
        if (std::ranges::any_of(men, is_a_fraction) && rolls && !has_fractions) {
            throw Fault("these rules count whole men");
        }
    }

    bool has(int row, Owner owner) const {
        return owner == Owner::unit    ? scenario_.unit_rows().holds(row)
               : owner == Owner::hero  ? board_.is(row, slot::hero)
               : owner == Owner::place ? scenario_.place_rows.holds(row)
               : owner == Owner::side  ? row >= row::first_side && row < row::first_unit
                                       : row == row::battle;
    }

    void require(double men, int slot, std::string_view which) const {
        double there_are = 0;
        for (const int row : rows_) {
            there_are += board_.get(row, slot);
        }
        if (men > there_are + 1e-9) {
            Names tallies;
            for (const Attribute& attribute : scenario_.rules.attributes) {
                if (attribute.harm && scenario_.rows[rows_[0]].singular) {
                    tallies.push_back(attribute.name);
                }
            }
            throw Fault("only {} of {} {} {}{}", men_text(there_are), whom_,
                        there_are == 1 ? "is" : "are", which,
                        tallies.empty()
                            ? ""
                            : fmt::format("; this counts men, and \"gm add\" changes {}",
                                          list_in_words(tallies, "or")));
        }
    }

    // From the first part on.
    void share(double men, int slot, const std::function<void(int, double)>& give) {
        for (const int row : rows_) {
            if (const double own = std::min(men, board_.get(row, slot)); own > 0) {
                give(row, own);
                men -= own;
            }
        }
    }

    std::vector<int> rows_;
    const std::string& whom_;
    const Program& program_;
    Board& board_;
    Values& values_;
    const Scenario& scenario_ = board_.scenario();
};

}  // namespace

std::string apply_edit(const Edit& edit, const Program& program, Board& board, Values& values) {
    return "The referee " + std::visit(Hand(edit, program, board, values), edit.what) + ".";
}

}  // namespace muster
