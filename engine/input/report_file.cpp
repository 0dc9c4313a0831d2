#include "input/report_file.hpp"

#include "input/fields.hpp"
#include "input/writing.hpp"
#include "input/yaml.hpp"

namespace muster {
namespace {

Path reserved_for_report;

// A YAML file of any kind that Muster knows is somebody's work, unless it is a report in JSON.
std::string kind_of_work_in(const Path& file) {
    Node document;
    if (find_key({".yaml", ".yml"}, file.extension().string()) >= 0 && is_regular_file(file)) {
        Diagnostics().attempt([&] {
            const std::string text = read_text(file, limits::save_bytes);
            document = text.starts_with("{\n  \"muster\"") ? Node() : parse_yaml(text, file);
        });
    }
    return kind_of(document);
}

}  // namespace

void reserve_report_file(const Path& path) {
    if (const std::string kind = kind_of_work_in(destination_of(path)); kind != "unknown") {
        throw WouldOverwrite(
            fmt::format("--output would overwrite the {} in {}", kind, path.string()));
    }
    check_writable(path);
    reserved_for_report = path;
}

void keep_from_report(const Path& path) {
    std::error_code absent;
    if (reserved_for_report.empty() || is_other(reserved_for_report, absent)) {
        return;
    }
    if (equivalent(path, reserved_for_report, absent) ||
        destination_of(path) == destination_of(reserved_for_report)) {
        throw WouldOverwrite(fmt::format(
            "--output would overwrite {}, which this command reads or keeps", path.string()));
    }
}

void write_report_file(std::string_view text) {
    write_atomically(std::exchange(reserved_for_report, {}), text);
}

}  // namespace muster
