// A game that was exported names every event, its start included. One that a person typed has only tags and
// moves, and a referee adds the rest.
#include <algorithm>
#include <utility>

#include "db/exchange/readers.h"
#include "db/exchange/record_builder.h"
#include "db/exchange/text_tags.h"
#include "db/exchange/text_tokens.h"
#include "db/json.h"
#include "db/letters.h"
#include "db/replay.h"
#include "db/tally.h"

namespace bellwether {

namespace {

using enum ImportError::Kind;

Event eventOf(const std::string& json, std::size_t line, const std::string& culprit) {
    std::optional<Event> event = eventFromJson(json);
    if (!event) {
        throw ImportError(badEvent, line, culprit);
    }
    return std::move(*event);
}

/// A board of Wolf and Sheep may lie either way round, and the wolf's first move tells which.
Position startFor(const MoveToken& first, const Game& game) {
    for (const char* flock : {"/a1,c1,e1,g1", "/b1,d1,f1,h1"}) {
        if (const auto start = game.parse(first.from + flock); start && game.isStart(*start)) {
            return *start;
        }
    }
    return game.usualStart();
}

bool hasPlace(const Game& game, const std::string& name) {
    return std::ranges::any_of(game.usualStart().pieces,
                               [&](const Piece& piece) { return game.placeName(piece.place) == name; });
}

/// The one legal move that is meant. A comment that is a position says where it leads.
Move moveMeant(const MoveToken& token, const Referee& referee, std::size_t line) {
    const Game& game = referee.game();
    const auto after = game.parse(trimmed(token.comment));
    const std::string culprit = token.from + '-' + token.to;
    std::optional<Move> meant;
    for (const Move& move : referee.underWay() ? referee.movesNow() : std::vector<Move>()) {
        if (game.placeName(move.shift.from) != token.from || game.placeName(move.shift.to) != token.to ||
            (after && !game.same(move.after, *after))) {
            continue;
        }
        if (meant && !game.same(meant->after, move.after)) {
            throw ImportError(ambiguousMove, line, culprit);
        }
        meant = meant.value_or(move);
    }
    if (!meant) {
        throw ImportError(illegalMove, line, culprit);
    }
    return *meant;
}

class TextGame {
public:
    explicit TextGame(TextTags tags) : tags_(std::move(tags)), builder_(tags_.header(), tags_.firstLine()) {}

    void add(const CommandToken& command, std::size_t line) {
        if (typist_) {
            throw ImportError(impossibleEvent, line, command.name);
        }
        const std::string json = R"({"t":0,"event":")" + command.name + '"' + command.members + '}';
        builder_.add(eventOf(json, line, command.name), line);
    }

    void add(const DrawToken& /*draw*/, std::size_t line) { closeWith("1/2-1/2", line); }

    /// `last` in its game.
    void add(const MoveToken& token, std::size_t line, bool last) {
        if (isResult(token, line, last)) {
            closeWith(token.from + '-' + token.to, line);
            return;
        }
        if (closing_) {
            throw ImportError(impossibleEvent, line, token.from + '-' + token.to);
        }
        if (builder_.events().empty()) {
            beginTyped(token);
        }
        const Move move = moveMeant(token, builder_.referee(), line);
        if (typist_) {
            addTyped(move, line);
            return;
        }
        const Game& game = builder_.referee().game();
        const std::string side(game.sideName(move.after.at(move.shift.piece).side));
        // Of two values for one key the later counts, so the command's own take the place of these.
        std::string json =
            toJson(Event{builder_.events().back().time, 0,
                         MoveEvent{side, move.shift.piece, token.from, token.to, game.text(move.after)}});
        json.insert(json.size() - 1, token.members);
        builder_.add(eventOf(json, line, token.from + '-' + token.to), line);
    }

    GameRecord finish(std::size_t line) {
        const std::string count = tags_.word("eventcount");
        if (!count.empty() && count != std::to_string(builder_.events().size())) {
            throw ImportError(wrongCount, tags_.lineOf("eventcount"),
                              std::to_string(builder_.events().size()));
        }
        if (builder_.events().empty()) {
            throw ImportError(cutOff, line);
        }
        const std::string result = closing_ ? closing_->result : tags_.result(builder_.referee().game());
        const std::size_t resultLine = closing_ ? closing_->line : tags_.lineOf("result");
        if (typist_ && typist_->underWay() && !result.empty() && result != resultOf(std::nullopt)) {
            const EndEvent abandoned{std::nullopt, "abandoned"};
            builder_.add(Event{Seconds(typedMoves_), 0,
                               result == resultOf(abandoned) ? abandoned : EndEvent{result, "declared"}},
                         resultLine);
        }
        if (!result.empty() && result != resultOf(tallyOf(builder_.events(), {}).end)) {
            throw ImportError(wrongEnd, resultLine);
        }
        return builder_.finish(tags_.lineOf("id"), tags_.word("id").empty() ? identity() : "");
    }

