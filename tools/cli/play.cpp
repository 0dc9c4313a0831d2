// `muster play`, at a terminal or fed from a pipe. The one user of libedit.
#include "api/sitting.hpp"
#include "cli/command_line.hpp"
#include "cli/console.hpp"
#include "input/report_file.hpp"
#include "report/game_report.hpp"

#include <editline/readline.h>
#include <unistd.h>

#include <clocale>
#include <cstring>
#include <iostream>

namespace muster::cli {
namespace {

// libedit's callbacks carry no argument of ours.
const Sitting* completing = nullptr;
Names candidates;

char* next_candidate(const char* typed, int calls_before) {
    static std::size_t next = 0;
    next = calls_before == 0 ? 0 : next;
    while (next < candidates.size()) {
        if (const std::string& word = candidates[next++];
            fold_key(word).starts_with(fold_key(typed))) {
            return strdup(word.c_str());
        }
    }
    return nullptr;
}

char** complete(const char* typed, int start, int /*end*/) {
    rl_attempted_completion_over = 1;
    candidates = completing->vocabulary(start == 0);
    return rl_completion_matches(typed, next_candidate);
}

std::optional<std::string> read_line(bool from_terminal, bool echoes) {
    std::string line;
    if (from_terminal) {
        const std::unique_ptr<char, void (*)(void*)> typed(readline("> "), std::free);
        if (typed && *typed != '\0') {
            add_history(typed.get());
        }
        return typed ? std::optional<std::string>(typed.get()) : std::nullopt;
    }
    if (!std::getline(std::cin, line)) {
        return std::nullopt;
    }
    if (echoes) {
        print("> " + line + "\n");
    }
    return line;
}

void show(const Sitting& sitting, Page page) {
    for (const std::string& notice : sitting.notices()) {
        // After a long account, the top would be out of sight.
        const bool is_over = sitting.game().prompt().kind == Prompt::Kind::over;
        page.blocks.insert(is_over ? page.blocks.end() : page.blocks.begin(),
                           Paragraph{notice, Tone::second_side});
    }
    print(to_text(page, terminal()) + "\n");
}

struct PlayAtTerminal : PlayCommand {
    Answer answer(const Context& context) const override;
};

Answer PlayAtTerminal::answer(const Context& context) const {
    keep_from_report("/dev/stdin");
    const auto sitting = std::make_shared<Sitting>(*this, context);
    const bool from_terminal = isatty(STDIN_FILENO) != 0;
    // With a format or a file to write, only the result is printed, once the commands run out.
    const bool converses = from_terminal || (*format == "text" && !output.is_given());
    if (from_terminal) {
        // Under any other locale libedit drops what is not ASCII.
        std::setlocale(LC_CTYPE, "C.UTF-8");
        completing = sitting.get();
        rl_attempted_completion_function = complete;
    }
    if (converses) {
        Page opening = status_page(sitting->game(), true);
        opening.add(Paragraph{fmt::format("The game is saved in {} after every answer.",
                                          sitting->save_file().string()),
                              Tone::faint});
        std::ranges::move(news_page(sitting->game(), sitting->game().log_at_round_start()).blocks,
                          std::back_inserter(opening.blocks));
        show(*sitting, std::move(opening));
    }
    bool refused = false;
    for (std::optional<std::string> line;
         take_interruption(), line = read_line(from_terminal, converses);) {
        if (find_key({"quit", "exit"}, *line) >= 0) {
            break;
        }
        try {
            const Page reply = trim(*line).starts_with('#') ? Page() : sitting->obey(*line);
            if (converses) {
                show(*sitting, reply);
            }
        } catch (const std::runtime_error& error) {
            complain(dynamic_cast<const InputError*>(&error) != nullptr
                         ? error.what()
                         : fmt::format("error: {}", error.what()));
            // A script's later lines would answer the wrong questions.
            if (!from_terminal) {
                refused = true;
                break;
            }
        }
    }
    const auto json = [=] {
        Json document = game_json(sitting->game());
        document["version"] = sitting->version();
        return document;
    };
    Answer answer{json, [=](bool) { return log_page(sitting->game(), false); }, refused};
    if (converses && !output.is_given()) {
        answer.page = nullptr;
    }
    return answer;
}

}  // namespace

std::unique_ptr<Command> play_command() {
    return std::make_unique<PlayAtTerminal>();
}

}  // namespace muster::cli
