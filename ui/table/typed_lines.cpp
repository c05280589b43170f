#include "ui/table/typed_lines.h"

#include <QRegularExpression>
#include <istream>

#include "db/exchange/import_error.h"
#include "ui/base/text.h"
#include "ui/table/companion.h"
#include "ui/table/table.h"
#include "ui/table/typed_command.h"
#include "ui/table/typed_text.h"
#include "ui/words/phrases.h"
#include "ui/words/wording.h"

namespace bellwether {

namespace {

/// Between the same two places a standing and a sleeping sheep may both move, and guessing would be unfair.
std::optional<QString> ambiguityOf(const EnterMove& entered, const Table& table) {
    std::vector<std::string> results;
    for (const MoveEvent& move : legalMoves(table.game(), table.snapshot())) {
        if (move.from == entered.from && move.to == entered.to &&
            std::ranges::count(results, move.position) == 0) {
            results.push_back(move.position);
        }
    }
    if (results.size() < 2 || !entered.position.empty()) {
        return std::nullopt;
    }
    return Text::tr("Several sheep can make that move. Add the position after it, which is one of: %1")
        .arg(wording::listed(results));
}

QString helpWith(const MistypedCommand& command, const Game& game) {
    QString help = Text::tr("That command is mistyped. Write %1.").arg(command.form);
    if (command.takesWords) {
        help += " " + Text::tr("A position looks like %1, and the sides are %2 and %3.")
                          .arg(qt(game.text(game.usualStart())), wording::shown(game.sideName(Side::first)),
                               wording::shown(game.sideName(Side::second)));
    }
    return help;
}

/// If the command is mistyped or refused, nothing changes, and the result says why.
std::optional<QString> obey(const TypedCommand& command, Table& table) {
    if (const auto* mistyped = std::get_if<MistypedCommand>(&command)) {
        return helpWith(*mistyped, table.game());
    }
    if (std::holds_alternative<HintWish>(command)) {
        return coaching::giveHint(table)
                   ? std::nullopt
                   : std::optional(Text::tr("There is no hint now. Ask when it is a person's turn to move."));
    }
    const auto& correction = std::get<Correction>(command);
    if (const auto* entered = std::get_if<EnterMove>(&correction)) {
        if (std::optional<QString> ambiguity = ambiguityOf(*entered, table)) {
            return ambiguity;
        }
    }
    const std::optional<CorrectionError> refusal = table.correct(correction);
    return refusal ? std::optional(qt(wording::describe(*refusal))) : std::nullopt;
}

QString sentenceFor(TypedText::Fault fault) {
    switch (fault) {
        case TypedText::Fault::tooLong:
            return Text::tr("The line is longer than %1 KB. Write one position or command on each line.")
                .arg(longestLineBytes >> 10U);
        case TypedText::Fault::notText:
            return Text::tr("This is no UTF-8 text. Save the positions as a text file, in UTF-8.");
        case TypedText::Fault::unreadable:
            break;
    }
    return Text::tr("The rest cannot be read. Copy the file to another disk.");
}

struct TypingMistake {
    QString sentence;
    bool mayBeTitle = false;
};

/// For a line that begins with a move, as on a score sheet.
std::optional<QString> howToEnterMoves(const std::string& content) {
    static const QRegularExpression move(
        R"(^(?:\d+[\s,;]+)?([a-h]?\d)\s*(?:-|–|->|→)\s*([a-h]?\d)(?:$|[\s,;]+[a-h]?\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch places = move.match(qt(content));
    if (!places.hasMatch()) {
        return std::nullopt;
    }
    return Text::tr(
               "%1-%2 is a move, not a position. Write \"move %1 %2\", or read a whole game of moves with "
               "\"bellwether games import\".")
        .arg(places.captured(1), places.captured(2));
}

std::optional<TypingMistake> takeLine(const std::string& content, Table& table) {
    const bool plainWords = content.find_first_of("/|") == std::string::npos;
    if (const std::optional<TypedCommand> command = readCommand(content, table.game())) {
        const std::optional<QString> refusal = obey(*command, table);
        return refusal ? std::optional(TypingMistake{*refusal, plainWords}) : std::nullopt;
    }
    const auto position = table.game().parse(content);
    if (!position) {
        if (const std::optional<QString> advice = howToEnterMoves(content)) {
            return TypingMistake{*advice};
        }
        return TypingMistake{qt(wording::describe(position.error())),
                             plainWords || position.error().kind == PositionError::Kind::prose};
    }
    table.judge(*position);
    return std::nullopt;
}

}  // namespace

std::optional<QString> judgeLines(std::istream& bytes, Table& table, const TypedLineOptions& options) {
    TypedText text(bytes);
    const auto withLine = [&](const QString& sentence) {
        return Text::tr("Line %1: %2").arg(QString::number(text.lineNumber()), sentence);
    };
    std::optional<QString> title;  // Still a mistake, if nothing follows it.
    bool first = true;
    while (const std::optional<std::string> content = text.next()) {
        if (asksForHelp(*content)) {
            options.remark(commandHelp());
            continue;
        }
        title.reset();
        if (const std::optional<TypingMistake> mistake = takeLine(*content, table)) {
            if (options.forgiving) {
                options.remark(mistake->sentence);
            } else if (first && mistake->mayBeTitle) {
                title = withLine(mistake->sentence);
            } else {
                return withLine(mistake->sentence);
            }
        }
        table.attend();
        first = false;
    }
    return text.fault() ? withLine(sentenceFor(*text.fault())) : title;
}

std::optional<QString> obeyTypedLine(std::string_view line, Table& table) {
    if (line.size() > longestLineBytes) {
        return sentenceFor(TypedText::Fault::tooLong);
    }
    const std::string content = contentOf(decodedText(line).value_or(std::string(line)));
    if (content.empty()) {
        return std::nullopt;
    }
    if (asksForHelp(content)) {
        return commandHelp();
    }
    const std::optional<TypedCommand> command = readCommand(content, table.game());
    return command ? obey(*command, table)
                   : howToEnterMoves(content).value_or(
                         Text::tr("That is no command. Type \"help\" to see them."));
}

}  // namespace bellwether