    [[nodiscard]] std::vector<ImportRemark> remarks() const { return tags_.remarks(*builder_.game()); }

private:
    /// A result that stands after the moves.
    struct Closing {
        std::string result;
        std::size_t line = 0;
    };

    /// On the bridge 1-0 and 0-1 are moves too, so there it takes the end of the game, or the tag, to tell.
    [[nodiscard]] bool isResult(const MoveToken& token, std::size_t line, bool last) const {
        const Referee& referee = builder_.referee();
        const Game& game = referee.game();
        const std::string word = token.from + '-' + token.to;
        const std::optional<std::string> result = resultSpelled(word, game);
        if (!result || !hasPlace(game, "0") || referee.phase() == Phase::over) {
            return result.has_value();
        }
        if (!last || !typist_ || game.parse(trimmed(token.comment)) || tags_.word("result") != word) {
            return false;
        }
        bool legal = false;
        for (const Move& move : referee.movesNow()) {
            if (game.placeName(move.shift.from) == token.from && game.placeName(move.shift.to) == token.to) {
                if (game.outcome(move.after, opponent(referee.toMove()))) {
                    return false;
                }
                legal = true;
            }
        }
        if (legal) {
            throw ImportError(moveOrResult, line, word);
        }
        return true;
    }

    void closeWith(const std::string& word, std::size_t line) {
        const Game& game = builder_.referee().game();
        const std::string result = resultSpelled(word, game).value();
        if (closing_ || (!tags_.result(game).empty() && tags_.result(game) != result)) {
            throw ImportError(impossibleEvent, line, word);
        }
        closing_ = {result, line};
    }

    void beginTyped(const MoveToken& first) {
        const Game& game = builder_.referee().game();
        const std::string text = tags_.value("position");
        const auto position = text.empty() ? startFor(first, game) : game.parse(text);
        if (!position || !game.isPlayable(*position)) {
            throw ImportError(badValue, tags_.lineOf("position"), text);
        }
        const std::optional<Side> next = tags_.side("next", game);
        typist_.emplace(builder_.game());
        typist_->see(*position);
        if (next || !game.isStart(*position)) {
            const SetPosition set{game.text(*position), next.value_or(game.firstToMove())};
            if (typist_->correct(set)) {
                throw ImportError(badValue, tags_.lineOf("position"), text);
            }
        }
        takeRulings(tags_.firstLine());
    }

    void addTyped(const Move& move, std::size_t line) {
        if (++typedMoves_ > mostTypedMoves) {
            throw ImportError(tooManyMoves, line);
        }
        typist_->setTime(Seconds(typedMoves_));
        typist_->see(move.after);
        takeRulings(line);
    }

    void takeRulings(std::size_t line) {
        for (Event& event : typist_->takeEvents()) {
            if (event.number > 0) {
                builder_.add(std::move(event), line);
            }
        }
    }

    /// The same however the game was spelled. Never change it, or old files would be imported anew.
    [[nodiscard]] std::string identity() const {
        std::string content = tags_.identity();
        for (const Step& step : stepsOf(builder_.events())) {
            if (step.event.is<StartEvent, MoveEvent>()) {
                content.append("\n").append(step.confirmed);
            }
        }
        return content;
    }

    TextTags tags_;
    RecordBuilder builder_;
    std::optional<Referee> typist_;  ///< Rules on the moves of a typed game.
    int typedMoves_ = 0;
    std::optional<Closing> closing_;
};

}  // namespace

void readTextGames(TextInput& input, const ImportSink& sink) {
    TextTokens tokens(input);
    std::optional<TextToken> token = tokens.next();
    if (!token || !std::holds_alternative<TagToken>(token->content)) {
        throw input.error(notGames);
    }
    while (token) {
        TextTags tags;
        for (; token && std::holds_alternative<TagToken>(token->content); token = tokens.next()) {
            tags.add(std::get<TagToken>(token->content), token->line);
        }
        TextGame game(std::move(tags));
        const auto gameIsOver = [&] { return !token || std::holds_alternative<TagToken>(token->content); };
        while (!gameIsOver()) {
            const TextToken taken = *std::exchange(token, tokens.next());
            if (const auto* move = std::get_if<MoveToken>(&taken.content)) {
                game.add(*move, taken.line, gameIsOver());
            } else if (const auto* draw = std::get_if<DrawToken>(&taken.content)) {
                game.add(*draw, taken.line);
            } else {
                game.add(std::get<CommandToken>(taken.content), taken.line);
            }
        }
        std::ranges::for_each(game.remarks(), sink.remark);
        sink.game(game.finish(input.line()));
        input.beginGame();
    }
}

}  // namespace bellwether
