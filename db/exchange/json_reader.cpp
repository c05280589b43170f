// Keys may come in any order, as they do after a file has been through another JSON tool.
#include <QByteArray>
#include <cmath>
#include <nlohmann/json.hpp>

#include "db/exchange/json_parts.h"
#include "db/exchange/readers.h"
#include "db/exchange/record_builder.h"
#include "db/exchange/writers.h"
#include "db/identity.h"
#include "db/json.h"
#include "db/letters.h"

namespace bellwether {

namespace {

using ParsedJson = nlohmann::json;
using enum ImportError::Kind;

/// An object with the line at which it began, so that a fault in it can be named.
struct Members {
    const ParsedJson& object;
    std::size_t line;

    template <typename Value>
    [[nodiscard]] Value get(const char* key) const {
        if (!object.contains(key)) {
            throw ImportError(missing, line, key);
        }
        try {
            return object.at(key).get<Value>();
        } catch (const ParsedJson::exception&) {
            throw ImportError(badValue, line, key);
        }
    }

    template <typename Value>
    [[nodiscard]] Value get(const char* key, const Value& otherwise) const {
        return object.contains(key) && !object.at(key).is_null() ? get<Value>(key) : otherwise;
    }

    [[nodiscard]] int count(const char* key, int most = 1'000'000'000) const {
        const auto number = get<double>(key);
        if (number < 0 || number > most || number != std::floor(number)) {
            throw ImportError(badValue, line, key);
        }
        return static_cast<int>(number);
    }

