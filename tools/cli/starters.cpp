#include "cli/starters.hpp"

#include "cli/console.hpp"
#include "input/writing.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace muster::cli {
namespace {

namespace fs = std::filesystem;

// The name goes into YAML, CMake and C++, so it must be plain in all three.
std::string name_of_folder(const Path& folder, const Library& library) {
    const std::string name = folder.filename();
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '-' || c == '_';
    };
    if (name.empty() || std::isalpha(static_cast<unsigned char>(name[0])) == 0 ||
        !std::ranges::all_of(name, is_plain)) {
        fail(Location::of(folder),
             "a ruleset is named after its folder, so use a letter and then letters, digits, - and "
             "_");
    }
    if (const auto taken = library.find_ruleset(name)) {
        fail(Location::of(folder), "there is a ruleset of that name already, in {}",
             taken->string());
    }
    return name;
}

void copy_folder(const Path& from, const Path& given, const Library& library) {
    const Path folder = absolute(given).lexically_normal();
    if (exists(folder) && !(is_directory(folder) && fs::is_empty(folder))) {
        fail(Location::of(given), "this exists already, and is left as it is");
    }
    const std::string name =
        name_of_folder(folder.has_filename() ? folder : folder.parent_path(), library);
    for (const auto& entry : fs::recursive_directory_iterator(from)) {
        if (entry.is_regular_file()) {
            const Path file = given / entry.path().lexically_relative(from);
            create_directories(file.parent_path());
            write_new(file, boost::algorithm::replace_all_copy(read_text(entry.path()), "NEW_NAME",
                                                               name));
        }
    }
}

}  // namespace

Answer write_starter(const Request& request) {
    const Names kinds{"battle", "ruleset", "plugin"};
    const std::string& kind = request.operands[0];
    const std::string& path = request.operands[1];
    if (std::ranges::count(kinds, kind) == 0) {
        throw UsageError("{}", unknown("starter", kind, kinds));
    }
    const Path templates = request.library.share() / "templates";
    if (kind == "battle") {
        write_new(path, read_text(templates / "battle.yaml"));
    } else {
        copy_folder(templates / kind, path, request.library);
    }
    const std::string build = fmt::format(
        "  cmake -S {0} -B {0}/build -DCMAKE_PREFIX_PATH={1} && cmake --build {0}/build\n", path,
        request.library.share().parent_path().parent_path().string());
    print(fmt::format("Wrote {0}. Next:\n{1}  muster {2} {0}\n", path,
                      kind == "plugin" ? build : "", kind == "battle" ? "compare" : "check"));
    return {};
}

}  // namespace muster::cli
