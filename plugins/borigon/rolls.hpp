// What Borigon asks of its d10.
#pragma once

#include <muster/plugin.hpp>

namespace borigon {

// Faces that mean the same are asked for together, so that exact odds follow them once.
class Rolls {
public:
    explicit Rolls(const muster::Loader& load);

    muster::Dice die() const { return die_; }

    void attempt(const muster::Call& call) const;
    void margin(const muster::Call& call) const;
    void repeats(const muster::Call& call) const;

private:
    int sides_;
    muster::Dice die_;
};

}  // namespace borigon
