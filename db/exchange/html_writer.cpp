// One page that needs nothing else: the files of page/, and each game as data. Users' text is only ever
// data, which the script shows as text.
#include <QByteArray>
#include <array>
#include <nlohmann/json.hpp>

#include "db/exchange/writers.h"
#include "db/json.h"
#include "db/json_line.h"
#include "db/replay.h"

namespace bellwether {

std::span<const unsigned char> replayPageHtml();
std::span<const unsigned char> replayPageStyle();
std::span<const unsigned char> replayPageBoards();
std::span<const unsigned char> replayPageScript();

namespace {

using Json = nlohmann::ordered_json;

std::string textOf(std::span<const unsigned char> file) {
    return {file.begin(), file.end()};
}

Json arrowJson(std::string_view kind, const std::string& from, const std::string& to) {
    return {{"kind", kind}, {"from", from}, {"to", to}};
}

Json stepJson(const Step& step, const MoveRemarks& remarks) {
    constexpr std::array<std::string_view, 3> arrowKinds{"move", "back", "advice"};
    Json json{{"n", step.event.number}, {"kind", eventName(step.event)}, {"position", step.shown},
              {"move", step.move},      {"main", step.mainLine},         {"cancelled", step.cancelled},
              {"at", step.at.count()},  {"took", step.took.count()},     {"arrows", Json::array()}};
    for (const StepArrow& arrow : step.arrows) {
        json["arrows"].push_back(
            arrowJson(arrowKinds.at(static_cast<std::size_t>(arrow.kind)), arrow.from, arrow.to));
    }
    if (const auto found = remarks.find(step.event.number); found != remarks.end()) {
        const MoveRemark& remark = found->second;
        json["mark"] = {{"symbol", remark.symbol}, {"text", remark.text}};
        json["arrows"].push_back(arrowJson("advice", remark.betterFrom, remark.betterTo));
    }
    return json;
}

class HtmlWriter final : public GameWriter {
public:
    HtmlWriter(std::ostream& out, const Narrator& narrator) : out_(out), narrator_(narrator) {
        out_ << textOf(replayPageHtml()) << "<style>\n" << textOf(replayPageStyle()) << "</style>\n";
        writeData("words", {{"language", narrator.language}, {"labels", narrator.labels}});
    }

    void write(const GameRecord& record) override {
        const GameSummary& game = record.summary;
        const GameHeading heading = narrator_.heading ? narrator_.heading(game) : GameHeading{};
        writeData("heading",
                  {{"title", heading.title}, {"players", heading.players}, {"details", heading.details}});

        const MoveRemarks remarks = narrator_.remarks ? narrator_.remarks(record) : MoveRemarks();
        Json steps = Json::array();
        for (const Step& step : stepsOf(record.events)) {
            Json& json = steps.emplace_back(stepJson(step, remarks));
            json["text"] = narrator_.sentence ? narrator_.sentence(step.event, game.seating) : "";
            json["words"] = narrator_.plainSentence ? narrator_.plainSentence(step.event, game.seating) : "";
        }
        for (const Picture& picture : record.pictures) {
            const std::string jpeg = QByteArray::fromStdString(picture.jpeg).toBase64().toStdString();
            Json& place = steps.at(picture.event - 1)[nameOf(picture.moment)];
            if (picture.moment == Picture::Moment::replay) {
                place.push_back({{"earlier", picture.millisecondsEarlier}, {"jpeg", jpeg}});
            } else {
                place = jpeg;
            }
        }
        writeData("game", {{"game", game.game},
                           {"note", game.note},
                           {"timed", game.timing == Timing::seconds},
                           {"steps", std::move(steps)}});
    }

    void finish() override {
        out_ << "<script>\n"
             << textOf(replayPageBoards()) << textOf(replayPageScript()) << "</script>\n</body>\n</html>\n";
    }

private:
    /// With no `<` in it, nothing in the data can end its element.
    void writeData(std::string_view role, const Json& data) {
        out_ << R"(<script type="application/json" data-role=")" << role << "\">";
        const std::string json = oneLine(data);
        std::string_view rest = json;
        for (std::size_t at = rest.find('<'); at != std::string_view::npos; at = rest.find('<')) {
            out_ << rest.substr(0, at) << "\\u003c";
            rest.remove_prefix(at + 1);
        }
        out_ << rest << "</script>\n";
    }

    std::ostream& out_;
    const Narrator& narrator_;
};

}  // namespace

std::unique_ptr<GameWriter> makeHtmlWriter(std::ostream& out, const Narrator& narrator) {
    return std::make_unique<HtmlWriter>(out, narrator);
}

std::string boardsScript() {
    return textOf(replayPageBoards());
}

}  // namespace bellwether
