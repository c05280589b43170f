// How commands declare their arguments. It keeps CLI11, which is slow to compile, in one file.
#pragma once

#include <QString>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/base/choices.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace bellwether {

/// What several commands take. A command's own arguments live with the command.
struct Options {
    std::string subject;  ///< The source, file or game that the command is about.
    GameChoices game;
    ViewChoices view;
    std::string trusted;  ///< The fingerprint of a certificate of the source.
    bool gameWasNamed = false;
    std::vector<std::string> computers;  ///< As SEAT=OPPONENT.
    std::string language;                ///< Empty for the system's.
    bool json = false;
    bool quiet = false;
    bool speakMoves = false;
    bool realtime = false;
    bool screen = false;
    bool phoneCorrects = false;
};

/// It writes results to standard output, and throws what `explain` can word.
using Action = std::function<void(const Options&)>;

struct Invocation {
    Action action;  ///< Unset where no command was named.
    /// Set by the demo, which the window shows in place of the action where there is a display.
    std::function<bool()> opensWindow;
    Options options;
};

class Argument {
public:
    explicit Argument(CLI::Option* option) : option_(option) {}

    Argument& required();

    Argument& oneOf(const std::vector<std::string>& values);

private:
    CLI::Option* option_;
};

/// A handle to the program or one of its commands. The values given to it must outlive the parsing. A name
/// without dashes is positional. After a space comes what the help calls the value, as in "--out FILE".
class Command {
public:
    Command(CLI::App& app, Invocation& invocation) : app_(app), invocation_(invocation) {}

    Command add(const std::string& name, const QString& help, Action action,
                std::function<bool()> opensWindow = {});
    /// The same for a command with arguments of its own, which it keeps alive for `action`.
    template <typename Own>
    Command add(const std::string& name, const QString& help, void (*action)(const Options&, const Own&),
                const std::shared_ptr<Own>& own) {
        return add(name, help, [action, own](const Options& options) { action(options, *own); });
    }
    /// A command that only holds others. A second call gives the same group.
    Command group(const std::string& name, const QString& help);

    Argument text(const std::string& name, std::string& value, const QString& help);
    Argument texts(const std::string& name, std::vector<std::string>& values, const QString& help);
    Argument number(const std::string& name, int& value, int least, int most, const QString& help);
    Argument flag(const std::string& name, bool& value, const QString& help);

    // Each of these fills in a part of `Options`.
    Argument takesSubject(const std::string& name, const QString& help);
    void takesCommonOptions();
    Argument takesGame();
    void takesRules();

    void takesPatience();
    void takesTableOptions();
    /// `--player`, `--resume` and `--computer`.
    void takesPlayers();

    void takesSource();
    void takesView();

private:
    CLI::App& app_;
    Invocation& invocation_;
    Options& options_ = invocation_.options;
};

/// The value of `--lang`, or nothing. It is needed before the parsing, whose help and errors are text too.
[[nodiscard]] std::string languageIn(int argc, char** argv);

/// Unset if help or the version was asked for, and has been printed. Throws `WrongUsage`.
[[nodiscard]] std::optional<Invocation> parseArguments(int argc, char** argv);

}  // namespace bellwether
