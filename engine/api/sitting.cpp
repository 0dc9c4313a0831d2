#include "api/sitting.hpp"

#include "api/answers.hpp"
#include "campaign/keeping.hpp"
#include "input/report_file.hpp"
#include "input/yaml.hpp"
#include "report/game_report.hpp"
#include "report/odds_pages.hpp"
#include "table/save.hpp"
#include "table/words.hpp"

#include <algorithm>
#include <numeric>

namespace muster {
namespace {

constexpr std::int64_t trials_at_the_table = 1000;
constexpr std::int64_t trials_for_advice = 240;

Path free_name_for_save(const Path& battle) {
    Path file = battle.stem().string() + ".save.yaml";
    for (int number = 2; exists(file); ++number) {
        file = fmt::format("{}-{}.save.yaml", battle.stem().string(), number);
    }
    return file;
}

}  // namespace

Outdated moved_on() {
    return Outdated("the game has moved on since this was asked; look again");
}

Sitting::Sitting(const PlayCommand& given, const Context& context, Hold hold) : context_(&context) {
    if (context.battle || kind_of(load_yaml(*given.file, limits::save_bytes)) != "save") {
        start(given);
    } else {
        for (const AnyArgument* flag : std::initializer_list<const AnyArgument*>{
                 &given.changes.ruleset, &given.changes.option, &given.changes.set,
                 &given.changes.without, &given.seed, &given.rounds, &given.save,
                 &given.campaign}) {
            if (flag->is_given()) {
                throw UsageError("--{} is for a new game, and this is a save", flag->name);
            }
        }
        file_ = *given.file;
        if (hold == Hold::throughout || given.type.is_given() || given.doctrine.is_given()) {
            lock_.emplace(file_);
        }
        on_disk_ = read_text(file_, limits::save_bytes);
        Opened opened = open_save(parse_yaml(on_disk_, file_), context.library);
        game_.emplace(std::move(opened.game));
        entries_saved_ = game_->journal().size();
        if (!game_->campaign.file.empty()) {
            keep_from_report(file_.parent_path() / game_->campaign.file);
        }
        if (!opened.notice.empty()) {
            notices_.push_back(opened.notice);
        }
    }
    game_->watch = context.watch;
    const bool was_over = !on_disk_.empty() && game_->prompt().kind == Prompt::Kind::over;
    for (const Argument<Names>* flag : {&given.type, &given.doctrine}) {
        for (const std::string& who : **flag) {
            located(Location::of("--" + flag->name),
                    [&] { game_->change_control(words_of(flag->name + " " + who)); });
        }
    }
    if (on_disk_.empty() || given.type.is_given() || given.doctrine.is_given()) {
        save();
    }
    if (game_->prompt().kind == Prompt::Kind::over) {
        tell_campaign(was_over ? Occasion::opened : Occasion::ended);
    }
    if (hold == Hold::while_changing) {
        lock_.reset();
    }
}

void Sitting::go_on_in(const Context& context) {
    context_ = &context;
    game_->watch = context.watch;
    notices_.clear();
}

bool Sitting::is_as_saved() const {
    return game_->journal().size() == entries_saved_ && exists(file_) &&
           read_text(file_, limits::save_bytes) == on_disk_;
}

void Sitting::start(const PlayCommand& given) {
    forbid_together({&given.campaign, &given.changes.ruleset});
    forbid_together({&given.campaign, &given.changes.option});
    const std::uint64_t seed = given_or_drawn(given.seed);
    const Question question = given.changes.applied_to(
        seeded(context_->question(*given.file), seed), given.rounds.if_given());
    const Path& campaign = *given.campaign;
    const auto setting =
        campaign.empty()
            ? std::make_shared<const Setting>(
                  self_contained(*question.scenario({"", only_one(given.changes.ruleset)})),
                  RollCall(), context_->library)
            : setting_in(opened_campaign(campaign, context_->library, context_->warn), question);
    file_ = given.save.is_given() ? *given.save
                                  : free_name_for_save(context_->battle ? "battle" : *given.file);
    if (exists(file_)) {
        fail(Location::of(file_),
             "this exists already, and is left as it is; \"muster play {}\" resumes a save",
             file_.string());
    }
    lock_.emplace(file_);
    game_.emplace(outset_of(setting, seed), std::vector<Event>(), std::vector<Said>());
    game_->seed = seed;
    if (!campaign.empty()) {
        game_->campaign = {relative(campaign, absolute(file_).parent_path()),
                           fmt::format("game-{}-{}", draw_seed(), draw_seed())};
    }
}

void Sitting::save() {
    const std::string text = with_line_ends_of(on_disk_, writer_.text(*game_));
    if (text.size() > limits::save_bytes) {
        fail(Location::of(file_), "the save would pass the limit of {} bytes",
             format_count(limits::save_bytes));
    }
    if (!on_disk_.empty() && exists(file_) && read_text(file_, limits::save_bytes) != on_disk_) {
        fail(Location::of(file_),
             "this has changed on disk, and is left as it is; quit, and open it again");
    }
    (on_disk_.empty() ? write_new : write_atomically)(file_, text);
    on_disk_ = text;
    entries_saved_ = game_->journal().size();
}

// The save is safe whatever happens here.
void Sitting::tell_campaign(Occasion occasion) {
    if (game_->campaign.file.empty()) {
        return;
    }
    try {
        const Path file =
            context_->library.reach(file_.parent_path(), Node::scalar(game_->campaign.file));
        notices_.push_back(write_back(*game_, file, context_->library, file_, occasion));
        std::erase(notices_, "");
    } catch (const InputError& error) {
        notices_.push_back("The campaign is not brought up to date: " +
                           error.problems().front().text());
    }
}

Names Sitting::answer_for(const Names& words) const {
    const Prompt& prompt = game_->prompt();
    const bool is_named = words[0] == (prompt.kind == Prompt::Kind::roll ? "dice" : "order");
    Names answer(words.begin() + (is_named ? 1 : 0), words.end());
    if (words == Names{"go"} || (words == Names{"doctrine"} && prompt.suggests_carrying_on)) {
        return words;
    }
    if (answer.empty() || words == Names{"next"} ||
        words == Names{prompt.kind == Prompt::Kind::roll ? "roll" : "doctrine"}) {
        return {"next"};
    }
    const bool is_a_number = answer[0].find_first_of("=+-0123456789") == 0;
    if (prompt.kind == Prompt::Kind::order && answer.size() == 1 && parse_number(answer[0])) {
        const auto index = static_cast<std::size_t>(Words(answer).number(
                               "an order's number", {1, 1.0 * prompt.offers.size()})) -
                           1;
        return index == 0 && prompt.has_suggestion ? Names{"next"} : prompt.offers[index].words();
    }
    const Names orders = game_->scenario().rules.orders.names();
    const bool is_an_order = words[0] == "order" || Words(answer).take_name(orders) >= 0;
    if ((prompt.kind == Prompt::Kind::roll && (is_a_number || is_named)) ||
        (prompt.kind == Prompt::Kind::order && is_an_order)) {
        return answer;
    }
    if (is_an_order && prompt.kind == Prompt::Kind::pause) {
        throw Fault("no order is being asked for. Name the unit first, or say \"all {}\"",
                    join(answer, " "));
    }
    if (is_a_number || is_an_order || words[0] == "dice") {
        throw Fault("no {} is being asked for. {}", is_an_order ? "order" : "roll",
                    prompt_text(*game_));
    }
    throw Fault("{}", unknown(prompt.kind == Prompt::Kind::order ? "command or order" : "command",
                              words[0], vocabulary(true)));
}

// The side that is being asked about, or else the only one that is commanded, or else the one
// whose enemy these words name.
int Sitting::side_in_question(const Names& words) const {
    const Scenario& scenario = game_->scenario();
    const Prompt& prompt = game_->prompt();
    std::array<bool, 2> is_commanded{};
    for (const Rows parts : scenario.parts) {
        bool& side = is_commanded[scenario.side_rows[0].holds(parts.first) ? 0 : 1];
        side = side || game_->now().control.asks_orders(scenario, parts.first, prompt.round);
    }
    if (prompt.kind == Prompt::Kind::order || is_commanded[0] != is_commanded[1]) {
        return prompt.kind == Prompt::Kind::order ? prompt.side : is_commanded[0] ? 0 : 1;
    }
    Words given(words);
    given.take_name(scenario.rules.orders.names());
    if (const std::vector<int> rows = given.take_rows(scenario);
        !rows.empty() && rows[0] >= row::first_unit) {
        return scenario.side_rows[0].holds(rows[0]) ? 1 : 0;
    }
    throw Fault("say which side: {} or {}", scenario.battle.sides[0].name,
                scenario.battle.sides[1].name);
}

// As the journal has it: with "tell" before a name, and a side's name for "all".
Names Sitting::in_full(Names words) const {
    const Scenario& scenario = game_->scenario();
    const bool is_told = words[0] == "tell";
    Names rest(words.begin() + (is_told ? 1 : 0), words.end());
    if (words[0] == "surrender") {
        if (words.size() == 1) {
            words.push_back(scenario.battle.sides[side_in_question({})].name);
        }
        words.insert(words.begin(), "gm");
        return words;
    }
    // A unit may have an order's name, as Reserve does, and then its own order follows.
    Words given(words);
    const Names orders = scenario.rules.orders.names();
    const bool is_something_else = find_key(table_command_names(), words[0]) >= 0 ||
                                   (given.take_name(orders) >= 0 && given.take_name(orders) < 0);
    if (rest.size() < 2 || (is_something_else && !is_told)) {
        return words;
    }
    if (same_key(rest[0], "all")) {
        rest[0] =
            scenario.battle
                .sides[side_in_question(
                    same_key(rest[1], "surrender") ? Names() : Names(rest.begin() + 1, rest.end()))]
                .name;
    }
    if (same_key(rest.back(), "surrender")) {
        rest.pop_back();
        rest.insert(rest.begin(), {"gm", "surrender"});
        return rest;
    }
    if (!is_told && !read_instructions(Words(rest), scenario)) {
        return words;
    }
    rest.insert(rest.begin(), "tell");
    return rest;
}

void Sitting::change_game(Names words) {
    words = in_full(std::move(words));
    const bool is_about_this_one =
        words.size() == 1 && (words[0] == "roll" || words[0] == "doctrine");
    if (words[0] == "undo" || words[0] == "redo") {
        Words({words.begin() + 1, words.end()}).expect_end();
        const std::string asked_of = game_->prompt().addressee;
        const Said entry = words[0] == "undo" ? game_->undo() : game_->redo();
        const std::string whom = words[0] == "undo" ? game_->prompt().addressee : asked_of;
        notices_.push_back(fmt::format("{}: {}{}", words[0] == "undo" ? "Undone" : "Done again",
                                       entry.line, entry.actor.empty() ? "" : ", for " + whom));
    } else if (words[0] == "gm") {
        game_->edit(words);
        if (const Entry& made = game_->journal().back();
            made.as<Reinforcement>() != nullptr && made.before_step > 0) {
            notices_.push_back(made.as<Reinforcement>()->told +
                               " They come as the next round begins.");
        }
    } else if (changes_control(words) && !is_about_this_one) {
        game_->change_control(words);
    } else {
        game_->answer(answer_for(words));
    }
}

std::vector<Counsel> Sitting::advice(Words given) const {
    const Scenario& scenario = game_->scenario();
    if (game_->prompt().kind == Prompt::Kind::over) {
        throw Fault("the battle is over");
    }
    std::vector<int> rows = given.empty() ? std::vector<int>() : given.ending(given.rows(scenario));
    const int side = rows.empty() ? side_in_question({})
                     : rows[0] < row::first_unit
                         ? rows[0] - row::first_side
                         : static_cast<int>(scenario.side_rows[1].holds(rows[0]));
    if (rows.empty() ? game_->prompt().kind != Prompt::Kind::order : rows[0] < row::first_unit) {
        rows.resize(scenario.side_rows[side].size());
        std::iota(rows.begin(), rows.end(), scenario.side_rows[side].first);
    }
    return counsel_for(*game_, side, rows,
                       {game_->seed, trials_for_advice, 0, false, 0, context_->watch});
}

std::optional<Page> Sitting::inform(const Names& words) {
    const std::string& command = words[0];
    Words given({words.begin() + 1, words.end()});
    if (command == "save") {
        return Page{"",
                    "",
                    {Paragraph{fmt::format("The game is saved in {} after every answer.",
                                           file_.string())}}};
    }
    if (command == "sheet") {
        return sheet_page(*game_, given.rows(game_->scenario()));
    }
    if (command == "odds") {
        const auto trials = static_cast<std::int64_t>(
            given.empty() ? trials_at_the_table
                          : given.number("a number of trials", {1, limits::trials}));
        Odds odds = odds_from(*game_, {game_->seed, trials, 0, false, 0, context_->watch});
        odds.seed = game_->seed;
        const auto result = compared({"from here"}, std::move(odds));
        findings_["odds"] = odds_json(result);
        Page page = odds_page(result, false);
        page.title.clear();
        page.blocks.resize(1);
        return page;
    }
    if (command == "advise") {
        const std::vector<Counsel> counsel = advice(given);
        findings_["advice"] = counsel_json(*game_, counsel);
        return counsel_page(*game_, counsel);
    }
    if (command == "gm" && given.take_if("set") && !given.empty()) {
        const std::vector<int> rows = given.rows(game_->scenario(), true);
        if (!given.empty()) {
            return std::nullopt;
        }
        findings_["attributes"] = attributes_json(*game_, rows[0]);
        return attributes_page(*game_, rows[0]);
    }
    if (command == "log") {
        Page log = log_page(*game_, given.take_if("explain"));
        if (given.empty()) {
            return log;
        }
        const Path file = context_->library.reach({}, Node::scalar(given.rest()));
        write_new(file, to_markdown(log));
        return Page{"", "", {Paragraph{fmt::format("The log is written to {}.", file.string())}}};
    }
    return command == "status" || command == "map" ? status_page(*game_, command == "map")
           : command == "why"                      ? why_page(*game_, given.rest())
           : command == "orders"                   ? orders_page(*game_)
           : command == "help" || command == "?"   ? std::optional(table_help_page())
                                                   : std::nullopt;
}

Page Sitting::obey(const std::string& line) {
    if (invalid_utf8(line)) {
        throw Fault("this is not UTF-8 text");
    }
    Names words = words_of(line);
    words.resize(std::max<std::size_t>(1, words.size()), "next");
    const Names commands = table_command_names();
    if (const int known = find_key(commands, words[0]); known >= 0) {
        words[0] = commands[known];
    }
    notices_.clear();
    findings_.clear();
    if (std::optional<Page> page = inform(words)) {
        return std::move(*page);
    }
    const bool was_over = game_->prompt().kind == Prompt::Kind::over;
    check_writable(file_);
    std::optional<WriteLock> for_this_change;
    if (!lock_) {
        for_this_change.emplace(file_);
        if (!is_as_saved()) {
            throw moved_on();
        }
    }
    change_game(words);
    save();
    if (was_over || game_->prompt().kind == Prompt::Kind::over) {
        tell_campaign(was_over ? Occasion::amended : Occasion::ended);
    }
    const bool tells_nothing = words[0] == "undo";
    return news_page(*game_, tells_nothing ? game_->log().size() : game_->log_at_last_entry());
}

Names Sitting::vocabulary(bool first_word) const {
    const Scenario& scenario = game_->scenario();
    Names words = first_word ? table_command_names()
                             : Names{"all", "heroes", "attacks", "morale", "round", "battle", "to"};
    const auto add = [&](const Names& more) {
        words.insert(words.end(), more.begin(), more.end());
    };
    add(scenario.rules.orders.names());
    std::ranges::transform(scenario.battle.troops, std::back_inserter(words), &Troop::name);
    if (!first_word) {
        std::ranges::transform(edit_forms(), std::back_inserter(words), &EditForm::name);
        std::ranges::transform(scenario.battle.places, std::back_inserter(words), &Place::name);
        std::ranges::transform(scenario.battle.sides, std::back_inserter(words), &Side::name);
        for (const Attribute& attribute : scenario.rules.attributes) {
            if (!attribute.bookkeeping) {
                words.push_back(attribute.name);
            }
        }
        add(scenario.rules.modifiers.names());
    }
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

}  // namespace muster
