#include "ui/cli/grammar.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>
#include <iostream>
#include <sstream>

#include "referee/catalogue.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/devices/phone/networks.h"
#include "ui/table/chosen_play.h"
#include "ui/words/phrases.h"

namespace bellwether {
namespace {

/// CLI11 2.1 has no way to translate all of its own words, so they are replaced in what it prints.
QString translatedHelp(const std::string& help) {
    QString text = qt(help);
    // Later versions write their headings in capitals, and none before the usage.
    text.replace(QRegularExpression("\n\n+(?=bellwether )"), "\nUsage: ");
    text.replace("\n\nPOSITIONALS:", "\nPositionals:").replace("\n\nOPTIONS:", "\n\nOptions:");
    text.replace("\nSUBCOMMANDS:", "\nSubcommands:").replace("\n\n\n", "\n\n");
    for (const auto& [own, ours] : std::initializer_list<std::pair<const char*, QString>>{
             {"\nUsage:", '\n' + Text::tr("Usage:")},
             {"\nPositionals:", '\n' + Text::tr("Arguments:")},
             {"\nOptions:", '\n' + Text::tr("Options:")},
             {"\nSubcommands:", '\n' + Text::tr("Commands:")},
             {"[OPTIONS]", Text::tr("[OPTIONS]")},
             {"SUBCOMMAND", Text::tr("COMMAND")},
             {"REQUIRED", Text::tr("REQUIRED")}}) {
        text.replace(own, ours);
    }
    return text;
}

CLI::Option* addValue(CLI::App& app, const std::string& name, auto& value, const QString& help) {
    const std::size_t space = name.find(' ');
    return app.add_option(name.substr(0, space), value, help.toStdString())
        ->type_name(space == std::string::npos ? "" : name.substr(space + 1));
}

QString sentenceFor(const CLI::ParseError& error, const QString& message) {
    const QString subject = message.section(QRegularExpression("[: ]"), 0, 0);
    const QString rest = message.section(": ", 1);
    if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr) {
        return Text::tr("This was not expected: %1.").arg(rest);
    }
    if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
        return message.contains("subcommand") ? Text::tr("A command is missing.")
                                              : Text::tr("%1 is required.").arg(subject);
    }
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr) {
        return Text::tr("%1 has too few values, or too many.").arg(subject);
    }
    if (const auto choice = QRegularExpression("not in \\{(.*)\\}$").match(rest); choice.hasMatch()) {
        return Text::tr("%1 must be one of: %2.").arg(subject, choice.captured(1).replace(",", ", "));
    }
    if (const auto range = QRegularExpression(R"(not in range \[?(\S+) (?:to|-) ([^\s\]]+))").match(rest);
        range.hasMatch()) {
        return Text::tr("%1 must be a number from %2 to %3.")
            .arg(subject)
            .arg(range.captured(1).toDouble())
            .arg(range.captured(2).toDouble());
    }
    return Text::tr("A value is not understood (%1).").arg(message);
}

}  // namespace

Argument& Argument::required() {
    option_->required();
    return *this;
}

Argument& Argument::oneOf(const std::vector<std::string>& values) {
    option_->check(CLI::IsMember(values).description(""));
    return *this;
}

Command Command::add(const std::string& name, const QString& help, Action action,
                     std::function<bool()> opensWindow) {
    Command added(*app_.add_subcommand(name, help.toStdString()), invocation_);
    added.app_.callback(
        [&invocation = invocation_, action = std::move(action), opensWindow = std::move(opensWindow)] {
            invocation.action = action;
            invocation.opensWindow = opensWindow;
        });
    added.takesCommonOptions();
    return added;
}

Command Command::group(const std::string& name, const QString& help) {
    const auto known = app_.get_subcommands([&](const CLI::App* one) { return one->get_name() == name; });
    if (!known.empty()) {
        return {*known.front(), invocation_};
    }
    Command added(*app_.add_subcommand(name, help.toStdString())->require_subcommand(1), invocation_);
    added.takesCommonOptions();
    return added;
}

Argument Command::text(const std::string& name, std::string& value, const QString& help) {
    return Argument(addValue(app_, name, value, help));
}

Argument Command::texts(const std::string& name, std::vector<std::string>& values, const QString& help) {
    CLI::Option* option = addValue(app_, name, values, help);
    return Argument(option->allow_extra_args(option->get_positional()));
}

Argument Command::number(const std::string& name, int& value, int least, int most, const QString& help) {
    CLI::Option* option = app_.add_option(name, value, help.toStdString());
    return Argument(option->check(CLI::Range(least, most).description(""))->type_name("N"));
}

Argument Command::flag(const std::string& name, bool& value, const QString& help) {
    return Argument(app_.add_flag(name, value, help.toStdString()));
}

Argument Command::takesSubject(const std::string& name, const QString& help) {
    return text(name, options_.subject, help).required();
}

void Command::takesCommonOptions() {
    const std::string usualGroup = app_.option_defaults()->get_group();
    app_.option_defaults()->group(Text::tr("For every command").toStdString());
    flag("--json", options_.json, Text::tr("Print one JSON object a line"));
    text("--db FILE", options_.game.log, Text::tr("The game log, instead of the one in your data folder"));
    text("--lang LANG", options_.language, Text::tr("The language: en or de")).oneOf({"en", "de"});
    flag("--quiet", options_.quiet, Text::tr("Make no sound"));
    text("--listen ADDRESS:PORT", options_.view.listen,
         Text::tr("Where a phone reaches this computer, once one is asked for"));
    app_.option_defaults()->group(usualGroup);
}

