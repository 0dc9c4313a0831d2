#include "report/map_canvas.hpp"

namespace muster {
namespace {

constexpr int most_columns = 76;
constexpr int most_lines = 30;
constexpr int margin_columns = 4;
constexpr int margin_lines = 2;
constexpr int least_columns = 60;
constexpr int least_lines = 10;

// The metres to a character: a round figure, no less than `rough`.
double round_grain(double rough, double square) {
    if (square > 0) {
        const double halves = std::max(rough, 1.0) * 2 / square;
        return (halves > 1 ? ceil_leniently(halves) : std::exp2(std::ceil(std::log2(halves)))) *
               square / 2;
    }
    const double power = std::pow(10, std::floor(std::log10(std::max(1.0, rough))));
    for (const double step : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0}) {
        if (step * power >= rough) {
            return step * power;
        }
    }
    return 10 * power;
}

// The first character along one axis, and how many there are.
std::pair<double, int> characters_over(Span wanted, double field, double grain, int margin,
                                       int least) {
    const double whole = std::max(1.0, ceil_leniently(field / grain));
    const double count =
        std::min(whole, std::max<double>(least, std::ceil(wanted.length() / grain) + 2 * margin));
    const double first = std::round(wanted.middle() / grain - count / 2);
    return {std::clamp(first, 0.0, whole - count), static_cast<int>(count)};
}

}  // namespace

Canvas::Canvas(Bounds wanted, Point field, double square) {
    const Point size = wanted.high - wanted.low;
    const double metres = round_grain(std::max(size.x / (most_columns - 2 * margin_columns),
                                               size.y / (most_lines - 2 * margin_lines) / 2),
                                      square);
    grain_ = {metres, 2 * metres};
    std::tie(south_west_.x, columns_) = characters_over({wanted.low.x, wanted.high.x}, field.x,
                                                        grain_.x, margin_columns, least_columns);
    std::tie(south_west_.y, lines_) = characters_over({wanted.low.y, wanted.high.y}, field.y,
                                                      grain_.y, margin_lines, least_lines);
    south_west_ = {south_west_.x * grain_.x, south_west_.y * grain_.y};
    taken_.resize(static_cast<std::size_t>(columns_) * lines_);
    signs_.resize(taken_.size(), {" ", Tone::faint});
}

bool Canvas::shows(const Box& box) const {
    return box.bounds().meets({south_west_, north_east()});
}

Canvas::Spot Canvas::spot_of(Point point) const {
    // The far edge belongs to the last character.
    const auto along = [](double characters, int count) {
        return characters == count
                   ? count - 1
                   : static_cast<int>(std::floor(std::clamp(characters, -1.0, count + 0.0)));
    };
    return {along((point.x - south_west_.x) / grain_.x, columns_),
            along((point.y - south_west_.y) / grain_.y, lines_)};
}

Point Canvas::centre_of(Spot spot) const {
    return south_west_ + Point{(spot.column + 0.5) * grain_.x, (spot.line + 0.5) * grain_.y};
}

std::vector<Canvas::Spot> Canvas::under(Box box) const {
    const auto one_step = [&](Point way) {
        return std::max(std::abs(way.x) * grain_.x, std::abs(way.y) * grain_.y);
    };
    box.front = std::max(box.front, one_step(box.facing.right()));
    box.depth = std::max(box.depth, one_step(box.facing));
    const Spot low = spot_of(box.bounds().low);
    const Spot high = spot_of(box.bounds().high);
    std::vector<Spot> spots;
    for (int line = low.line; line <= high.line; ++line) {
        for (int column = low.column; column <= high.column; ++column) {
            // Nudged, so that an edge through the middle of a character gives it to one side.
            const Point offset = centre_of({column, line}) + Point{1e-3, 2e-3} - box.centre();
            if (holds({column, line}) && std::abs(offset.dot(box.facing)) <= box.depth / 2 &&
                std::abs(offset.dot(box.facing.right())) <= box.front / 2) {
                spots.push_back({column, line});
            }
        }
    }
    return spots;
}

void Canvas::paint(Spot spot, Cell sign) {
    if (holds(spot)) {
        signs_[index_of(spot)] = std::move(sign);
    }
}

void Canvas::take(Spot spot, Cell sign) {
    if (holds(spot)) {
        signs_[index_of(spot)] = std::move(sign);
        taken_[index_of(spot)] = true;
    }
}

Drawing Canvas::finish() const {
    Drawing drawing;
    for (int line = lines_ - 1; line >= 0; --line) {
        auto& runs = drawing.lines.emplace_back(std::vector<Cell>{{" │", Tone::faint}});
        for (int column = 0; column < columns_; ++column) {
            const Cell& sign = signs_[index_of({column, line})];
            if (runs.back().tone == sign.tone) {
                runs.back().text += sign.text;
            } else {
                runs.push_back(sign);
            }
        }
    }
    drawing.lines.push_back(
        {{fmt::format(" └─────────┘ {} m; x {} to {}, y {} to {}", format_number(10 * grain_.x),
                      format_number(south_west_.x), format_number(north_east().x),
                      format_number(south_west_.y), format_number(north_east().y)),
          Tone::faint}});
    return drawing;
}

}  // namespace muster
