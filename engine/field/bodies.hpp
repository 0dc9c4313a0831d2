// The rectangles that units make on an open field, and an index of them.
#pragma once

#include "field/field.hpp"

namespace muster {

// Equal for one row in one place, and otherwise unequal, as surely as 64 bits allow.
std::uint64_t fingerprint(const Box& box, int row);

// A unit with the parts that stand in its ranks, or a part or a hero alone. It is known by the row
// of its ensign.
struct Body {
    Box box;
    Bounds bounds;
    std::uint64_t fingerprint = 0;
    std::uint64_t jostled = 1;  // the version at which it, or an enemy beside it, last changed
    int side = 0;
    int host = 0;         // the body whose ground it shares, or its own row
    bool listed = false;  // in the fight, and so in the index
    bool solid = false;
    int columns = 1;
    int lines = 1;
    std::vector<int> places;  // line by line, with nobody in a gap; empty if it is alone

    bool is_ranked() const { return !places.empty(); }
};

class Bodies {
public:
    explicit Bodies(Cells& cells);

    void reload() { is_stale_ = true; }
    void notice(int row) { noticed_.push_back(row); }
    // Catches up with the state. Nothing below is right until it has.
    void sync() {
        if (is_stale_ || !noticed_.empty()) {
            catch_up();
        }
    }
    // Changes whenever a listed body does.
    std::uint64_t version() const { return version_; }
    // The fingerprint of all listed bodies, which is the same again whenever they are.
    std::uint64_t layout() const { return layout_; }

    const Body& operator[](int ensign) const { return bodies_[ensign]; }
    // The body that a row belongs to. A hero belongs to the unit that he stands with.
    int body_of(int row) const {
        const int unit = cells_.whole(row, slot::with);
        return cells_.whole(unit != row::nobody ? unit : row, slot::ensign);
    }
    // The ground of that body, or the point at which a place is.
    Box box_of(int row) const {
        return rows_.holds(row) ? bodies_[body_of(row)].box : cells_.box(row);
    }
    template <class Visit>
    void each_part(int body, const Visit& visit) const;
    // Each listed body that may reach into the bounds, in no order that means anything.
    template <class Visit>
    void near(const Bounds& bounds, const Visit& visit) const;
    const std::vector<int>& listed() const { return listed_; }
    bool has_walls() const { return structures_ > 0 || !ruins_.empty(); }
    // The ground that a body cannot enter, and the fallen walls that it cannot climb.
    template <class Visit>
    void each_barrier(int body, const Visit& visit) const;

    // The fighting part nearest to a point.
    int part_at(int ensign, Point point) const;
    // Moves a body, with its parts and whoever stands with or inside them.
    void put(int ensign, const Box& wanted);
    // Makes one body of these parts, which take their places from the middle of the front outward.
    void form(std::vector<int> parts, const Box& box);
    // Makes one body of them in this order, from one wing to the other and line by line.
    void close_up(const std::vector<int>& parts, const Box& box);
    // Leaves a part where it stands, on its own. The hindmost steps into its place.
    void dismiss(int part);

private:
    struct Squares {
        int west = 0;
        int south = 0;
        int east = 0;
        int north = 0;

        bool operator==(const Squares&) const = default;
    };

    void catch_up();
    void read(int row);
    void read_ranks(int ensign);
    void show(int row, const Box& box, bool listed);
    void jostle(const Body& body);
    void carry(int body);
    void set_places(int ensign, std::vector<int> places, int columns, const Box& box);
    Point offset_of(int body, int place, const Box& part) const;
    Squares squares_of(const Bounds& bounds) const;
    void index(int row, bool add);

    Cells& cells_;
    const Scenario& scenario_;
    Rows rows_;
    std::vector<Body> bodies_;
    std::vector<int> listed_;
    std::vector<int> list_index_;
    std::vector<int> noticed_;
    std::vector<int> guests_;  // every row that has been with or inside another
    std::vector<char> is_guest_;
    int structures_ = 0;
    std::vector<int> ruins_;
    bool is_stale_ = true;
    std::uint64_t version_ = 1;
    std::uint64_t layout_ = 0;

    // With more than a few bodies, each is also listed in the squares that it covers.
    static constexpr std::size_t few = 24;
    bool has_squares_ = false;
    Point square_;
    int across_ = 1;
    int along_ = 1;
    std::vector<std::vector<int>> squares_;
    std::vector<Squares> covered_;
};

template <class Visit>
void Bodies::each_part(int body, const Visit& visit) const {
    if (!bodies_[body].is_ranked()) {
        visit(body);
    }
    for (const int part : bodies_[body].places) {
        if (part != row::nobody) {
            visit(part);
        }
    }
}

template <class Visit>
void Bodies::each_barrier(int body, const Visit& visit) const {
    const Footprint& footprint = scenario_.footprint(body);
    for (const Box& barrier : scenario_.ground.barriers(footprint.floats)) {
        visit(barrier);
    }
    for (const int ruin : footprint.climbs ? std::span<const int>() : ruins_) {
        if (ruin != body) {
            visit(bodies_[ruin].box);
        }
    }
}

template <class Visit>
void Bodies::near(const Bounds& bounds, const Visit& visit) const {
    const Squares wanted =
        has_squares_ && listed_.size() > few ? squares_of(bounds) : Squares{0, 0, -1, -1};
    const int count = (wanted.east - wanted.west + 1) * (wanted.north - wanted.south + 1);
    if (count == 0 || count > std::ssize(listed_)) {
        for (const int row : listed_) {
            if (bodies_[row].bounds.meets(bounds)) {
                visit(row);
            }
        }
        return;
    }
    for (int y = wanted.south; y <= wanted.north; ++y) {
        for (int x = wanted.west; x <= wanted.east; ++x) {
            for (const int row : squares_[y * across_ + x]) {
                // A body that covers several squares answers in the first that is asked.
                if (x == std::max(wanted.west, covered_[row].west) &&
                    y == std::max(wanted.south, covered_[row].south) &&
                    bodies_[row].bounds.meets(bounds)) {
                    visit(row);
                }
            }
        }
    }
}

}  // namespace muster
