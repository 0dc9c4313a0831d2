#include "serve/manual.hpp"

#include "serve/folder.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <mutex>

namespace muster::serve {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

bool is_page_in(const Path& folder, const Path& page) {
    std::error_code unreadable;
    return page.extension() == ".md" && page.is_relative() &&
           page.native().find('\0') == std::string::npos && is_inside(folder / page, folder) &&
           is_regular_file(folder / page, unreadable);
}

// Where a link can lead: a heading, a page of the manual by its path there, or the web.
std::optional<std::string> destination(const std::string& url, const std::optional<Path>& page,
                                       const Path& manual) {
    if (url.starts_with('#') || url.starts_with("https://") || url.starts_with("http://")) {
        return url;
    }
    const std::size_t mark = std::min(url.find('#'), url.size());
    const Path other = page ? (page->parent_path() / url.substr(0, mark)).lexically_normal() : "";
    return is_page_in(manual, other) ? std::optional(other.string() + url.substr(mark))
                                     : std::nullopt;
}

void keep_only_text(cmark_node* link) {
    while (cmark_node* child = cmark_node_first_child(link)) {
        cmark_node_insert_before(link, child);
    }
    cmark_node_free(link);
}

std::vector<cmark_node*> links_and_images(cmark_node* document) {
    std::vector<cmark_node*> found;
    const Owned<cmark_iter> walk(cmark_iter_new(document), cmark_iter_free);
    for (cmark_event_type event; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        if (event == CMARK_EVENT_EXIT && (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE)) {
            found.push_back(node);
        }
    }
    return found;
}

// `page` is its path in the manual, if it is part of that. By default cmark leaves raw HTML out.
Json rendered(const Path& file, const std::optional<Path>& page, const Library& library) {
    const std::string markdown = read_text(file);
    // The library's parsers share a table of special characters.
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    cmark_gfm_core_extensions_ensure_registered();
    const Owned<cmark_parser> parser(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    for (const char* extension : {"table", "strikethrough"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
    }
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const Owned<cmark_node> document(cmark_parser_finish(parser.get()), cmark_node_free);
    for (cmark_node* link : links_and_images(document.get())) {
        const auto url = destination(cmark_node_get_url(link), page, library.share() / "docs");
        if (url && cmark_node_get_type(link) == CMARK_NODE_LINK) {
            cmark_node_set_url(link, url->c_str());
        } else {
            keep_only_text(link);
        }
    }
    const std::unique_ptr<char, void (*)(void*)> html(
        cmark_render_html(document.get(), CMARK_OPT_DEFAULT,
                          cmark_parser_get_syntax_extensions(parser.get())),
        std::free);
    return {{"page", page ? Json(page->string()) : Json()}, {"html", html.get()}};
}

}  // namespace

Json manual_page(const std::string& page, const Library& library) {
    if (!is_page_in(library.share() / "docs", page)) {
        throw Refusal(404, "unknown", "the manual has no page " + in_quotes(page));
    }
    return rendered(library.share() / "docs" / page, Path(page).lexically_normal(), library);
}

Json page_of_ruleset(const Path& file, const Library& library) {
    const Path folder = absolute(file).parent_path();
    const bool heads_a_folder = file.filename() == "ruleset.yaml";
    const Path own = heads_a_folder ? "README.md" : file.filename().replace_extension(".md");
    if (is_page_in(folder, own)) {
        return rendered(folder / own, std::nullopt, library);
    }
    const std::string shipped = "systems/" + folder.filename().string() + ".md";
    return heads_a_folder && is_inside(folder, library.share() / "rulesets") &&
                   is_page_in(library.share() / "docs", shipped)
               ? manual_page(shipped, library)
               : Json();
}

}  // namespace muster::serve
