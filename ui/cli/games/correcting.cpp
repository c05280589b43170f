// The commands that correct a logged game: questions, correct and film.
#include <QJsonObject>

#include "db/identity.h"
#include "db/letters.h"
#include "db/replay.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/console.h"
#include "ui/cli/games/arguments.h"
#include "ui/table/afterwards/correct_game.h"
#include "ui/table/chosen_play.h"
#include "ui/table/typed_command.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/wording.h"

namespace bellwether {

namespace {

struct Correcting {
    std::string change;
    int event = 0;
    std::vector<std::string> players;
    std::string date;
    std::string film;
};

Amendment amendmentFor(const Correcting& wish, const Game& game) {
    const std::optional<TypedCommand> command = readCommand(wish.change, game);
    const auto* change = command ? std::get_if<Correction>(&*command) : nullptr;
    if (change == nullptr) {
        throw WrongUsage(
            Text::tr("\"%1\" is no correction. Write yes, no, cancel, \"move FROM TO\" or \"end WINNER\".")
                .arg(wording::beginningOf(wish.change)));
    }
    if (wish.event == 0 && !std::holds_alternative<EndGame>(*change)) {
        throw WrongUsage(
            Text::tr("Name the event with --event. \"bellwether games show\" gives the numbers."));
    }
    return {wish.event, *change};
}

void correct(const Options& options, const Correcting& wish) {
    if (wish.change.empty() && wish.players.empty() && wish.date.empty() && wish.film.empty()) {
        throw WrongUsage(Text::tr("Say what to correct: a change, --player, --date or --film."));
    }
    const std::string date = wish.date.empty() ? "" : utcText(typedTime(wish.date));
    GameLog log = requiredLog(options);
    const GameSummary game = log.summaries(namedGames(log, {options.subject})).front();
    const std::shared_ptr<const Game> rules = gameOf(game);
    if (!rules) {
        throw Failure(qt(wording::describe(CorrectionError::noGame)));
    }
    const Seating seating = withPlayers(*rules, game.seating, wish.players);
    const std::optional<Amendment> amendment =
        wish.change.empty() ? std::nullopt : std::optional(amendmentFor(wish, *rules));
    if (!wish.film.empty()) {
        pointToFilm(log, game.id, wish.film);
    }
    if (amendment) {
        console::remark(correctGame(log, game.id, *amendment, console::showProgress));
    }
    correctHeading(log, game.id, seating, date.empty() ? game.started : date);
    const GameSummary now = log.summaries({&game.id, 1}).front();
    console::print(options.json ? listingJson(now) : records::listingLine(now).toStdString());
}

void listQuestions(const Options& options) {
    const std::optional<GameLog> log = existingLog(logFile(options.game));
    for (const auto& [game, question] : log ? openQuestionsIn(*log) : std::vector<OpenQuestion>()) {
        const auto id = static_cast<qint64>(game.id);
        const QString text = qt(wording::describe(question));
        options.json
            ? console::printJson(
                  {{"id", id}, {"n", question.number}, {"t", question.time.count()}, {"text", text}})
            : console::print(Text::tr("Game %1, event %2: %3").arg(id).arg(question.number).arg(text));
    }
}

}  // namespace

void declareCorrectingCommands(Command games) {
    const auto wish = std::make_shared<Correcting>();
    Command command = games.add("correct", Text::tr("Correct a logged game"), correct, wish);
    command.takesSubject("ID", Text::tr("Its number or UUID"));
    command.text("CHANGE", wish->change, Text::tr("yes, no, cancel, \"move FROM TO\" or \"end WINNER\""));
    command.number("--event", wish->event, 1, std::numeric_limits<int>::max(),
                   Text::tr("The number of the question, foul or move"));
    command.texts(
        "--player SIDE=NAME", wish->players,
        Text::tr("A player's name, such as wolf=Ann, or sheep2=Max for one sheep; may be repeated"));
    command.text("--date DATE", wish->date, Text::tr("When it was played, such as \"2026-01-31 18:05\""));
    command.text("--film FILE", wish->film, Text::tr("Where its film is now"));
    games.add("questions", Text::tr("List the open questions of games from films"), listQuestions);
}

}  // namespace bellwether
