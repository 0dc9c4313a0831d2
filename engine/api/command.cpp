#include "api/command.hpp"

#include "report/battle_pages.hpp"

#include <algorithm>

namespace muster {

Question Context::question(const Path& file) const {
    return heeded(battle ? Question(library, *battle, folder, "Battle")
                         : Question::about(file, library));
}

Question Context::heeded(Question question) const {
    question.warn = warn;
    std::ranges::for_each(question.warnings, warn);
    return question;
}

std::string Answer::in_format(std::string_view format, Terminal terminal) const {
    return format == "json"       ? to_text(document_of(json()))
           : format == "csv"      ? to_csv(page(false))
           : format == "markdown" ? to_markdown(page(false))
           : format == "html"     ? to_html(page(true))
                                  : to_text(page(false), terminal);
}

Answer answer_with_account(Account account, bool explained, bool is_brief) {
    const Telling telling = is_brief    ? Telling::brief
                            : explained ? Telling::explained
                                        : Telling::by_unit;
    return answer_with(
        std::move(account), [=](const Account& it) { return account_json(it, explained); },
        [=](const Account& it) { return account_page(it, telling); });
}

Command::Command(std::string name, std::string about, Names examples)
    : name(std::move(name)), about(std::move(about)), examples(std::move(examples)) {}

std::vector<AnyArgument*> Command::offered() const {
    std::vector<AnyArgument*> all = operands;
    std::ranges::copy_if(flags, std::back_inserter(all),
                         [](const AnyArgument* flag) { return flag->role == Role::flag; });
    return all;
}

Command* command_named(const Commands& commands, std::string_view name) {
    const auto found = std::ranges::find(commands, name, &Command::name);
    return found == commands.end() ? nullptr : found->get();
}

}  // namespace muster
