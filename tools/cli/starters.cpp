// `muster new`: copies a template, with the new name put in.
#include "api/flags.hpp"
#include "cli/command_line.hpp"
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

struct NewCommand : Command {
    NewCommand()
        : Command("new", "Write a commented starter that works as written. It never overwrites.",
                  {"battle ford.yaml", "ruleset my-rules"}) {}

    Argument<std::string> kind{this,
                               {.name = "starter",
                                .placeholder = "battle|ruleset|plugin",
                                .choices = {"battle", "ruleset", "plugin"},
                                .role = Role::operand}};
    Argument<Path> path{this, operand<Path>("path", "PATH")};

    std::vector<AnyArgument*> console_flags() override { return {}; }

    Answer answer(const Context& context) const override {
        const Path templates = context.library.share() / "templates";
        if (*kind == "battle") {
            write_new(*path, read_text(templates / "battle.yaml"));
        } else {
            copy_folder(templates / *kind, *path, context.library);
        }
        const std::string build = fmt::format(
            "  cmake -S {0} -B {0}/build -DCMAKE_PREFIX_PATH={1} && cmake --build {0}/build\n",
            path->string(), context.library.share().parent_path().parent_path().string());
        print(fmt::format("Wrote {0}. Next:\n{1}  muster {2} {0}\n", path->string(),
                          *kind == "plugin" ? build : "", *kind == "battle" ? "compare" : "check"));
        return {};
    }
};

}  // namespace

std::unique_ptr<Command> new_command() {
    return std::make_unique<NewCommand>();
}

}  // namespace muster::cli
