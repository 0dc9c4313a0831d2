// The one user of Boost.DLL.
#include "rules/plugin.hpp"

#include "input/report_file.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>

#include <link.h>

#include <cstring>
#include <fstream>

namespace muster {
namespace {

// The sizes of the structs in ABI 1. Later ones may be longer.
constexpr std::size_t first_plugin_size = offsetof(muster_plugin, destroy) + sizeof(void*);
constexpr std::size_t first_routine_size = offsetof(muster_routine, run) + sizeof(void*);

// The loader would map a truncated library, and the process would die on touching it.
void check_whole(const Path& path) {
    ElfW(Ehdr) header{};
    std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
    if (std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
        throw Fault("it is not a shared library");
    }
    const std::uintmax_t needed = std::max<std::uintmax_t>(
        sizeof header, header.e_shoff + std::uintmax_t{header.e_shnum} * header.e_shentsize);
    if (file_size(path) < needed) {
        throw Fault("it is truncated, at {} of {} bytes", file_size(path), needed);
    }
}

// Boost wraps the loader's own words, which name the library at fault: the plugin, or one that it
// needs.
std::string cause_in(std::string_view message, const Path& plugin) {
    constexpr std::string_view lead = "(dlerror system message: ";
    if (const std::size_t start = message.find(lead); start != std::string_view::npos) {
        message = message.substr(0, message.rfind("): ")).substr(start + lead.size());
    }
    if (const std::string own = absolute(plugin).string() + ": "; message.starts_with(own)) {
        return std::string(message.substr(own.size()));
    }
    return fmt::format("a library that it needs is missing or faulty: {}", message);
}

std::string text_of(const char* text) {
    if (text != nullptr && invalid_utf8(text)) {
        throw Fault("one of its texts is not UTF-8");
    }
    return text != nullptr ? text : "";
}

PluginRoutine read_routine(const muster_routine& given, const Plugin& plugin) {
    const std::string name = text_of(given.name);
    if (name.empty() || given.run == nullptr || given.kind < MUSTER_STAGE ||
        given.kind > MUSTER_PURE_FUNCTION) {
        throw Fault("its routine {} needs a name, a kind and a run function", in_quotes(name));
    }
    const Location where = Location::of(fmt::format("{} ({})", plugin.path.string(), name));
    PluginRoutine routine{name,
                          text_of(given.about),
                          given.kind,
                          parse_signature(text_of(given.inputs), where),
                          parse_signature(text_of(given.outputs), where),
                          given.run};
    if (routine.kind != MUSTER_STAGE && routine.outputs.size() != 1) {
        throw Fault("its function {} must have exactly one output", in_quotes(name));
    }
    return routine;
}

void read_entry(const muster_plugin& entry, Plugin& plugin) {
    if (entry.abi > MUSTER_ABI) {
        throw Fault("it was built for ABI {}, and this Muster knows only ABI {}", entry.abi,
                    MUSTER_ABI);
    }
    if (entry.abi == 0 || entry.size < first_plugin_size ||
        (entry.routine_count > 0 &&
         (entry.routines == nullptr || entry.routine_size < first_routine_size))) {
        throw Fault("its muster_entry does not give the ABI version, sizes and routines");
    }
    plugin.version = text_of(entry.version);
    plugin.create = entry.create;
    plugin.destroy = entry.destroy;
    const auto* bytes = reinterpret_cast<const char*>(entry.routines);
    for (std::size_t index = 0; index < entry.routine_count; ++index) {
        muster_routine given{};
        std::memcpy(&given, bytes + index * entry.routine_size,
                    std::min<std::size_t>(sizeof given, entry.routine_size));
        plugin.routines.push_back(read_routine(given, plugin));
    }
}

Parameter parse_parameter(std::string_view text, const Location& where) {
    const std::size_t colon = text.find(':');
    const std::size_t equals = text.find('=');
    if (colon == std::string_view::npos || equals < colon) {
        fail(where, "write {} as \"name: type\"", in_quotes(trim(text)));
    }
    const std::string type(trim(text.substr(colon + 1, equals - colon - 1)));
    Parameter parameter{
        std::string(trim(text.substr(0, colon))),
        static_cast<Type>(Node::scalar(type, where).as_choice(type_names(), "type"))};
    if (equals != std::string_view::npos) {
        parameter.fallback = parse_formula(text.substr(equals + 1), where);
    }
    return parameter;
}

}  // namespace

std::vector<Parameter> parse_signature(std::string_view text, const Location& where) {
    std::vector<Parameter> parameters;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at <= text.size() && !trim(text).empty(); ++at) {
        if (at == text.size() || (text[at] == ',' && depth == 0)) {
            parameters.push_back(parse_parameter(text.substr(start, at - start), where));
            start = at + 1;
        } else {
            depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
        }
    }
    return parameters;
}

std::shared_ptr<const Plugin> load_plugin(const Path& path, const std::string& name) {
    keep_from_report(path);
    auto plugin = std::make_shared<Plugin>();
    plugin->path = path;
    plugin->name = name;
    try {
        check_whole(path);
        const auto library = std::make_shared<boost::dll::shared_library>(
            absolute(path), boost::dll::load_mode::rtld_now);
        plugin->library = library;
        if (!library->has("muster_entry")) {
            throw Fault("it exports no symbol named muster_entry");
        }
        read_entry(library->get<const muster_plugin>("muster_entry"), *plugin);
    } catch (const std::system_error& error) {
        throw Fault("cannot load plugin {}: {}", path.string(), cause_in(error.what(), path));
    } catch (const Fault& fault) {
        throw Fault("cannot load plugin {}: {}", path.string(), fault.what());
    }
    return plugin;
}

}  // namespace muster
