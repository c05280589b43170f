#include "ui/table/report/report_json.h"

#include <QByteArray>
#include <nlohmann/json.hpp>
#include <set>

#include "db/exchange/json_parts.h"
#include "db/json.h"
#include "ui/table/report/inputs.h"

namespace bellwether {
namespace {

using Json = nlohmann::json;

constexpr std::string_view format = "bellwether-report";
constexpr int version = 2;
constexpr std::size_t megabyte = 1 << 20;

/// From lines that each end with a line end.
std::string listOf(std::string_view lines) {
    std::string list = "[\n";
    for (std::size_t index = 0; index + 1 < lines.size(); ++index) {
        list += lines[index] == '\n' ? ",\n" : lines.substr(index, 1);
    }
    return list + "\n]";
}

std::string listOf(const Events& events) {
    std::string lines;
    for (const Event& event : events) {
        lines += toJson(event) + '\n';
    }
    return listOf(lines);
}

std::string listOf(const std::vector<ReportPicture>& pictures) {
    std::string lines;
    for (const ReportPicture& picture : pictures) {
        const Json object{{"t", picture.time.count()},
                          {"frame", picture.frame},
                          {"box", picture.box},
                          {"corners", picture.corners},
                          {"jpeg", QByteArray::fromStdString(picture.jpeg).toBase64().toStdString()}};
        lines += object.dump() + '\n';
    }
    return listOf(lines);
}

template <typename Number>
Number numberIn(const Json& json, double least, double most) {
    const auto value = json.get<double>();
    requireOfReport(value >= least && value <= most);
    return static_cast<Number>(value);
}

template <typename Number, std::size_t Count>
void readNumbers(const Json& list, std::array<Number, Count>& numbers, double least) {
    constexpr double largestCoordinate = 1e5;
    for (std::size_t index = 0; index < Count; ++index) {
        numbers.at(index) = numberIn<Number>(list.at(index), least, largestCoordinate);
    }
}

ReportPicture pictureIn(const Json& object) {
    ReportPicture picture;
    picture.time = Seconds(object.at("t").get<double>());
    readNumbers(object.at("frame"), picture.frame, 1);
    readNumbers(object.at("box"), picture.box, 0);
    readNumbers(object.at("corners"), picture.corners, -1e5);
    const auto [left, top, width, height] = picture.box;
    const auto jpeg =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(object.at("jpeg").get<std::string>()),
                                       QByteArray::AbortOnBase64DecodingErrors);
    requireOfReport(jpeg && width > 0 && height > 0 && left + width <= picture.frame[0] &&
                    top + height <= picture.frame[1]);
    picture.jpeg = jpeg.decoded.toStdString();
    return picture;
}

/// Reports come from strangers, and no notation needs the escapes that could carry terminal codes.
std::string plainText(const Json& json) {
    std::string text = json.dump();
    requireOfReport(text.find('\\') == std::string::npos);
    return text;
}

void addEvent(const Json& json, Events& events) {
    constexpr std::size_t mostEvents = 100'000;
    constexpr Seconds latest{1e9};
    std::optional<Event> event = eventFromJson(plainText(json));
    requireOfReport(event && event->time >= Seconds(0) && event->time <= latest &&
                    events.size() < mostEvents);
    events.push_back(std::move(*event));
}

Report reportIn(TextInput& text) {
    constexpr std::size_t mostPicturesRead = 1000;
    constexpr double longestPatience = 3600;
    Report report;
    JsonParts parts;
    std::set<std::string> found;
    const auto on = [&](const std::string& path, const std::function<void(const Json&)>& take,
                        std::size_t longest = longestLineBytes) {
        parts[path] = {[&found, path, take](const Json& value, std::size_t /*line*/) {
                           requireOfReport(found.insert(path).second || path.ends_with('*'));
                           take(value);
                       },
                       longest};
    };
    on("/format", [](const Json& value) { requireOfReport(value.get<std::string>() == format); });
    on("/version", [](const Json& value) {
        if (numberIn<int>(value, 1, 1e6) > version) {
            throw ReportError(ReportError::Kind::tooNew);
        }
    });
    on("/program", [&](const Json& value) { value.get_to(report.program); });
    on("/game", [&](const Json& value) { value.get_to(report.game); });
    on("/rules", [&](const Json& value) { value.get_to(report.rules); });
    on("/remind_after", [&](const Json& value) {
        report.weighing.reminderAfter = numberIn<Seconds>(value, 0, longestPatience);
    });
    on("/ask_after", [&](const Json& value) {
        report.weighing.questionAfter = numberIn<Seconds>(value, 0, longestPatience);
    });
    on(
        "/profile", [&](const Json& value) { report.profile = value.is_null() ? "" : value.dump(); },
        16 * megabyte);
    on("/before/*", [&](const Json& event) { addEvent(event, report.before); });
    on("/events/*", [&](const Json& event) { addEvent(event, report.events); });
    on(
        "/inputs/*", [&](const Json& input) { report.inputs += plainText(input) + '\n'; }, megabyte);
    on(
        "/pictures/*",
        [&](const Json& picture) {
            requireOfReport(report.pictures.size() < mostPicturesRead);
            report.pictures.push_back(pictureIn(picture));
        },
        megabyte);
    for (const char* list : {"/before", "/events", "/inputs", "/pictures"}) {
        on(list, [](const Json& /*empty*/) {});
    }
    text.skipRemarks();
    readJson(text, parts);
    for (const char* path : {"/format", "/version", "/game", "/inputs", "/events"}) {
        requireOfReport(found.contains(path));
    }
    forEachInput(report.inputs, [](const TableInput& /*sound*/) {});
    return report;
}

}  // namespace

std::string reportToJson(const Report& report) {
    std::string text;
    for (const auto& [key, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"format", Json(format).dump()},
             {"version", Json(version).dump()},
             {"program", Json(report.program).dump()},
             {"game", Json(report.game).dump()},
             {"rules", Json(report.rules).dump()},
             {"remind_after", Json(report.weighing.reminderAfter.count()).dump()},
             {"ask_after", Json(report.weighing.questionAfter.count()).dump()},
             {"before", listOf(report.before)},
             {"events", listOf(report.events)},
             {"profile", report.profile.empty() ? "null" : report.profile},
             {"inputs", listOf(report.inputs)},
             {"pictures", listOf(report.pictures)}}) {
        text.append(text.empty() ? "{\"" : ",\n\"").append(key).append("\":").append(value);
    }
    return text + "}\n";
}

bool beginsLikeReport(std::string_view bytes) {
    std::string narrow(bytes);
    std::erase(narrow, '\0');  // An editor may have saved it as UTF-16.
    constexpr std::size_t byteOrderMark = 3;
    // A comment, or the fence of a chat program, may come before the brace.
    return narrow.find_first_of("{#/`") <= byteOrderMark &&
           narrow.find(Json(format).dump()) != std::string::npos;
}

Report readReport(std::istream& bytes) {
    static_assert(largestGameBytes == largestReportMegabytes * megabyte, "`TextInput` keeps to this limit");
    try {
        TextInput text(bytes);
        return reportIn(text);
    } catch (const ImportError&) {
        throw ReportError();
    } catch (const Json::exception&) {
        throw ReportError();
    }
}

}  // namespace bellwether
