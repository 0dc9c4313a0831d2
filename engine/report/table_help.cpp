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
    {"next", "", "Go on, roll for me, or take the doctrine's order. Enter alone does the same."},
    {"dice", "FACES",
     "Answer a roll: 14 3, or =17 for its total. The word \"dice\" may be left out."},
    {"order", "ORDER [TARGET] [to PLACE]",
     "Give an order, or its number. The word \"order\" may be left out."},
    {"orders", "", "List every order that is possible, with every target."},
    {"auto", "[round|battle]", "Finish the round or the battle without asking."},
    {"type", "WHO|next", "Ask for their dice from now on, or for the next roll only."},
    {"roll", "WHO", "Roll their dice for them from now on."},
    {"command", "WHO", "Ask for their orders from now on."},
    {"doctrine", "WHO", "Leave their orders to the doctrine from now on."},
    {"undo", "", "Take back the last thing done, with all its effects."},
    {"redo", "", "Do it again."},
    {"status", "", "Show who is left."},
    {"map", "", "Draw the field."},
    {"sheet", "UNIT", "Show a unit's numbers as they are now."},
    {"why", "", "Explain the last result, with its dice and modifiers."},
    {"odds", "[TRIALS]", "Give the chances from here, if the doctrine takes over."},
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
