#include "ui/cli/command_line.h"

#include <QGuiApplication>
#include <algorithm>
#include <clocale>
#include <memory>

#include "ui/base/failure.h"
#include "ui/base/platform.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/cli/grammar.h"
#include "ui/devices/cameras/camera_trust.h"
#include "ui/devices/cameras/open_source.h"
#include "ui/devices/libraries.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/settings_file.h"
#include "ui/words/explain.h"
#include "ui/words/language.h"

namespace bellwether {
namespace {

enum class ExitStatus { done = 0, failed = 1, wrongUsage = 2 };

/// Worded beforehand, as no translator is at hand while the window's application is being made.
QString& noWindow() {
    static QString sentence;
    return sentence;
}

/// Qt's own warnings mean nothing to a player. It has no other way to say that a display does not answer.
void onQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        const QString cause = message.contains("platform plugin")
                                  ? noWindow()
                                  : explain(std::runtime_error(message.toStdString()));
        console::remark("bellwether: " + cause);
        std::_Exit(static_cast<int>(ExitStatus::failed));
    }
}

/// Printing needs fonts, which only a graphical application has, but no display.
std::unique_ptr<QCoreApplication> makeApplication(int argc, char** argv) {
    static int argumentsForQt = 1;
    if (std::find(argv + 1, argv + argc, std::string_view("print")) == argv + argc) {
        return std::make_unique<QCoreApplication>(argumentsForQt, argv);
    }
    // Not by the environment: the word may be a mere value, and then the window opens after all.
    static std::string option = "-platform";
    static std::string platform = "offscreen";
    static std::array<char*, 4> offscreen{argv[0], option.data(), platform.data(), nullptr};
    static int offscreenCount = 3;
    qunsetenv("QT_QPA_PLATFORMTHEME");
    return std::make_unique<QGuiApplication>(offscreenCount, offscreen.data());
}

/// A message may repeat an argument, and any argument may be an address, even where none belongs.
QString withoutPasswords(QString message, int argc, char** argv) {
    for (int i = 1; i < argc; ++i) {
        message.replace(qt(argv[i]), qt(shownName(argv[i])));
    }
    return message;
}

void requireWindowCanOpen(const GameChoices& game) {
    static_cast<void>(chosenGame(game));  // A mistyped rule is refused where it was typed.
    if (!hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw Failure(
            Text::tr("There is no display for the window. Use a command such as \"bellwether demo\"; "
                     "\"bellwether --help\" lists them."));
    }
}

void runArguments(int argc, char** argv, OpenWindow openWindow) {
    // Translators need an application, and help and errors need them.
    std::unique_ptr<QCoreApplication> application = makeApplication(argc, argv);
    std::setlocale(LC_NUMERIC, "C");  // Qt has just set the user's, and C libraries would print commas.
    useLanguage(languageFor(languageIn(argc, argv)));
    try {
        const std::optional<Invocation> invocation = parseArguments(argc, argv);
        if (!invocation) {
            return;
        }
        const Options& options = invocation->options;
        if (!options.view.debugFolder.empty()) {
            qInstallMessageHandler(nullptr);
        }
        requireSettingsInUtf8();
        if (!options.trusted.empty()) {
            trustCertificate(options.subject, options.trusted);
        }
        const bool inWindow = !invocation->action || (invocation->opensWindow && invocation->opensWindow());
        if (inWindow) {
            requireWindowCanOpen(options.game);
            noWindow() = Text::tr(
                "The window cannot be opened. Check that the display works, or use a command such as "
                "\"bellwether demo --headless\".");
            application.reset();
            openWindow({options.game, options.view, options.language, options.quiet,
                        static_cast<bool>(invocation->action)});
        } else {
            invocation->action(options);
        }
        console::showProgress(std::nullopt);
    } catch (const Failure&) {
        throw;
    } catch (const std::exception& error) {
        throw Failure(explain(error));  // While the translators are still there.
    }
}

}  // namespace

int runCommandLine(int argc, char** argv, OpenWindow openWindow) {
    try {
        setUpLibraries();
        qInstallMessageHandler(onQtMessage);
        runArguments(argc, argv, openWindow);
        return static_cast<int>(ExitStatus::done);
    } catch (const std::exception& error) {
        console::remark("bellwether: " + withoutPasswords(explain(error), argc, argv));
        const bool usage = dynamic_cast<const WrongUsage*>(&error) != nullptr;
        return static_cast<int>(usage ? ExitStatus::wrongUsage : ExitStatus::failed);
    }
}

}  // namespace bellwether
