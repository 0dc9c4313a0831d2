// What the commands of `muster campaign` share.
#pragma once

#include "api/flags.hpp"
#include "campaign/keeping.hpp"

namespace muster {

Answer status_answer(const Campaign& campaign, const std::string& news = {},
                     const std::vector<Event>& events = {});
// Refuses the number of a battle that it has yet to fight.
void require_battle(const Campaign& campaign, int battle, const AnyArgument& flag);

struct CampaignCommand : Command {
    using Command::Command;

    // Tells its warnings, and of any losses that are pending.
    Campaign open(const Context& context, bool tells_of_pending = true) const;

    Argument<Path> file{this, operand<Path>("campaign", "CAMPAIGN")};
};

struct CampaignChange : CampaignCommand {
    using CampaignCommand::CampaignCommand;
    using Work = std::function<Campaign(const Campaign&)>;
    using Writer = std::function<void(const Campaign& found, const Campaign& changed)>;

    // Nobody else may write between the reading and the writing.
    Campaign change(const Context& context, const Work& work, const Writer& write = {}) const;
    // Adds the entry, and answers with the campaign as it then stands.
    Answer add(const Context& context, const std::function<Node(const Campaign&)>& entry) const;

    Argument<bool> dry_run{this, {"dry-run", "", "Show what would happen, and change nothing."}};
    Argument<std::string> version{
        this,
        {"version", "VERSION",
         "Refuse if the campaign has moved on from this version in its JSON."}};
    bool tells_of_pending = true;
};

void add_campaign_battle_commands(Commands& commands);
void add_roster_commands(Commands& commands);

}  // namespace muster