    /// Whether it is the second of two words.
    [[nodiscard]] bool either(const char* key, const std::string& usual, const std::string& other) const {
        const auto word = get<std::string>(key, usual);
        if (word != usual && word != other) {
            throw ImportError(badValue, line, key);
        }
        return word == other;
    }
};

GameSummary headerOf(const Members& game) {
    GameSummary header{.uuid = game.get<std::string>("uuid"),
                       .game = lowerCase(trimmed(game.get<std::string>("game"))),
                       .started = game.get<std::string>("started"),
                       .rules = game.get("rules", HouseRules()),
                       .note = game.get("note", std::string())};
    if (game.either("timing", nameOf(Timing::seconds), nameOf(Timing::index))) {
        header.timing = Timing::index;
    }
    if (const ParsedJson link = game.get("film", ParsedJson()); !link.is_null()) {
        const Members film{link, game.line};
        header.film =
            FilmLink{std::filesystem::path(film.get<std::string>("name")).filename().string(),
                     film.get<std::string>("fingerprint"), std::max(1, film.count("sped_up", 100'000))};
    }
    for (const ParsedJson& entry : game.get("players", ParsedJson::array_t())) {
        const Members player{entry, game.line};
        header.seating.push_back({.side = player.get<std::string>("side"),
                                  .name = player.get("name", std::string()),
                                  .computer = player.get("computer", std::string())});
        if (!player.get("piece", ParsedJson()).is_null()) {
            header.seating.back().piece = static_cast<PieceId>(player.count("piece", UINT8_MAX));
        }
    }
    return header;
}

Event eventOf(const ParsedJson& json, std::size_t line) {
    const std::string text = json.dump();
    std::optional<Event> event = eventFromJson(text);
    if (!event || text.size() > longestLineBytes) {
        throw ImportError(event ? lineTooLong : badEvent, line, text);
    }
    return std::move(*event);
}

Picture pictureOf(const Members& picture, const PictureTest& isTooLarge) {
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(picture.get("jpeg", std::string())),
                                       QByteArray::AbortOnBase64DecodingErrors);
    std::string jpeg = decoded.decoded.toStdString();
    if (!decoded || jpeg.empty()) {
        throw ImportError(badValue, picture.line, "jpeg");
    }
    if (isTooLarge && isTooLarge(jpeg)) {
        throw ImportError(pictureTooLarge, picture.line);
    }
    using enum Picture::Moment;
    if (picture.object.contains("ms_earlier")) {
        return {picture.count("event"), replay, std::move(jpeg), picture.count("ms_earlier")};
    }
    const bool isBefore = picture.either("moment", nameOf(ruling), nameOf(before));
    return {picture.count("event"), isBefore ? before : ruling, std::move(jpeg)};
}

DrillProgress drillOf(const Members& drill) {
    const auto lastAt = parseTime(drill.get<std::string>("last_at"));
    if (!lastAt || letterCount(drill.get<std::string>("player")) > longestName) {
        throw ImportError(badValue, drill.line, lastAt ? "player" : "last_at");
    }
    return {drill.get<std::string>("player"),
            drill.get<std::string>("lesson"),
            drill.get<std::string>("drill"),
            drill.count("tries"),
            drill.count("solved"),
            drill.count("clean"),
            utcText(*lastAt)};
}

/// What has been read of a game, each thing with its line.
struct GameParts {
    ParsedJson header = ParsedJson::object();
    std::vector<std::pair<Event, std::size_t>> events;
    std::vector<std::pair<Picture, std::size_t>> pictures;
    std::vector<FilmView> views;

    GameRecord record(std::size_t firstLine) && {
        RecordBuilder builder(headerOf({header, firstLine}), firstLine);
        for (auto& [event, line] : events) {
            builder.add(std::move(event), line);
        }
        for (auto& [picture, line] : pictures) {
            builder.add(std::move(picture), line);
        }
        GameRecord whole = builder.finish(firstLine);
        whole.views = std::move(views);
        return whole;
    }
};

void refuseIfForeign(const Members& about) {
    if (about.object.contains("format") && about.object.at("format") != std::string(formatName)) {
        throw ImportError(notGames, about.line);
    }
    if (about.object.size() == 2 && about.count("version") > exchangeVersion) {
        throw ImportError(newerVersion, about.line);
    }
}

void readDocument(TextInput& input, const ImportSink& sink) {
    const std::size_t firstLine = input.line();
    ParsedJson about = ParsedJson::object();
    bool hasGames = false;
    GameParts game;
    JsonParts parts;
    for (const std::string key : {"format", "version"}) {
        parts['/' + key].take = [&, key](const ParsedJson& value, std::size_t /*line*/) {
            about[key] = value;
            refuseIfForeign({about, firstLine});
        };
    }
    for (const std::string key : {"uuid", "game", "started", "rules", "players", "note", "timing", "film"}) {
        parts["/games/*/" + key].take = [&, key](const ParsedJson& value, std::size_t /*line*/) {
            game.header[key] = value;
        };
    }
    parts["/games/*/events/*"].take = [&](const ParsedJson& event, std::size_t line) {
        requireRoomForEvent(game.events.size(), line);
        game.events.emplace_back(eventOf(event, line), line);
    };
    parts["/games/*/pictures/*"] = {
        [&](const ParsedJson& picture, std::size_t line) {
            game.pictures.emplace_back(pictureOf({picture, line}, sink.isTooLarge), line);
        },
        largestGameBytes};
    parts["/games/*/replays/*"] = parts["/games/*/pictures/*"];
    parts["/games/*/views/*"].take = [&](const ParsedJson& json, std::size_t line) {
        const Members view{json, line};
        game.views.push_back(
            {view.count("ms"), view.get<std::array<double, 8>>("corners"), view.get<std::string>("places")});
    };
    parts["/players/*"].take = [&](const ParsedJson& player, std::size_t line) {
        const auto name = Members{player, line}.get<std::string>("name");
        if (letterCount(name) > longestName) {
            throw ImportError(badValue, line, "name");
        }
        sink.player(name);
        input.beginGame();
    };
    constexpr std::size_t largestTournamentBytes = 4 << 20;
    parts["/tournaments/*"] = {[&](const ParsedJson& json, std::size_t line) {
                                   const std::optional<TournamentRecord> record =
                                       tournamentFromJson(json.dump());
                                   if (!record) {
                                       throw ImportError(badValue, line, "tournaments");
                                   }
                                   sink.tournament(*record, line);
                                   input.beginGame();
                               },
                               largestTournamentBytes};
    parts["/games/*"].take = [&](const ParsedJson& /*empty*/, std::size_t line) {
        sink.game(std::exchange(game, {}).record(line));
        input.beginGame();
    };
    parts["/games"].take = [&](const ParsedJson& /*empty*/, std::size_t /*line*/) { hasGames = true; };
    parts["/lessons/*"].take = [&](const ParsedJson& drill, std::size_t line) {
        sink.drill(drillOf({drill, line}));
        input.beginGame();
    };
    readJson(input, parts);
    if (!hasGames || about.size() < 2) {
        throw ImportError(notGames, firstLine);
    }
}

}  // namespace

void readJsonGames(TextInput& input, const ImportSink& sink) {
    do {
        readDocument(input, sink);
        input.skipRemarks();
    } while (input.peek() != TextInput::end);
}

}  // namespace bellwether
