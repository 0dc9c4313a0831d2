// Rolls whose faces are kept to be shown, whether generated or typed.
#pragma once

#include "dice/rolling.hpp"

#include <optional>
#include <string_view>

namespace muster {

struct Roll {
    std::string dice;
    std::vector<int> faces;  // empty if only the total was typed, or many were rolled at once
    double total = 0;
    bool typed = false;
};

Roll roll_openly(const Pool& pool, Generator& generator);

// Faces as a person gives them: "20 6 1 =16", where `=` marks a whole pool's total.
class TypedDice {
public:
    explicit TypedDice(std::string_view text);

    // Each throws BadDice that names the roll.
    Roll take(const Pool& pool);
    void expect_all_used() const;

private:
    struct Entry {
        double number = 0;
        bool is_total = false;
    };

    std::vector<Entry> entries_;
    std::size_t next_ = 0;
};

class OpenChance : public Chance {
public:
    double total(Throw roll) final;
    // The rolls made since the last call.
    std::vector<Roll> take_rolls() { return std::exchange(rolls_, {}); }
    const std::vector<Roll>& rolls() const { return rolls_; }

private:
    virtual Roll answer(const Pool& pool) = 0;
    void note_many(Throw roll, std::int64_t tries, std::optional<double> at_least,
                   double result) final;

    std::vector<Roll> rolls_;
    std::size_t faces_ = 0;
};

// The same faces as SeededChance gives for this seed and trial, unless it is to keep every face.
class OpenSeededChance final : public OpenChance {
public:
    OpenSeededChance(std::uint64_t seed, std::uint64_t trial, bool keeps_every_face)
        : generator_(seed, trial), keeps_every_face_(keeps_every_face) {}

private:
    Roll answer(const Pool& pool) override { return roll_openly(pool, generator_); }
    Generator* generator_for_many() override { return keeps_every_face_ ? nullptr : &generator_; }

    Generator generator_;
    bool keeps_every_face_;
};

class TypedChance final : public OpenChance {
public:
    explicit TypedChance(std::string_view text) : typed_(text) {}
    void expect_all_used() const { typed_.expect_all_used(); }

private:
    Roll answer(const Pool& pool) override { return typed_.take(pool); }

    TypedDice typed_;
};

}  // namespace muster
