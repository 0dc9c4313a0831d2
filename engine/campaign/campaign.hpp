// Armies that last from battle to battle. The file is a roster and a history, and only ever
// grows at its end, so that its comments last and its changes read well in version control.
#pragma once

#include "analysis/question.hpp"
#include "campaign/annals.hpp"
#include "campaign/history_text.hpp"

namespace muster {

class Campaign {
public:
    // With `ends_in_news`, the last entry must name nobody who is not there.
    Campaign(std::string text, Path file, const Library& library, bool ends_in_news = false);
    static Campaign open(const Path& file, const Library& library);
    // With the units of a battle, under its ruleset and options.
    static Campaign begin(const Scenario& scenario, const Path& file, const Library& library);

    const std::string& text() const { return read_->text; }
    // Differs whenever the text does.
    std::string version() const;
    const Path& file() const { return file_; }
    const std::string& name() const { return read_->name; }
    std::span<const Node> history() const { return read_->document.items.back().as_list(); }
    const Annals& annals() const { return read_->annals; }
    const Armies& armies() const { return read_->annals.armies; }
    // Of its roster, and of edits in its house rule that no longer apply.
    std::vector<Diagnostic> warnings() const;

    // All who serve, each under its label. A side with nobody else has a stand-in.
    const Battle& encamped() const { return read_->camp; }
    // The same, under the campaign's ruleset or another.
    ScenarioPtr camp(const Node* ruleset = nullptr) const;
    // Gives a question the campaign's ruleset, options and words.
    void put_under_its_rules(Question& question) const;
    // Of these lasting attributes, those that count men are multiplied by `share`.
    Node share_of(const Node& lasting, double share) const;
    bool counts_men(const std::string& ruleset, const std::string& attribute) const;

    // Each gives the campaign that results, which is checked but not yet written.
    Campaign with(const Node& entry) const;
    Campaign without_last_entry() const;

private:
    struct Read {
        std::string text;
        Node document;
        std::string name;
        Annals annals;
        Battle camp;
    };

    Path file_;
    Library library_;
    std::shared_ptr<const Read> read_;
    mutable ScenarioPtr camp_;
    mutable std::map<std::string, Names> counting_men_;  // attributes, by ruleset
};

// "Fought The river ford: victory for Barony."
std::string summary_of(const Node& entry);

}  // namespace muster
