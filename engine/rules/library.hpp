// Where rulesets, plugins and shipped files are found.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

struct Listing {
    std::string name;
    std::string title;
    std::string version;
    std::string about;
    std::string extends;
    Names lends;  // its slots
    bool compare = false;
    bool abstract = false;
    std::optional<Path> plugin;
    std::string problem;  // why it cannot be used, if that shows without loading it
};

class Library {
public:
    // `prefix` holds share/muster and lib/muster. `search` comes before the shipped rulesets.
    Library(const Path& prefix, std::vector<Path> search);
    // Beside the running program, with MUSTER_PATH and the user's data folder.
    static Library installed(std::vector<Path> search = {});

    // Lets the ruleset in this folder name a plugin, and be found by name.
    void trust(const Path& folder);
    // Refuses from now on any path in a file that leads out of this folder.
    void confine_to(const Path& folder) { confinement_ = weakly_canonical(folder); }

    // The same, for a ruleset that was kept in a save or a campaign, whose parent may have changed.
    Library for_stored_rules() const;
    bool reads_stored_rules() const { return reads_stored_rules_; }

    const Path& share() const { return share_; }
    // A path that a file names, taken from the folder that the file is in.
    Path reach(const Path& beside, const Node& named) const;

    std::vector<Path> ruleset_folders() const;
    // The folder's own, unless that is the ruleset's with a suffix, as archives have: NAME-main.
    std::string name_of(const Path& folder) const;
    Names ruleset_names() const;
    std::optional<Path> find_ruleset(std::string_view name) const;
    bool is_trusted(const Path& folder) const;
    // Where the library is, or else where it should be.
    Path plugin_path(const Path& folder, const std::string& name) const;
    // Loads no plugin.
    std::vector<Listing> list() const;

private:
    Listing listing_of(const Path& folder) const;

    Path share_;
    Path plugins_;
    std::vector<Path> search_;
    std::vector<Path> trusted_;
    std::optional<Path> confinement_;
    bool reads_stored_rules_ = false;
};

bool is_inside(const Path& path, const Path& folder);
std::string missing_plugin(const Path& path);

}  // namespace muster
