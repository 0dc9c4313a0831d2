// Throws from inside the C++ layer, and straight across the C boundary.
#include <muster/plugin.hpp>

#include <stdexcept>

namespace {

struct Rules {
    explicit Rules(const muster::Loader& /*load*/) {}
};

void throws(const muster::Call& /*call*/) {
    throw std::runtime_error("the bridge is out");
}

muster_status leaks(const void* /*made*/, const muster_host* /*host*/, muster_call* /*call*/,
                    const muster_value* /*in*/, muster_value* /*out*/) {
    throw std::runtime_error("the ford is flooded");
}

constexpr std::array routines{muster::stage<&throws>("throws", "", "", "hits: int"),
                              muster_routine{"leaks", "", "", "hits: int", MUSTER_STAGE, leaks}};

}  // namespace

const muster_plugin muster_entry = muster::plugin<Rules>("faulty", "1", routines);
