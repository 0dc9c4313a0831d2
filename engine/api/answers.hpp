// What the commands that only read add to their questions and answers.
#pragma once

#include "api/flags.hpp"

namespace muster {

namespace flag {

inline const Declaration<Names> columns{
    "columns", "MAP",
    "Read a CSV or JSON list by its own headings, as in \"{Troop: name, Price: cost}\"."};

}  // namespace flag

// An error, with what the command had found by then. The command line prints both.
class PartlyAnswered : public InputError {
public:
    PartlyAnswered(const InputError& error, Answer so_far)
        : InputError(error), answer(std::make_shared<const Answer>(std::move(so_far))) {}

    std::shared_ptr<const Answer> answer;
};

// Head counts that are dice will be rolled from this seed.
Question seeded(Question question, std::uint64_t seed);
// A battle serves as a roster too.
Question about_roster(const Path& file, const Argument<Names>& columns, const Context& context,
                      std::uint64_t seed = 0);

// Each takes the page or the JSON when it has been made, and adds to it.
Answer amended(Answer answer, std::function<void(Json&)> to_json,
               std::function<void(Page&)> to_page = {});

}  // namespace muster
