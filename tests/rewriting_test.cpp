// An edit changes a file's text no more than it must.
#include "input/edits.hpp"
#include "input/yaml.hpp"
#include "input/yaml_rewriter.hpp"
#include "support/desk.hpp"

#include <random>

namespace muster::tests {
namespace {

std::string edited(const std::string& text, const std::string& edit) {
    Node document = parse_yaml(text, "text");
    apply_edit(document, parse_flag_value(edit, "edit"));
    return rewrite_yaml(text, document);
}

void gather_nodes(Node& node, std::vector<Node*>& all) {
    all.push_back(&node);
    for (Node& item : node.items) {
        gather_nodes(item, all);
    }
}

// True if it took an item out of a list, whose comments may go with it.
bool change_at_random(Node& document, std::mt19937& random) {
    static const Node values = parse_flag_value(
        R"([7, "a, b: #c", "two\nlines", "", "no", ~, [], {}, [1, 2], {a: {b: [{c: d}]}}, [{x: 1}, {y: 2}]])",
        "values");
    std::vector<Node*> all;
    gather_nodes(document, all);
    Node& node = *all[random() % all.size()];
    Node value = values.items[random() % values.items.size()];
    const auto some_item = [&] { return node.items.begin() + random() % node.items.size(); };
    switch (node.items.empty() ? 0 : random() % 4) {
        case 0:
            value.rename(node.key);
            node = std::move(value);
            return node.is_list();
        case 1:
            value.rename(node.is_map() ? fmt::format("key {}", random()) : "");
            node.items.insert(random() % 2 == 0 ? some_item() : node.items.end(), std::move(value));
            return false;
        case 2:
            std::iter_swap(some_item(), some_item());
            return false;
        default:
            node.items.erase(some_item());
            return node.is_list();
    }
}

const std::string awkward = R"(# head
---
name: 'It''s # no comment'   # one
"quoted key": "a \" # b"
about: >
  folded # text

  over lines
plain: first
  second   # two
empty:
tilde: ~
list:
- &first
  name: A   # three
  # four
  stats: &numbers {a: 1, b: [1, 2, ], c: }

- {<<: *first, name: B,   # five
   count: 3}
-
- - inner
  - !!str 12
- <<: [*numbers, &more {z: 1}]
  own: *more
flow: [  # six
  {x: 1},  # seven
  do: hold,
  *numbers
]
名前: é # eight
# foot
)";

}  // namespace

TEST_CASE("an edit changes its own value, and no other byte") {
    CHECK(edited("a:   1   # one\nb: 'x'\n", "{set: [A], value: 2}") == "a:   2   # one\nb: 'x'\n");
    CHECK(edited("u: [{n: é,  c: 1},\n    {n: B}]\n", "{set: [u, 0, c], value: 20}") ==
          "u: [{n: é,  c: 20},\n    {n: B}]\n");
    CHECK(edited("\xEF\xBB\xBF"
                 "a: 1\r\nb: 2\r\n",
                 "{set: [c, d], value: 3}") ==
          "\xEF\xBB\xBF"
          "a: 1\r\nb: 2\r\nc: {d: 3}\r\n");
    CHECK(edited("h: {n: A}\n", "{set: [h, 0, n], value: B}") == "h: {n: B}\n");
    CHECK(edited("t: {2: a}\n", "{set: [t, '2'], value: b}") == "t: {2: b}\n");
    CHECK(edited("# only this\n", "{set: [a], value: 1}") == "# only this\na: 1\n");
}

TEST_CASE("what is added follows the layout of its neighbours") {
    const std::string add = "{add: [u], value: {n: C}}";
    CHECK(edited("u:\n- {n: A}  # a\nv: 1\n", add) == "u:\n- {n: A}  # a\n- {n: C}\nv: 1\n");
    CHECK(edited("u: [{n: A},\n    {n: B}]\n", add) == "u: [{n: A},\n    {n: B},\n    {n: C}]\n");
    CHECK(edited("u:\nv: 1\n", add) == "u:\n  - {n: C}\nv: 1\n");
    CHECK(edited("u: {n: A}\n", add) == "u:\n  - {n: A}\n  - {n: C}\n");
}

TEST_CASE("a comment goes only with its own item of a list, and moves with it") {
    const std::string list = "u:\n  - A  # a\n  # above\n  - B  # b\n  - C\n";
    CHECK(edited(list, "{remove: [u, 1]}") == "u:\n  - A  # a\n  # above\n  - C\n");
    CHECK(edited(list, "{move: [u, 1], to: 2}") ==
          "u:\n  - A  # a\n  - C\n  # above\n  - B  # b\n");
    CHECK(comments_lost(list, edited(list, "{remove: [u, 1]}")) == Names{"# b"});
    CHECK(edited("a: 1\nb: {c: 2}  # why\n", "{set: [b, c]}") == "a: 1\n# why\n");
    CHECK(comments_lost("a: 'x # y'", "a: z").empty());
}

TEST_CASE("an edit keeps anchors, and changes nothing else through them") {
    const std::string shared = "- &a {n: A, c: 1}\n- {<<: *a, n: B}\n- *a\n";
    CHECK(edited(shared, "{set: [1, c], value: 2}") ==
          "- &a {n: A, c: 1}\n- {<<: *a, n: B, c: 2}\n- *a\n");
    CHECK(edited(shared, "{set: [0, c], value: 2}") ==
          "- &a {n: A, c: 2}\n- {<<: *a, n: B, c: 1}\n- {<<: *a, c: 1}\n");
    CHECK(edited(shared, "{set: [1, c]}") == "- &a {n: A, c: 1}\n- {n: B}\n- *a\n");
    CHECK(edited("a: &x [1]\nb: *x\nc: *x\n", "{remove: [a]}") == "b: &x [1]\nc: *x\n");
}

TEST_CASE("any run of changes to any layout gives the contents wanted, with the comments") {
    Names texts{awkward};
    for (const auto& file : std::filesystem::directory_iterator(shipped().share() / "examples")) {
        if (file.path().extension() == ".yaml") {
            texts.push_back(read_text(file));
        }
    }
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat
    for (std::size_t run = 0; run < 120; ++run) {
        std::string text = texts[run % 4 > 0 ? 0 : run / 4 % texts.size()];
        for (int step = 0; step < 4; ++step) {
            Node document = parse_yaml(text, "text");
            const bool may_lose_comments = change_at_random(document, random);
            INFO(text, "\nto\n", to_yaml(document));
            const std::string changed = rewrite_yaml(text, document);
            REQUIRE(nlohmann::json(json_of(parse_yaml(changed, "changed"))) ==
                    nlohmann::json(json_of(parse_yaml(to_yaml(document), "wanted"))));
            REQUIRE((may_lose_comments || comments_lost(text, changed).empty()));
            text = changed;
        }
    }
}

TEST_CASE("an edit to what is not there is refused") {
    CHECK_THROWS_WITH(edited("u: [a]", "{set: [u, 3, n], value: 1}"),
                      "the file has nothing at \"u.3.n\"");
    CHECK_THROWS_AS(edited("u: [a]", "{put: [u]}"), Fault);
}

}  // namespace muster::tests
