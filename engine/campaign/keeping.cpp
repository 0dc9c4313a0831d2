#include "campaign/keeping.hpp"

#include "campaign/notes.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"

#include <algorithm>

namespace muster {
namespace {

// Stays the same when only the top of the file or its comments are edited.
std::string end_of_history(const Campaign& campaign) {
    const auto history = campaign.history();
    return fmt::format("{}-{:016x}", history.size(),
                       hash_text(history.empty() ? "" : to_yaml_line(history.back())));
}

Notes undone_from(const Campaign& campaign) {
    Notes undone(campaign.file(), "undone");
    if (!undone.items.empty() &&
        (undone.items.back().text_of("after") != end_of_history(campaign) ||
         undone.items.back().find("entry") == nullptr)) {
        undone.items.clear();
    }
    return undone;
}

}  // namespace

void write_campaign(const Campaign& changed) {
    write_atomically(changed.file(), changed.text());
    Notes undone(changed.file(), "undone");
    undone.items.clear();
    undone.write();
}

void write_undoing(const Campaign& campaign, const Campaign& shorter) {
    check_writable(campaign.file());
    const std::size_t cut = without_entry(campaign.text(), campaign.history().back()).cut;
    Notes undone = undone_from(campaign);
    Node& note = undone.items.emplace_back(Node::map());
    note.set("after", Node::of_text(end_of_history(shorter)));
    note.set("entry", campaign.history().back());
    note.set("version", Node::of_text(shorter.version()));
    note.set("cut", Node::scalar(std::to_string(cut)));
    note.set("text", Node::of_text(campaign.text().substr(cut)));
    undone.write();
    write_atomically(shorter.file(), shorter.text());
}

void write_redoing(const Campaign& longer) {
    write_atomically(longer.file(), longer.text());
    Notes undone(longer.file(), "undone");
    if (!undone.items.empty()) {
        undone.items.pop_back();
    }
    undone.write();
}

Node entry_to_redo(const Campaign& campaign) {
    const Notes undone = undone_from(campaign);
    return undone.items.empty() ? Node() : *undone.items.back().find("entry");
}

Campaign redone(const Campaign& campaign, const Library& library) {
    const Notes undone = undone_from(campaign);
    if (undone.items.empty()) {
        fail(Location::of(campaign.file()),
             "there is nothing to redo; an entry can come back only until another is added");
    }
    const Node& note = undone.items.back();
    if (note.text_of("version") != campaign.version()) {
        return campaign.with(*note.find("entry"));
    }
    const auto cut = static_cast<std::size_t>(
        std::clamp<double>(parse_number(note.text_of("cut")).value_or(0), 0, limits::save_bytes));
    return {campaign.text().substr(0, cut) + note.text_of("text"), campaign.file(), library};
}

std::vector<Pending> pending_for(const Path& campaign_file) {
    const Notes notes(campaign_file, "pending");
    std::vector<Pending> all;
    for (const Node& note : notes.items) {
        all.push_back({note.text_of("id"), note.text_of("battle"), note.text_of("save")});
    }
    return all;
}

void keep_pending(const Path& campaign_file, const Pending& battle) {
    drop_pending(campaign_file, battle.id);
    Notes notes(campaign_file, "pending");
    Node& note = notes.items.emplace_back(Node::map());
    note.set("id", Node::of_text(battle.id));
    note.set("battle", Node::of_text(battle.battle));
    note.set("save", Node::of_text(battle.save));
    notes.write();
}

void drop_pending(const Path& campaign_file, const std::string& id) {
    Notes notes(campaign_file, "pending");
    if (std::erase_if(notes.items, [&](const Node& note) { return note.text_of("id") == id; }) >
        0) {
        notes.write();
    }
}

void forget_notes(const Path& campaign_file) {
    for (const char* kind : {"undone", "pending", "fought"}) {
        Notes notes(campaign_file, kind);
        notes.items.clear();
        notes.write();
    }
}

Campaign opened_campaign(const Path& file, const Library& library,
                         const std::function<void(const Diagnostic&)>& warn,
                         bool tells_of_pending) {
    Campaign campaign = Campaign::open(file, library);
    std::vector<Diagnostic> warnings = campaign.warnings();
    for (const Pending& pending : tells_of_pending ? pending_for(file) : std::vector<Pending>()) {
        warnings.push_back(
            {Location::of(file),
             fmt::format("the losses of {}, played in {}, are pending; \"muster campaign apply "
                         "{}\" writes them, and --discard lets them go",
                         pending.battle, pending.save, file.string()),
             true});
    }
    if (warn) {
        std::ranges::for_each(warnings, warn);
    }
    return campaign;
}

}  // namespace muster
