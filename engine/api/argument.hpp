// An operand or a flag: declared once, and filled from the command line, a route or an example.
#pragma once

#include "input/files.hpp"
#include "input/node.hpp"

namespace muster {

class Command;

// The command was put wrongly, whatever the files hold.
class UsageError : public Fault {
public:
    using Fault::Fault;
};

enum class Role {
    flag,
    local_flag,  // which only the command line offers
    operand,
    optional_operand,
    battle,  // an operand, unless the battle itself comes with the request
};

// Written as 0.5% or 0.005.
struct Share {
    double of_one = 0;
};

// The type is bool for a switch, Names for what repeats, Path for a file, and Node for a word whose
// faults are to be laid at its flag.
template <class Type>
struct Declaration {
    std::string name;         // of the flag, and of a route's member
    std::string placeholder;  // for its value, in the help
    std::string about;
    Range range;
    std::optional<Type> usual;
    Names choices;
    Role role = Role::flag;
};

// What a front end needs of an argument, whatever its type.
class AnyArgument {
public:
    AnyArgument(const AnyArgument&) = delete;
    virtual ~AnyArgument() = default;

    // Throws a UsageError if the text is not of its type or in its range.
    void take(const std::string& text);
    bool is_given() const { return is_given_; }
    bool is_operand() const { return role >= Role::operand; }
    bool is_switch() const { return placeholder.empty(); }
    // "--seed N", "[FOLDER]"
    std::string usage() const;

    std::string name;
    std::string placeholder;
    std::string about;
    Names choices;
    Role role;
    bool repeats;
    bool names_a_file;

protected:
    template <class Type>
    AnyArgument(Command* command, const Declaration<Type>& declared)
        : name(declared.name),
          placeholder(declared.placeholder),
          about(declared.about),
          choices(declared.choices),
          role(declared.role),
          repeats(std::is_same_v<Type, Names>),
          names_a_file(std::is_same_v<Type, Path>),
          range_(declared.range) {
        if constexpr (std::is_same_v<Type, int>) {
            about += declared.usual ? " The default is " + format_count(*declared.usual) + "." : "";
        }
        join_to(command);
    }

    void read(const std::string& text, int& into) const;
    void read(const std::string& text, std::uint64_t& into) const;
    void read(const std::string& text, Share& into) const;
    void read(const std::string& text, std::string& into) const;
    void read(const std::string& text, Node& into) const;
    static void read(const std::string& /*text*/, bool& into) { into = true; }
    static void read(const std::string& text, Path& into) { into = text; }
    static void read(const std::string& text, Names& into) { into.push_back(text); }

private:
    void join_to(Command* command);
    virtual void store(const std::string& text) = 0;

    Range range_;
    bool is_given_ = false;
};

template <class Type>
class Argument final : public AnyArgument {
public:
    // Joins the command's arguments, in the order of its members.
    Argument(Command* command, const Declaration<Type>& declared)
        : AnyArgument(command, declared), value_(declared.usual.value_or(Type())) {}

    // What was given, or else the default.
    const Type& operator*() const { return value_; }
    const Type* operator->() const { return &value_; }
    std::optional<Type> if_given() const {
        return is_given() ? std::optional(value_) : std::nullopt;
    }
    const Type& required() const {
        if (!is_given()) {
            throw UsageError("--{} is required", name);
        }
        return value_;
    }

private:
    void store(const std::string& text) override { read(text, value_); }

    Type value_;
};

void forbid_together(std::initializer_list<const AnyArgument*> rivals);

}  // namespace muster
