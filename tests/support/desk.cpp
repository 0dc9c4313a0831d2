#include "support/desk.hpp"

#include <sys/wait.h>

#include <fstream>
#include <sstream>

namespace muster::tests {
namespace {

std::string squeezed(const std::string& text) {
    std::istringstream words(text);
    return join({std::istream_iterator<std::string>(words), {}}, " ");
}

}  // namespace

Desk::Desk() {
    std::string pattern = std::filesystem::temp_directory_path() / "muster-XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    folder_ = pattern;
    std::filesystem::create_directory_symlink(MUSTER_SOURCE "/examples", folder_ / "examples");
}

Desk::~Desk() {
    std::error_code ignored;
    remove_all(folder_, ignored);
}

void Desk::write(const std::string& file, std::string_view text) const {
    create_directories((folder_ / file).parent_path());
    std::ofstream(folder_ / file) << text;
}

std::string Desk::read(const std::string& file) const {
    std::ostringstream text;
    text << std::ifstream(folder_ / file).rdbuf();
    return text.str();
}

Ran Desk::shell(const std::string& line, const std::string& input) const {
    write(".input", input);
    write(".line", line);
    const int status = std::system(
        fmt::format("cd '{0}' && PATH='{1}/bin':$PATH XDG_DATA_HOME='{0}/data' MUSTER_PATH= "
                    "bash .line <.input >.out 2>.err",
                    folder_.string(), MUSTER_BUILD)
            .c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
}

std::string Desk::text(const std::string& arguments, const std::string& input) const {
    const Ran ran = shell("muster " + arguments, input);
    REQUIRE_MESSAGE(ran.status == 0, arguments, "\n", ran.out, ran.err);
    return ran.out;
}

Json Desk::json(const std::string& arguments, const std::string& input) const {
    return Json::parse(text(arguments + " --format json", input));
}

std::string Desk::refusal(const std::string& arguments, int status,
                          const std::string& input) const {
    const Ran ran = shell("muster " + arguments, input);
    REQUIRE_MESSAGE(ran.status == status, arguments, "\n", ran.out, ran.err);
    REQUIRE(ran.err.find("Sanitizer") == std::string::npos);
    return ran.err;
}

const Library& shipped() {
    static const Library library(MUSTER_BUILD, {});
    return library;
}

const Names& systems() {
    static const Names names{"earthdawn", "borigon", "zoroaster", "fangs", "adnd", "fortune"};
    return names;
}

std::string duel(const std::string& blue, const std::string& red, const std::string& more) {
    return fmt::format(
        "sides:\n  - name: Blue\n    units:\n      - {{name: Blues, {}}}\n"
        "  - name: Red\n    units:\n      - {{name: Reds, {}}}\n{}\n",
        blue, red, more);
}

const Json& named(const Json& list, const std::string& name) {
    const auto found = std::find_if(list.begin(), list.end(),
                                    [&](const Json& item) { return item["name"] == name; });
    REQUIRE_MESSAGE(found != list.end(), name);
    return *found;
}

bool operator==(const std::string& text, const Holding& wanted) {
    return squeezed(text).find(wanted.piece) != std::string::npos;
}

std::ostream& operator<<(std::ostream& out, const Holding& wanted) {
    return out << "text holding: " << wanted.piece;
}

std::ostream& operator<<(std::ostream& out, const Near& wanted) {
    return out << fmt::format("{} ± {}", wanted.value, wanted.within);
}

}  // namespace muster::tests
