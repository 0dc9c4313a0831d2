#include "field/contacts.hpp"

#include <tuple>

namespace muster {
namespace {

constexpr double least_contact = 0.2;

Span face_of(const Box& box) {
    return {-box.front / 2, box.front / 2};
}

}  // namespace

std::optional<Contact> touch(const Box& own, const Box& other) {
    if (clearance(own, other) > touching) {
        return std::nullopt;
    }
    std::optional<Contact> longest;
    for (const Aspect face : {Aspect::front, Aspect::rear, Aspect::left, Aspect::right}) {
        const Box edge = own.turned_to(face);
        const auto taken = span_in_strip(other, edge.at, edge.facing, {-touching, 2.5 * touching});
        const Span span = taken ? taken->within(face_of(edge)) : Span();
        if (levelled(span.length()) >
            (longest ? levelled(longest->span.length()) : least_contact)) {
            longest = {row::nobody, face, span, span};
        }
        if (span.length() > 3 * least_contact) {
            break;
        }
    }
    return longest;
}

void Contacts::find(int body) {
    Known& known = known_[body];
    const Body& own = bodies_[body];
    known.version = own.jostled;
    known.contacts.clear();
    if (!own.solid) {
        return;
    }
    bodies_.near(own.bounds.grown(touching), [&](int row) {
        const Body& other = bodies_[row];
        if (!other.solid || other.side == own.side) {
            return;
        }
        // A corner that leans on a face is felt from both sides or from neither.
        if (auto contact = touch(own.box, other.box);
            contact && (contact->span.length() > 1 || touch(other.box, own.box))) {
            contact->enemy = row;
            known.contacts.push_back(*contact);
        }
    });
    std::ranges::sort(known.contacts, {}, [&](const Contact& contact) {
        return std::tuple(contact.face != Aspect::front, -levelled(contact.span.length()),
                          cells_.get(contact.enemy, slot::seniority));
    });
}

// The metres of an overhang, on the right or the left, that find room round the enemy.
double Contacts::lap(int body, int enemy, double side, double overhang) {
    const Box& own = bodies_[body].box;
    const Box& other = bodies_[enemy].box;
    const double file = cells_.scenario().footprint(body).man.front;
    const Point aside = own.facing.right() * side;
    const double flank = 2 * other.reach(own.facing);
    const double rear = other.reach(aside);
    // A lane along the enemy's flank, which starts at this body's front.
    const Point corner = own.at + aside * ((other.centre() - own.at).dot(aside) + rear);
    const Box lane{corner + aside * (file / 2 + touching), own.facing, file};
    const double free = room_.free_ahead(body, lane, flank + file);
    const bool is_shared = of(enemy).size() > 1;
    const double room = free < flank + file ? std::min(free, is_shared ? flank / 2 : flank)
                        : is_shared         ? flank / 2
                                            : flank + rear + 2 * file;
    return std::min(overhang, room);
}

const std::vector<Contact>& Contacts::with_laps(int body) {
    of(body);
    Known& known = known_[body];
    const Scenario& scenario = cells_.scenario();
    if (std::exchange(known.version_of_laps, bodies_.version()) == bodies_.version() ||
        scenario.footprint(body).is_structure) {
        return known.contacts;
    }
    const Box& own = bodies_[body].box;
    for (Contact& contact : known.contacts) {
        const Box& other = bodies_[contact.enemy].box;
        contact.lapped = contact.span;
        if (contact.face != Aspect::front || scenario.footprint(contact.enemy).is_fixed ||
            !are_square(own, other)) {
            continue;
        }
        // Each takes the idle front as far as half-way to the next enemy.
        Span idle = face_of(own);
        for (const Contact& next : known.contacts) {
            if (next.face == Aspect::front && next.span.low > contact.span.low) {
                idle.high = std::min(idle.high, (contact.span.high + next.span.low) / 2);
            } else if (next.face == Aspect::front && next.span.low < contact.span.low) {
                idle.low = std::max(idle.low, (contact.span.low + next.span.high) / 2);
            }
        }
        if (const double over = idle.high - contact.span.high; over > least_contact) {
            contact.lapped.high += lap(body, contact.enemy, 1, over);
        }
        if (const double over = contact.span.low - idle.low; over > least_contact) {
            contact.lapped.low -= lap(body, contact.enemy, -1, over);
        }
    }
    return known.contacts;
}

}  // namespace muster
