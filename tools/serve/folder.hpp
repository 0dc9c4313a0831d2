// The files of the folder being served, which is the working directory.
#pragma once

#include "report/json.hpp"

namespace muster::serve {

// A request that is turned down, with its HTTP status and a word that a program can act on.
struct Refusal : std::runtime_error {
    Refusal(int status, std::string code, const std::string& message)
        : std::runtime_error(message), status(status), code(std::move(code)) {}

    int status;
    std::string code;
};

// Throws a Refusal for anything but a YAML or CSV file inside the folder.
Path file_inside(const std::string& name);

Json list_files(const Library& library);
Json read_file(const Json& body, const Library& library);
// With a mark of when it was written, since it may have changed and changed back. Both are null for
// a file that is not there.
Json file_version(const Json& body);
// Refuses to overwrite a change that the writer has not seen, or to drop comments unasked.
Json write_file(const Json& body);

}  // namespace muster::serve
