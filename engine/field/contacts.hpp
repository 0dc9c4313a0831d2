// Which bodies touch an enemy, on what face, and for what length.
#pragma once

#include "field/room.hpp"

namespace muster {

struct Contact {
    int enemy = 0;
    Aspect face = Aspect::front;
    Span span;    // to the right of that face's middle, looking out
    Span lapped;  // the same, with those who overhang the enemy and lap round him
};

// Of one box, with another that touches it along more than a corner.
std::optional<Contact> touch(const Box& own, const Box& other);

inline bool are_square(const Box& a, const Box& b) {
    const double alike = std::abs(a.facing.dot(b.facing));
    return alike < 0.01 || alike > 0.9999;
}

class Contacts {
public:
    Contacts(const Cells& cells, const Bodies& bodies, const Room& room)
        : cells_(cells), bodies_(bodies), room_(room), known_(cells.scenario().unit_rows().end) {}

    // Of a solid body with solid enemies: those in front first, and then the longer.
    const std::vector<Contact>& of(int body) {
        if (known_[body].version != bodies_[body].jostled) {
            find(body);
        }
        return known_[body].contacts;
    }
    // The same, with the laps worked out.
    const std::vector<Contact>& with_laps(int body);

private:
    struct Known {
        std::uint64_t version = 0;
        std::uint64_t version_of_laps = 0;
        std::vector<Contact> contacts;
    };

    void find(int body);
    double lap(int body, int enemy, double side, double overhang);

    const Cells& cells_;
    const Bodies& bodies_;
    const Room& room_;
    std::vector<Known> known_;
};

}  // namespace muster
