// The server's own address, as browsers and other programs write it.
#pragma once

#include <boost/algorithm/string/predicate.hpp>

#include <optional>
#include <string>

namespace muster::serve {

inline const char* const loopback = "127.0.0.1";

// From the Host and Origin headers. Both leave out port 80, which is HTTP's own.
inline bool is_own_request(const std::string& host, const std::optional<std::string>& origin,
                           int port) {
    const auto names = [port](const std::string& given, const std::string& name) {
        return boost::iequals(given, name + ":" + std::to_string(port)) ||
               (port == 80 && boost::iequals(given, name));
    };
    const auto is_at = [&](const std::string& name) {
        return names(host, name) && (!origin || names(*origin, "http://" + name));
    };
    return is_at(loopback) || is_at("localhost");
}

}  // namespace muster::serve
