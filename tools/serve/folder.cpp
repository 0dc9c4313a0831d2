#include "serve/folder.hpp"

#include "battle/spreadsheet.hpp"
#include "input/fields.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"
#include "input/yaml_rewriter.hpp"

#include <algorithm>

namespace muster::serve {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_files_listed = 1000;
constexpr int deepest_folder = 3;

bool is_ours(const Path& file) {
    const bool is_hidden =
        std::ranges::any_of(file, [](const Path& part) { return part.native().starts_with('.'); });
    return !is_hidden &&
           find_key({".yaml", ".yml", ".csv", ".tsv"}, file.extension().string()) >= 0;
}

Json describe(const Path& file, const std::string& name) {
    Node document;
    const bool is_sheet = is_spreadsheet(file);
    const bool is_readable =
        is_sheet || Diagnostics().attempt([&] { document = load_yaml(file, limits::save_bytes); });
    const Node* battle = document.find("battle");
    return {{"name", name},
            {"kind", is_sheet ? "roster" : kind_of(document)},
            {"readable", is_readable},
            {"title", (battle != nullptr ? *battle : document).text_of("name")}};
}

Json files_in(const Path& folder, int depth) {
    std::set<Path> files;
    std::error_code unreadable;
    for (auto entry = fs::recursive_directory_iterator(
             folder, fs::directory_options::skip_permission_denied, unreadable);
         entry != fs::recursive_directory_iterator() && files.size() < most_files_listed;
         entry.increment(unreadable)) {
        const Path name = entry->path().lexically_relative(folder);
        if (entry.depth() >= depth || name.filename().native().starts_with('.')) {
            entry.disable_recursion_pending();
        }
        if (is_ours(name) && entry->is_regular_file(unreadable) &&
            is_inside(entry->path(), folder)) {
            files.insert(name);
        }
    }
    Json list = Json::array();
    for (const Path& name : files) {
        list.push_back(describe(folder / name, name));
    }
    return list;
}

std::string version_of(const std::string& text) {
    return fmt::format("{:016x}", hash_text(text));
}

}  // namespace

Path file_inside(const std::string& name) {
    const Path file = Path(name).lexically_normal();
    if (name.find('\0') != std::string::npos || file.is_absolute() || !is_ours(file) ||
        !is_inside(file, ".") || is_other(file)) {
        throw Refusal(403, "outside",
                      fmt::format("{} is not a YAML or CSV file inside the folder being served",
                                  in_quotes(name)));
    }
    return file;
}

Json list_files(const Library& library) {
    return {{"folder", fs::current_path().filename().string()},
            {"files", files_in(".", deepest_folder)},
            {"examples", files_in(library.share() / "examples" / "", 0)}};
}

Json read_file(const Json& body, const Library& library) {
    const bool is_example = body.contains("example");
    const Path name = file_inside(body.at(is_example ? "example" : "file"));
    const std::string text = read_text(is_example ? library.share() / "examples" / name : name);
    return {{"text", text}, {"version", is_example ? Json() : Json(version_of(text))}};
}

Json file_version(const Json& body) {
    const Path file = file_inside(body.at("file"));
    if (!exists(file)) {
        return {{"version", nullptr}, {"written", nullptr}};
    }
    return {{"version", version_of(read_text(file, limits::save_bytes))},
            {"written", std::to_string(last_write_time(file).time_since_epoch().count())}};
}

Json write_file(const Json& body) {
    const Path file = file_inside(body.at("file"));
    std::string text = body.at("text");
    check_text(text, Location::of(file));
    create_directories(absolute(file).parent_path());
    const WriteLock lock(file);
    if (exists(file)) {
        const std::string old_text = read_text(file, limits::save_bytes);
        const Json version = body.value("version", Json());
        if (version != version_of(old_text)) {
            throw Refusal(
                409, version.is_null() ? "exists" : "changed",
                file.string() + (version.is_null() ? " exists already"
                                                   : " has changed on disk since it was opened"));
        }
        if (const Names lost = comments_lost(old_text, text);
            !lost.empty() && !body.value("drop_comments", false)) {
            throw Refusal(409, "comments",
                          fmt::format("saving would drop {} of this file's comments, such as {}",
                                      lost.size(), in_quotes(lost[0])));
        }
        text = with_line_ends_of(old_text, text);
    }
    write_atomically(file, text);
    return {{"version", version_of(text)}};
}

}  // namespace muster::serve
