// Changes to a campaign's file, and the notes that are kept beside it so that the file itself holds
// only what has happened: entries that were undone, and battles whose losses are pending.
#pragma once

#include "campaign/campaign.hpp"

namespace muster {

// Whoever calls these holds the file's lock.
void write_campaign(const Campaign& changed);
void write_undoing(const Campaign& campaign, const Campaign& shorter);
void write_redoing(const Campaign& longer);

// The entry that `redo` would bring back. Null if there is none.
Node entry_to_redo(const Campaign& campaign);
Campaign redone(const Campaign& campaign, const Library& library);

struct Pending {
    std::string id;
    std::string battle;
    std::string save;  // from the campaign's folder
};

std::vector<Pending> pending_for(const Path& campaign_file);
void keep_pending(const Path& campaign_file, const Pending& battle);
void drop_pending(const Path& campaign_file, const std::string& id);
// Of an earlier campaign that had this file.
void forget_notes(const Path& campaign_file);

// Tells its warnings, and of any losses that are pending.
Campaign opened_campaign(const Path& file, const Library& library,
                         const std::function<void(const Diagnostic&)>& warn,
                         bool tells_of_pending = true);

}  // namespace muster