Argument Command::takesGame() {
    takesRules();

    const auto keep = [&options = options_](const std::string& name) {
        options.game.name = name;
        options.gameWasNamed = true;
    };
    const QString help = Text::tr("The game: %1").arg(wording::listed(gameNames()));
    return Argument(
        app_.add_option_function<std::string>("--game", keep, help.toStdString())->type_name("GAME"));
}

void Command::takesRules() {
    // Rules before and after the command's name add up.
    const auto keep = [&all = options_.game.rules](const std::vector<std::string>& rules) {
        std::ranges::copy(rules, std::back_inserter(all));
    };
    app_.add_option_function<std::vector<std::string>>(
            "--rule", keep, Text::tr("A house rule; may be repeated").toStdString())
        ->allow_extra_args(false)
        ->type_name("NAME=VALUE");
}

void Command::takesPatience() {
    const auto addSeconds = [&](const std::string& name, Seconds& seconds, const QString& help) {
        const auto keep = [&seconds](double given) { seconds = Seconds(given); };
        app_.add_option_function<double>(name, keep, help.arg(seconds.count()).toStdString())
            ->check(CLI::Range(1.0, 3600.0).description(""))
            ->type_name("SECONDS");
    };
    addSeconds("--remind-after", options_.game.weighing.reminderAfter,
               Text::tr("Remind of a missing piece after this long (%1)"));
    addSeconds("--ask-after", options_.game.weighing.questionAfter,
               Text::tr("Ask about a missing piece after this long (%1)"));
}

void Command::takesTableOptions() {
    flag("--speak-moves", options_.speakMoves, Text::tr("Say every move aloud, not only fouls and results"));
    flag("--screen", options_.screen,
         Text::tr("Print a code with which a phone or tablet joins as a screen"));
    flag("--phone-corrects", options_.phoneCorrects,
         Text::tr("Let the players cancel fouls and take moves back on the phone"));
    flag("--no-pictures", options_.game.noPictures, Text::tr("Store no pictures with the rulings"));
}

void Command::takesPlayers() {
    texts("--player SIDE=NAME", options_.game.players,
          Text::tr("A player's name, such as wolf=Ann, or sheep2=Max for one sheep; may be repeated"));
    flag("--resume", options_.game.resume, Text::tr("Go on with the latest unfinished game"));
    texts("--computer SEAT=OPPONENT", options_.computers,
          Text::tr("Let the computer play, as in wolf=easy or sheep3=line; may be repeated"));
}

void Command::takesSource() {
    takesSubject("SOURCE", Text::tr("A camera's number or name, \"phone\", a video, a folder of photos, or "
                                    "an MJPEG or RTSP address"));
    takesView();
    text("--trust FINGERPRINT", options_.trusted,
         Text::tr("From now on, accept this certificate from that camera"));
    flag("--realtime", options_.realtime, Text::tr("Play a recording at its own pace"));
    constexpr int fastest = 1000;
    number("--sped-up", options_.view.spedUp, 1, fastest,
           Text::tr("For a time-lapse: how many times too fast it runs"));
}

void Command::takesView() {
    text("--corners X,Y,...", options_.view.corners,
         Text::tr("The corners of the playing area in pixels, clockwise"));
    text("--profile PROFILE", options_.view.profile,
         Text::tr("A profile's name, or its file if it holds a slash"));
    text("--debug DIR", options_.view.debugFolder,
         Text::tr("Write every stage's picture and time to a folder"));
}

std::string languageIn(int argc, char** argv) {
    const std::string option = "--lang";
    std::string language;
    for (int i = 1; i < argc; ++i) {
        const std::string word = argv[i];
        if (word == option && i + 1 < argc) {
            language = argv[i + 1];
        } else if (word.starts_with(option + "=")) {
            language = word.substr(option.size() + 1);
        }
    }
    return language;
}

std::optional<Invocation> parseArguments(int argc, char** argv) {
    CLI::App app(
        Text::tr("A camera referee for board games. With no command, it opens the window.").toStdString(),
        "bellwether");
    app.set_help_flag("-h,--help", Text::tr("Print this help").toStdString());
    app.set_version_flag("--version", "bellwether " BELLWETHER_VERSION)
        ->description(Text::tr("Print the version").toStdString());
    app.require_subcommand(0, 1);
    Invocation invocation;
    declareCommands(Command(app, invocation));
    try {
        // A bridge position can begin with "-|", which would be taken for an option.
        std::vector<std::string> reversed;
        for (int i = argc - 1; i > 0; --i) {
            const std::string word = argv[i];
            reversed.push_back(word.starts_with("-|") || word.starts_with("- |") ? ' ' + word : word);
        }
        app.parse(std::move(reversed));
    } catch (const CLI::Success& helpOrVersion) {
        std::ostringstream text;
        app.exit(helpOrVersion, text);
        std::cout << translatedHelp(text.str()).toStdString();
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw WrongUsage(Text::tr("%1 See \"bellwether --help\".").arg(sentenceFor(error, qt(error.what()))));
    }
    static_cast<void>(
        phone::parseEndpoint(qt(invocation.options.view.listen)));  // Refused where it was typed.
    return invocation;
}

}  // namespace bellwether
