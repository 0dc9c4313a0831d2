// What Borigon asks of its d10.
#pragma once

#include <muster/plugin.hpp>

namespace borigon {

// Faces that mean the same are asked for together, so that exact odds follow them once.
class Rolls {
public:
    explicit Rolls(const muster::Loader& load);

    struct Attempt {
        double level;
    };
    struct Success {
        double success;
    };
    Success attempt(const muster::Call& call, Attempt in) const;

    struct CappedAttempt {
        double level, most = 1000;
    };
    struct Margin {
        double margin;
    };
    Margin margin(const muster::Call& call, CappedAttempt in) const;

    struct Hits {
        std::int64_t hits;
    };
    Hits repeats(const muster::Call& call, Hits in) const;

private:
    int sides_;
    muster::Dice die_;
};

}  // namespace borigon
