// What may be typed at the table.
#include "report/game_report.hpp"

#include <algorithm>

namespace muster {
namespace {

struct TableCommand {
    std::string name;
    std::string usage;
    std::string about;
};

const std::vector<TableCommand> table_commands{
    {"next", "", "Play the round, roll for me, or take the suggestion. Enter alone does the same."},
    {"go", "",
     "The same, and then run on until there is something to decide, or a unit breaks or arrives."},
    {"dice", "FACES",
     "Answer a roll: 14 3, or =17 for its total. The word \"dice\" may be left out."},
    {"order", "ORDER [TARGET] [to PLACE]",
     "Give an order, or its number. It stands until it is done or changed. The word \"order\" may "
     "be left out."},
    {"tell", "WHO ORDER",
     "Give one at any time, as in Spearmen and Knights hold. The word \"tell\" may be left out."},
    {"orders", "", "List the standing orders, and every order that is possible now."},
    {"advise", "[WHO]", "Find the best few orders from here, with their chances."},
    {"surrender", "[SIDE]", "Give up. To leave the field instead, say all withdraw."},
    {"auto", "[round|battle]", "Finish the round or the battle without asking."},
    {"type", "[attacks|morale] [WHO]",
     "Ask for their dice from now on. type next asks for one roll."},
    {"roll", "[attacks|morale] [WHO]", "Roll their dice for them from now on."},
    {"command", "WHO", "Ask for their orders from now on."},
    {"doctrine", "WHO", "Leave their orders to the doctrine from now on."},
    {"undo", "", "Take back the last thing done, with all its effects."},
    {"redo", "", "Do it again."},
    {"status", "", "Show who is left."},
    {"map", "", "Draw the field."},
    {"sheet", "UNIT", "Show a unit's numbers as they are now."},
    {"why", "[WORDS]",
     "Show the rolls and rules behind the last line, or the last with these words."},
    {"odds", "[TRIALS]", "Give the chances from here, if the doctrine gives all further orders."},
    {"log", "[explain] [FILE]", "Show the log, or write it as Markdown."},
    {"gm", "EDIT ...", "Use the referee's hand, as below."},
    {"help", "", "List these."},
    {"quit", "", "Leave. The game is saved already."},
};

}  // namespace

Names table_command_names() {
    Names names;
    std::ranges::transform(table_commands, std::back_inserter(names), &TableCommand::name);
    return names;
}

Page table_help_page() {
    Grid commands;
    for (const TableCommand& command : table_commands) {
        commands.rows.push_back(
            {std::string(trim(command.name + " " + command.usage)), command.about});
    }
    Grid edits;
    for (const EditForm& edit : edit_forms()) {
        edits.rows.push_back({"gm " + edit.name + " " + edit.usage(), edit.about});
    }
    return {"",
            "",
            {Heading{"Commands"}, commands, Heading{"The referee's hand"}, edits,
             Paragraph{"WHO is all, heroes, heroes of SIDE, a side, a unit or one part of it. "
                       "Names need no quotes.",
                       Tone::faint}}};
}

}  // namespace muster
