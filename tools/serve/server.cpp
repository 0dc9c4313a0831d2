// The one user of cpp-httplib.
#include "serve/server.hpp"

#include "api/flags.hpp"
#include "serve/address.hpp"
#include "serve/folder.hpp"
#include "serve/jobs.hpp"
#include "serve/routes.hpp"

#include <httplib.h>

#include <csignal>

namespace muster::serve {
namespace {

constexpr int usual_port = 8417;
constexpr std::size_t most_body_bytes = 2 * limits::file_bytes;
// Far more than there are jobs, so that a long run never holds up a page.
constexpr std::size_t threads = 32;

void reply(httplib::Response& response, int status, const Json& members) {
    response.status = status;
    response.set_content(document_of(members).dump(-1, ' ', false, Json::error_handler_t::replace),
                         "application/json");
}

void refuse(httplib::Response& response, int status, const std::string& code,
            const std::string& message, const std::vector<Diagnostic>& problems = {}) {
    reply(response, status,
          {{"error", {{"code", code}, {"message", message}, {"problems", json_of(problems)}}}});
}

// Another site's page can reach loopback too, by a name that it controls or by a plain form.
bool guard(const httplib::Request& request, httplib::Response& response, int port) {
    if (!is_own_request(request.get_header_value("Host"),
                        request.has_header("Origin")
                            ? std::optional(request.get_header_value("Origin"))
                            : std::nullopt,
                        port)) {
        refuse(response, 403, "foreign",
               "only pages from this server, and programs on this machine, may ask");
    } else if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
               (request.method == "POST" && !request.has_header("Content-Length"))) {
        refuse(response, 411, "length",
               "send the body whole and uncompressed, with its Content-Length");
    } else if (request.method == "POST" &&
               !request.get_header_value("Content-Type").starts_with("application/json")) {
        refuse(response, 415, "type", "send the body as application/json");
    } else {
        return false;
    }
    // The body is unread, and must not be taken for the next request.
    response.set_header("Connection", "close");
    return true;
}

Json body_of(const httplib::Request& request) {
    const Json body =
        Json::parse(request.body.empty() ? "{}" : request.body, [](int depth, auto, auto&) {
            return depth <= static_cast<int>(limits::nesting)
                       ? true
                       : throw UsageError("this is nested more than {} deep", limits::nesting);
        });
    return body.is_object() ? body : throw UsageError("the body must be a JSON object");
}

void respond(const httplib::Request& request, httplib::Response& response, const Library& library,
             Jobs& jobs) {
    const std::string route = request.matches[1];
    try {
        const Json body = body_of(request);
        const auto work = [&](const Watch& watch) {
            return answer_route(route, body, library, watch);
        };
        const std::string job = body.value("job", "");
        if (route.starts_with("jobs/") && job.empty()) {
            throw UsageError("this route needs the member \"job\"");
        }
        reply(response, 200,
              route == "jobs/progress" ? jobs.progress(job)
              : route == "jobs/cancel" ? jobs.cancel(job)
              : is_quick(route)        ? work([](const std::string&, double) { return true; })
                                       : jobs.run(job, work));
    } catch (const Refusal& refusal) {
        refuse(response, refusal.status, refusal.code, refusal.what());
    } catch (const Outdated& error) {
        refuse(response, 409, "changed", error.what());
    } catch (const UsageError& error) {
        refuse(response, 400, "usage", error.what());
    } catch (const Json::exception& error) {
        refuse(response, 400, "usage", error.what());
    } catch (const InputError& error) {
        refuse(response, 422, "input", error.what(), error.problems());
    } catch (const std::exception& error) {
        refuse(response, 422, "input", error.what());
    }
}

int bind(httplib::Server& server, std::optional<int> chosen) {
    // The default would share the port with another server that holds it.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    const int wanted = chosen.value_or(usual_port);
    if (wanted > 0 && server.bind_to_port(loopback, wanted)) {
        return wanted;
    }
    const int port = wanted == 0 || !chosen ? server.bind_to_any_port(loopback) : -1;
    return port > 0
               ? port
               : throw Fault("cannot listen on port {}; --port 0 takes any that is free", wanted);
}

struct ServeCommand : Command {
    ServeCommand()
        : Command("serve", "Do all of this in a browser, with the files of one folder.",
                  {"battles --port 8417"}) {}

    Argument<Path> folder{
        this,
        {.name = "folder", .placeholder = "FOLDER", .usual = ".", .role = Role::optional_operand}};
    Argument<int> wanted_port{
        this,
        {"port",
         "N",
         fmt::format("Listen on this port, or on any for 0. The default is {} if that is free.",
                     usual_port),
         {0, 65535}}};
    Argument<int> time_limit{
        this, {"time-limit", "SECONDS", "The time allowed for one request.", {1, 86400}, 60}};

    std::vector<AnyArgument*> console_flags() override { return {&ruleset_path}; }
    Answer answer(const Context& context) const override;
};

Answer ServeCommand::answer(const Context& context) const {
    if (!is_directory(*folder)) {
        fail(Location::of(*folder), "there is no such folder");
    }
    Library library = context.library;
    current_path(*folder);
    library.confine_to(std::filesystem::current_path());
    Jobs jobs{std::chrono::seconds(*time_limit)};

    httplib::Server server;
    const int port = bind(server, wanted_port.if_given());
    server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    server.set_payload_max_length(most_body_bytes);
    server.set_keep_alive_max_count(1);
    server.set_default_headers(
        {{"Content-Security-Policy",
          "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"},
         {"X-Content-Type-Options", "nosniff"},
         {"Cache-Control", "no-store"}});
    server.set_pre_routing_handler([&](const httplib::Request& asked, httplib::Response& response) {
        // On loopback, compressing a long game's reply takes ten times as long as making it. The
        // library has no switch for that, and the request is not itself const.
        const_cast<httplib::Request&>(asked).headers.erase("Accept-Encoding");
        return guard(asked, response, port) ? httplib::Server::HandlerResponse::Handled
                                            : httplib::Server::HandlerResponse::Unhandled;
    });
    server.set_mount_point("/", library.share() / "web/public");
    server.Get("/report.css", [](const httplib::Request&, httplib::Response& response) {
        response.set_content(std::string(html_style()), "text/css");
    });
    const auto route = [&](const httplib::Request& asked, httplib::Response& response) {
        respond(asked, response, library, jobs);
    };
    server.Post("/api/v1/(.+)", route);
    server.Get("/api/v1/(rulesets|vocabulary|files)", route);
    server.set_error_handler([](const httplib::Request&, httplib::Response& response) {
        if (response.body.empty()) {
            refuse(response, response.status, response.status == 413 ? "size" : "unknown",
                   response.status == 413
                       ? fmt::format("a body is at most {} bytes", format_count(most_body_bytes))
                       : "there is no such route");
        }
    });
    std::signal(SIGPIPE, SIG_IGN);
    fmt::print("Muster is serving {} at http://{}:{}/\nPress Ctrl-C to stop.\n",
               std::filesystem::current_path().string(), loopback, port);
    std::fflush(stdout);
    server.listen_after_bind();
    return {};
}

}  // namespace

std::unique_ptr<Command> serve_command() {
    return std::make_unique<ServeCommand>();
}

}  // namespace muster::serve
