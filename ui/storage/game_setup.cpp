#include "ui/storage/game_setup.h"

#include <QStandardPaths>

#include "referee/catalogue.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/words/wording.h"

namespace bellwether {

std::shared_ptr<const Game> chosenGame(const GameChoices& choices) {
    const auto game = makeGame(choices.name, choices.rules);
    if (!game) {
        throw WrongUsage(qt(wording::describe(game.error())));
    }
    return *game;
}

std::filesystem::path logFile(const GameChoices& choices) {
    if (!choices.log.empty()) {
        return choices.log;
    }
    return (QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/games.db").toStdString();
}

}  // namespace bellwether
