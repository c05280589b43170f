// One JSON document, with an event or a picture on each line.
#include <QByteArray>
#include <nlohmann/json.hpp>
#include <utility>

#include "db/exchange/writers.h"
#include "db/json.h"
#include "db/json_line.h"

namespace bellwether {

namespace {

using Json = nlohmann::ordered_json;

/// All that a game has beside its events and pictures.
void addHeader(Json& json, const GameSummary& game) {
    json["uuid"] = game.uuid;
    json["game"] = game.game;
    json["started"] = game.started;
    json["rules"] = game.rules;
    Json& players = json["players"] = Json::array();
    for (const Seat& seat : game.seating) {
        Json& player = players.emplace_back(Json{{"side", seat.side}, {"name", seat.name}});
        if (seat.piece) {
            player["piece"] = *seat.piece;
        }
        if (!seat.computer.empty()) {
            player["computer"] = seat.computer;
        }
    }
    json["note"] = game.note;
    json["timing"] = nameOf(game.timing);
}

std::string pictureJson(const Picture& picture) {
    return R"({"event":)" + std::to_string(picture.event) +
           (picture.moment == Picture::Moment::replay
                ? R"(,"ms_earlier":)" + std::to_string(picture.millisecondsEarlier)
                : R"(,"moment":")" + nameOf(picture.moment) + '"') +
           R"(,"jpeg":")" + QByteArray::fromStdString(picture.jpeg).toBase64().toStdString() + "\"}";
}

class JsonWriter final : public GameWriter {
public:
    JsonWriter(std::ostream& out, LogExtras extras) : out_(out), extras_(std::move(extras)) {
        out_ << R"({"format":")" << formatName << R"(","version":)" << exchangeVersion << R"(,"games":[)";
    }

    void write(const GameRecord& game) override {
        Json header;
        addHeader(header, game.summary);
        if (const std::optional<FilmLink>& film = game.summary.film) {
            // The folders would tell the user's name to whoever gets the export.
            header["film"] = {{"name", std::filesystem::path(film->path).filename().string()},
                              {"fingerprint", film->fingerprint},
                              {"sped_up", film->spedUp}};
        }
        std::string open = oneLine(header);
        open.back() = ',';
        out_ << std::exchange(beforeGame_, ",\n") << open << R"("events":)";
        writeList(game.events, [](const Event& event) { return toJson(event); });
        out_ << R"(,"pictures":)";
        Pictures stills;
        Pictures frames;
        std::ranges::partition_copy(
            game.pictures, std::back_inserter(frames), std::back_inserter(stills),
            [](const Picture& picture) { return picture.moment == Picture::Moment::replay; });
        writeList(stills, pictureJson);
        if (!frames.empty()) {
            out_ << R"(,"replays":)";
            writeList(frames, pictureJson);
        }
        if (!game.views.empty()) {
            out_ << R"(,"views":)";
            writeList(game.views, [](const FilmView& view) {
                return oneLine(
                    {{"ms", view.milliseconds}, {"corners", view.corners}, {"places", view.places}});
            });
        }
        out_ << '}';
    }

    void finish() override {
        out_ << "\n],\"lessons\":";
        writeList(extras_.lessons, [](const DrillProgress& drill) {
            return oneLine({{"player", drill.player},
                            {"lesson", drill.lesson},
                            {"drill", drill.drill},
                            {"tries", drill.tries},
                            {"solved", drill.solved},
                            {"clean", drill.clean},
                            {"last_at", drill.lastAt}});
        });
        if (!extras_.players.empty()) {
            out_ << R"(,"players":)";
            writeList(extras_.players, [](const std::string& name) { return oneLine({{"name", name}}); });
        }
        if (!extras_.tournaments.empty()) {
            out_ << R"(,"tournaments":)";
            writeList(extras_.tournaments, [](const TournamentRecord& record) { return toJson(record); });
        }
        out_ << "}\n";
    }

private:
    template <typename Items, typename Spell>
    void writeList(const Items& items, Spell spell) {
        const char* before = "\n ";
        out_ << '[';
        for (const auto& item : items) {
            out_ << std::exchange(before, ",\n ") << spell(item);
        }
        out_ << ']';
    }

    std::ostream& out_;
    LogExtras extras_;
    const char* beforeGame_ = "\n";
};

}  // namespace

std::unique_ptr<GameWriter> makeJsonWriter(std::ostream& out, LogExtras extras) {
    return std::make_unique<JsonWriter>(out, std::move(extras));
}

std::string withRemark(std::string eventJson, const MoveRemark& remark) {
    const Json mark{{"symbol", remark.symbol},
                    {"text", remark.text},
                    {"better", {{"from", remark.betterFrom}, {"to", remark.betterTo}}}};
    return eventJson.insert(eventJson.size() - 1, R"(,"mark":)" + oneLine(mark));
}

std::string listingJson(const GameSummary& game) {
    Json json{{"id", game.id}};
    addHeader(json, game);
    json["winner"] = game.end && game.end->winner ? Json(*game.end->winner) : Json();
    json["reason"] = game.end ? Json(game.end->reason) : Json();
    json["moves"] = game.moves;
    json["violations"] = game.violations;
    json["seconds"] = game.timing == Timing::seconds ? Json(game.duration.count()) : Json();
    return oneLine(json);
}

}  // namespace bellwether
