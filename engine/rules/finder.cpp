#include "rules/finder.hpp"

#include "input/yaml.hpp"

#include <algorithm>

namespace muster {

Source Finder::find(const Node& reference, const Path& beside) {
    if (depth_++ > limits::chain_depth) {
        fail(reference.where, "rulesets extend one another more than {} deep", limits::chain_depth);
    }
    if (reference.is_map()) {
        return {reference, beside, "house-rule"};
    }
    const Path path = locate(reference, beside);
    if (std::ranges::count(opened_, canonical(path)) > 0) {
        fail(reference.where, "{} extends itself", in_quotes(reference.text));
    }
    opened_.push_back(canonical(path));
    const bool heads_a_folder = path.filename() == "ruleset.yaml";
    const Path folder = absolute(path).lexically_normal().parent_path();
    return {load_yaml(path), path.parent_path(),
            heads_a_folder ? library_.name_of(folder) : path.stem().string(), heads_a_folder,
            heads_a_folder && library_.is_trusted(folder)};
}

Path Finder::locate(const Node& reference, const Path& beside) const {
    if (const auto folder = library_.find_ruleset(reference.as_text())) {
        return *folder / "ruleset.yaml";
    }
    const Path path = library_.reach(beside, reference);
    std::error_code unreadable;
    for (const Path& file : {path / "ruleset.yaml", path}) {
        if (is_regular_file(file, unreadable)) {
            return file;
        }
    }
    if (Path(reference.text).has_parent_path() || path.has_extension()) {
        fail(reference.where, "there is no ruleset at {}", path.string());
    }
    fail(reference.where, unknown("ruleset", reference.text, library_.ruleset_names()));
}

}  // namespace muster
