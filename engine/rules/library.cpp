#include "rules/library.hpp"

#include "input/yaml.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace muster {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool is_file(const Path& path) {
    std::error_code unreadable;
    return is_regular_file(path, unreadable);
}

}  // namespace

Library::Library(const Path& prefix, std::vector<Path> search)
    : share_(prefix / "share/muster"), plugins_(prefix / "lib/muster"), search_(std::move(search)) {
    search_.push_back(share_ / "rulesets");
}

Library Library::installed(std::vector<Path> search) {
    for (const std::string& folder : split(environment("MUSTER_PATH"), ':')) {
        if (!folder.empty()) {
            search.push_back(std::filesystem::absolute(folder));
        }
    }
    // A relative one would load plugins from whatever folder the user is in.
    if (const Path data = environment("XDG_DATA_HOME"); data.is_absolute()) {
        search.push_back(data / "muster/rulesets");
    } else if (const Path home = environment("HOME"); home.is_absolute()) {
        search.push_back(home / ".local/share/muster/rulesets");
    }
    const Path program = std::filesystem::read_symlink("/proc/self/exe");
    return {program.parent_path().parent_path(), std::move(search)};
}

void Library::trust(const Path& folder) {
    trusted_.push_back(canonical(folder));
}

Library Library::for_stored_rules() const {
    Library copy = *this;
    copy.reads_stored_rules_ = true;
    return copy;
}

Path Library::reach(const Path& beside, const Node& named) const {
    const Path path = (beside / named.as_text()).lexically_normal();
    if (confinement_ && !is_inside(path, *confinement_) && !is_trusted(beside)) {
        fail(named.where, "{} is outside the folder being served", in_quotes(named.text));
    }
    return path;
}

std::string Library::name_of(const Path& folder) const {
    const std::string whole = folder.filename();
    std::string stated;
    if (whole.find('-') != std::string::npos && folder.parent_path() != share_ / "rulesets") {
        Diagnostics().attempt([&] { stated = load_yaml(folder / "ruleset.yaml").text_of("name"); });
    }
    return !stated.empty() && whole.size() > stated.size() && whole[stated.size()] == '-' &&
                   same_key(whole.substr(0, stated.size()), stated)
               ? stated
               : whole;
}

std::vector<Path> Library::ruleset_folders() const {
    std::vector<Path> found = trusted_;
    for (const Path& root : search_) {
        const auto first = std::ssize(found);
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(root, absent)) {
            if (is_file(entry.path() / "ruleset.yaml")) {
                found.push_back(entry.path());
            }
        }
        std::sort(found.begin() + first, found.end());
    }
    std::vector<Path> folders;
    std::set<std::string> names;
    std::ranges::copy_if(found, std::back_inserter(folders), [&](const Path& folder) {
        return names.insert(fold_key(name_of(folder))).second;
    });
    std::ranges::sort(folders, {}, [](const Path& folder) { return folder.filename(); });
    return folders;
}

Names Library::ruleset_names() const {
    Names names;
    for (const Path& folder : ruleset_folders()) {
        names.push_back(name_of(folder));
    }
    return names;
}

std::optional<Path> Library::find_ruleset(std::string_view name) const {
    for (const Path& folder : ruleset_folders()) {
        if (same_key(name_of(folder), name)) {
            return folder;
        }
    }
    return std::nullopt;
}

bool Library::is_trusted(const Path& folder) const {
    return std::ranges::any_of(ruleset_folders(), [&](const Path& known) {
        std::error_code absent;
        return equivalent(known, folder.empty() ? "." : folder, absent);
    });
}

Path Library::plugin_path(const Path& folder, const std::string& name) const {
    const std::string file = Path(name).filename().string() + ".so";
    for (const Path& place : {folder, folder / "build", plugins_}) {
        for (const std::string& spelling : {file, "lib" + file}) {
            if (is_file(place / spelling)) {
                return absolute(place / spelling).lexically_normal();
            }
        }
    }
    return absolute((is_inside(folder, share_ / "rulesets") ? plugins_ : folder / "build") / file)
        .lexically_normal();
}

Listing Library::listing_of(const Path& folder) const {
    Listing listing{name_of(folder)};
    try {
        const Node file = load_yaml(folder / "ruleset.yaml");
        file.as_map();
        listing.title = file.text_of("title");
        listing.version = file.text_of("version");
        listing.about = trim(file.text_of("about"));
        listing.extends = file.text_of("extends");
        for (const Node& slot :
             file.find("lends") ? file.find("lends")->as_map() : std::span<const Node>()) {
            listing.lends.push_back(slot.key);
        }
        listing.compare = parse_bool(file.text_of("compare")).value_or(false);
        listing.abstract = parse_bool(file.text_of("abstract")).value_or(false);
        if (const std::string plugin = file.text_of("plugin"); !plugin.empty()) {
            listing.plugin = plugin_path(folder, plugin);
        }
    } catch (const InputError& error) {
        listing.problem = error.problems().front().text();
    }
    return listing;
}

std::vector<Listing> Library::list() const {
    std::vector<Listing> all;
    for (const Path& folder : ruleset_folders()) {
        all.push_back(listing_of(folder));
    }
    for (Listing& listing : all) {
        const Listing* ancestor = &listing;
        for (std::size_t depth = 0; !listing.plugin && depth < limits::chain_depth; ++depth) {
            const auto parent = std::ranges::find_if(
                all, [&](const Listing& other) { return same_key(other.name, ancestor->extends); });
            if (parent != all.end()) {
                ancestor = &*parent;
                listing.plugin = ancestor->plugin;
            }
        }
        if (listing.plugin && !is_file(*listing.plugin)) {
            listing.problem = missing_plugin(*listing.plugin);
        }
    }
    return all;
}

bool is_inside(const Path& path, const Path& folder) {
    std::error_code unreadable;
    const Path inner = weakly_canonical(absolute(path), unreadable);
    const Path way = inner.lexically_relative(weakly_canonical(absolute(folder)));
    return !unreadable && !way.empty() && *way.begin() != "..";
}

std::string missing_plugin(const Path& path) {
    return fmt::format("the plugin library {} is missing; build or install it", path.string());
}

}  // namespace muster
