#include "ui/table/typed_command.h"

#include <QRegularExpression>
#include <array>

#include "referee/game.h"
#include "referee/game_list.h"
#include "ui/base/text.h"
#include "ui/words/game_words.h"

namespace bellwether {
namespace {

/// The words after the command's own, as typed. Unset if they do not fit.
using WordsReader = std::optional<Correction> (*)(const QStringList&, const Game&);

struct CommandForm {
    const char* names;  ///< A pattern. Both languages always work, so that a file reads the same anywhere.
    WordsReader read;   ///< Null for a hint, which has to be worked out.
    const char* help;
};

template <typename Plain>
std::optional<Correction> readPlain(const QStringList& words, const Game& /*game*/) {
    return words.empty() ? std::optional<Correction>(Plain{}) : std::nullopt;
}

template <bool yes>
std::optional<Correction> readAnswer(const QStringList& words, const Game& /*game*/) {
    return words.empty() ? std::optional<Correction>(Answer{yes}) : std::nullopt;
}

std::optional<Correction> readTakeBack(const QStringList& words, const Game& /*game*/) {
    bool isNumber = words.empty();
    const int moves = words.size() == 1 ? words.front().toInt(&isNumber) : 1;
    return isNumber ? std::optional<Correction>(TakeBack{moves}) : std::nullopt;
}

std::optional<Correction> readMove(const QStringList& words, const Game& game) {
    static const QRegularExpression shape(R"(^([a-z]?\d)\s*(?:-|to|nach)?\s*([a-z]?\d)(?:\s+(.+))?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = shape.match(words.join(' '));
    const auto after = game.parse(parts.captured(3).toStdString());
    if (!parts.hasMatch() || (!parts.captured(3).isEmpty() && !after)) {
        return std::nullopt;
    }
    return EnterMove{parts.captured(1).toLower().toStdString(), parts.captured(2).toLower().toStdString(),
                     after ? game.text(*after) : ""};
}

std::optional<Correction> readPosition(const QStringList& words, const Game& game) {
    const std::optional<Side> side = words.empty() ? std::nullopt : sideNamed(words.back(), game);
    const auto position = game.parse(words.mid(0, words.size() - 1).join(' ').toStdString());
    return side && position ? std::optional<Correction>(SetPosition{game.text(*position), *side})
                            : std::nullopt;
}

std::optional<Correction> readStart(const QStringList& words, const Game& game) {
    const auto position = game.parse(words.join(' ').toStdString());
    return position ? std::optional<Correction>(SetStart{game.text(*position)}) : std::nullopt;
}

std::optional<Correction> readEnd(const QStringList& words, const Game& game) {
    if (game.hasDraws() &&
        QStringList{"draw", "remis", "unentschieden"}.contains(words.join(' ').toLower())) {
        return EndGame{std::nullopt, true};
    }
    const std::optional<Side> winner = words.size() == 1 ? sideNamed(words.front(), game) : std::nullopt;
    return words.empty() || winner ? std::optional<Correction>(EndGame{winner}) : std::nullopt;
}

std::optional<Correction> readGoOn(const QStringList& words, const Game& game) {
    const std::optional<Side> next = words.size() == 1 ? sideNamed(words.front(), game) : std::nullopt;
    return words.empty() || next ? std::optional<Correction>(GoOnFromBoard{next}) : std::nullopt;
}

constexpr auto commands = std::to_array<CommandForm>({
    {"yes|y|ja|j", readAnswer<true>, QT_TRANSLATE_NOOP("Text", "yes: answer the open question with yes")},
    {"no|n|nein", readAnswer<false>, QT_TRANSLATE_NOOP("Text", "no: answer the open question with no")},
    {"cancel|aufheben", readPlain<CancelRuling>, QT_TRANSLATE_NOOP("Text", "cancel: cancel the last ruling")},
    {"stands|gilt", readPlain<MoveStands>,
     QT_TRANSLATE_NOOP("Text", "stands: cancel the foul, and let the move stand")},
    {"again|nochmal", readPlain<PlayAgain>,
     QT_TRANSLATE_NOOP("Text", "again: cancel the foul, and have the move made again without penalty")},
    {"go[ -]?on|übernehmen|uebernehmen", readGoOn,
     QT_TRANSLATE_NOOP("Text", "go on [SIDE]: go on from the board as it stands, with that side to move")},
    {"take[ -]?back|back|undo|zurück|zurueck", readTakeBack,
     QT_TRANSLATE_NOOP("Text", "back [NUMBER]: take back one move, or that many")},
    {"move|zug", readMove,
     QT_TRANSLATE_NOOP(
         "Text", "move FROM TO [POSITION]: enter a move; the position after it tells like moves apart")},
    {"set|stellung", readPosition,
     QT_TRANSLATE_NOOP("Text", "set POSITION SIDE: set the position and the side to move")},
    {"toss|wurf", readStart, QT_TRANSLATE_NOOP("Text", "toss POSITION: say what the start position was")},
    {"hint|tipp", nullptr, QT_TRANSLATE_NOOP("Text", "hint: ask the coach for a move")},
    {"pause", readPlain<Pause>, QT_TRANSLATE_NOOP("Text", "pause: stop ruling for now")},
    {"resume|weiter", readPlain<Resume>, QT_TRANSLATE_NOOP("Text", "resume: go on after a pause")},
    {"end|ende", readEnd,
     QT_TRANSLATE_NOOP(
         "Text", "end [WINNER]: end the game; with no winner it is abandoned; on the bridge also end draw")},
});

QString textOf(std::string_view line) {
    return qt(std::string(line)).normalized(QString::NormalizationForm_C).simplified();
}

/// The command that a line begins with, or null, and the words that follow.
std::pair<const CommandForm*, QStringList> split(std::string_view line) {
    static const auto patterns = [] {
        std::array<QRegularExpression, commands.size()> all;
        for (std::size_t index = 0; index < all.size(); ++index) {
            all.at(index) =
                QRegularExpression(QStringLiteral("^(?:%1)(?: (.*))?$").arg(commands.at(index).names),
                                   QRegularExpression::CaseInsensitiveOption);
        }
        return all;
    }();
    const QString text = textOf(line);
    for (std::size_t index = 0; index < commands.size(); ++index) {
        if (const QRegularExpressionMatch match = patterns.at(index).match(text); match.hasMatch()) {
            return {&commands.at(index), match.captured(1).split(' ', Qt::SkipEmptyParts)};
        }
    }
    return {};
}

}  // namespace

std::optional<Side> sideNamed(const QString& word, const Game& game) {
    const auto& german = partOfGame(gameWords(), game.name())->germanSides;
    const auto translated = german.find(word.toLower());
    return game.sideNamed(translated == german.end() ? word.toLower().toStdString() : translated->second);
}

std::optional<TypedCommand> readCommand(std::string_view line, const Game& game) {
    const auto [form, words] = split(line);
    if (form == nullptr) {
        return std::nullopt;
    }
    if (form->read == nullptr) {
        return HintWish{};
    }
    if (std::optional<Correction> correction = form->read(words, game)) {
        return std::move(*correction);
    }
    return MistypedCommand{Text::tr(form->help),
                           !form->read({}, game) || form->read == readEnd || form->read == readGoOn};
}

bool asksForHelp(std::string_view line) {
    return QStringList{"help", "hilfe", "?"}.contains(textOf(line), Qt::CaseInsensitive);
}

QString commandHelp() {
    QStringList lines;
    for (const CommandForm& command : commands) {
        lines << Text::tr(command.help);
    }
    return lines.join('\n');
}

}  // namespace bellwether
