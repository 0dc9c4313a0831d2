#include "field/field.hpp"

#include "field/grid_field.hpp"
#include "field/open_field.hpp"

namespace muster {

std::unique_ptr<Field> Field::of(const Scenario& scenario, State& state) {
    if (scenario.rules.square > 0) {
        return std::make_unique<grid::GridField>(scenario, state);
    }
    return std::make_unique<OpenField>(scenario, state);
}

Box Cells::box(int row) const {
    if (!scenario_.unit_rows().holds(row)) {
        return {position(row)};
    }
    const Point given = facing(row);
    const bool is_a_direction = std::abs(given.dot(given) - 1) < 1e-9;
    return {position(row),
            is_a_direction ? given : direction_of(given, facing(whole(row, slot::side))),
            get(row, slot::front), get(row, slot::depth)};
}

void Cells::put(int row, const Box& box) {
    const Ground& ground = scenario_.ground;
    set(row, slot::x, box.at.x + ground.half().x);
    set(row, slot::y, box.at.y + ground.half().y);
    set(row, slot::facing_x, box.facing.x);
    set(row, slot::facing_y, box.facing.y);
    set(row, slot::front, box.front);
    set(row, slot::depth, box.depth);
    if (!ground.patches().empty()) {
        const Patch* patch = ground.patch_at(on_the_grain(box.centre()));
        set(row, slot::terrain, patch != nullptr ? patch->row : 0);
    }
}

}  // namespace muster
