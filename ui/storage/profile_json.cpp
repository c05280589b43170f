#include "ui/storage/profile_json.h"

#include <nlohmann/json.hpp>

#include "calibration/bridge/piece_set.h"
#include "db/exchange/import_error.h"
#include "db/exchange/text_decoder.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "vision/sources/photo.h"
#include "vision/sources/picture_codec.h"

namespace bellwether {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* formatName = "bellwether-profile";
constexpr int newestVersion = 1;
constexpr double mostPixelsPerSide = 1e6;

/// Thrown for a value that is missing or makes no sense.
struct BadValue {
    std::string key;
};

/// A place in the document, which knows its own name for error messages.
class Field {
public:
    explicit Field(const Json& value, std::string key = {}) : value_(value), key_(std::move(key)) {}

    [[nodiscard]] bool has(const char* key) const { return value_.contains(key) && !value_[key].is_null(); }

    [[nodiscard]] Field operator[](const char* key) const {
        const std::string path = key_.empty() ? key : key_ + "." + key;
        if (!has(key)) {
            throw BadValue{path};
        }
        return Field(value_[key], path);
    }

    [[nodiscard]] Field item(std::size_t index, std::size_t of) const {
        require(value_.is_array() && value_.size() == of);
        return Field(value_[index], key_);
    }

    [[nodiscard]] std::vector<Field> items(std::size_t fewest, std::size_t most) const {
        require(value_.is_array() && value_.size() >= fewest && value_.size() <= most);
        std::vector<Field> all;
        for (const Json& value : value_) {
            all.emplace_back(value, key_);
        }
        return all;
    }

    [[nodiscard]] std::string text() const {
        require(value_.is_string());
        return value_.get<std::string>();
    }

    [[nodiscard]] double number(double least, double most) const {
        require(value_.is_number() && value_.get<double>() >= least && value_.get<double>() <= most);
        return value_.get<double>();
    }

    [[nodiscard]] int positiveWhole() const {
        const double whole = number(1, mostPixelsPerSide);
        require(whole == std::floor(whole));
        return static_cast<int>(whole);
    }

    [[nodiscard]] bool yesOrNo() const {
        require(value_.is_boolean());
        return value_.get<bool>();
    }

    template <int count>
    [[nodiscard]] cv::Vec<double, count> numbers(double limit) const {
        cv::Vec<double, count> result;
        for (int i = 0; i < count; ++i) {
            result[i] = item(i, count).number(-limit, limit);
        }
        return result;
    }

    void require(bool sound) const {
        if (!sound) {
            throw BadValue{key_};
        }
    }

private:
    const Json& value_;
    std::string key_;
};

Lens lensFrom(const Field& field, cv::Size picture) {
    Lens lens{field["fx"].number(1, mostPixelsPerSide),
              field["fy"].number(1, mostPixelsPerSide),
              field["cx"].number(0, picture.width),
              field["cy"].number(0, picture.height),
              {}};
    std::ranges::copy(field["distortion"].numbers<5>(1000).val, lens.distortion.begin());
    return lens;
}

Corners cornersFrom(const Field& field) {
    Corners corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] = cv::Point2d(field.item(i, corners.size()).numbers<2>(mostPixelsPerSide));
    }
    field.require(areClockwise(corners));
    return corners;
}

constexpr std::array sideKeys{"white", "black"};
constexpr std::array statusKeys{"standing", "sleeping"};

bridge::PieceSet pieceSetFrom(const Field& field) {
    constexpr double largestPiece = 50;  // Millimetres.
    bridge::PieceSet looks;
    for (std::size_t kind = 0; kind < looks.faces.size(); ++kind) {
        const Field side = field["discs"][sideKeys.at(kind / 2)];
        looks.radii.at(kind / 2) = static_cast<float>(side["diameter"].number(5, largestPiece) / 2);
        for (const Field& face : side[statusKeys.at(kind % 2)].items(1, 20)) {
            const cv::Mat picture =
                decodePhoto(QByteArray::fromBase64(QByteArray::fromStdString(face.text())).toStdString(),
                            bridge::facePixels * bridge::facePixels);
            face.require(picture.size() == cv::Size(bridge::facePixels, bridge::facePixels));
            looks.faces[kind].emplace_back(picture);
        }
    }
    return looks;
}

Json toJson(const bridge::PieceSet& looks) {
    const auto rounded = [](float millimetres) { return std::round(100.0 * millimetres) / 100; };
    Json json;
    for (std::size_t kind = 0; kind < looks.faces.size(); ++kind) {
        Json& side = json["discs"][sideKeys.at(kind / 2)];
        side["diameter"] = rounded(2 * looks.radii.at(kind / 2));
        for (const cv::Mat3b& face : looks.faces[kind]) {
            side[statusKeys.at(kind % 2)].push_back(
                QByteArray::fromStdString(encodePng(face)).toBase64().toStdString());
        }
    }
    return json;
}

Profile profileFrom(const Field& root) {
    constexpr double largestShare = 20;
    Profile profile;
    profile.picture = {root["picture"]["width"].positiveWhole(), root["picture"]["height"].positiveWhole()};
    if (root.has("lens")) {
        profile.lens = lensFrom(root["lens"], profile.picture);
    }
    if (root.has("corners")) {
        profile.corners = cornersFrom(root["corners"]);
    }
    if (root.has("discs")) {
        profile.looks = PieceLooks{root["discs"]["light"].numbers<3>(largestShare),
                                   root["discs"]["dark"].numbers<3>(largestShare)};
    }
    // A profile may hold an outline of meeples instead, which are read without one.
    if (root.has("bridge") && !root["bridge"].has("meeples")) {
        profile.pieceSet = std::make_shared<bridge::PieceSet>(pieceSetFrom(root["bridge"]));
    }
    if (root.has("mirrored")) {
        profile.mirrored = root["mirrored"].yesOrNo();
    }
    return profile;
}

Json parse(const std::string& text, const QString& name) {
    if (text.size() > largestProfileBytes) {
        throw Failure(
            Text::tr("\"%1\" is larger than %2 MB, which no profile is. Choose another file or name.")
                .arg(name, QString::number(largestProfileBytes >> 20U)));
    }
    const auto limitDepth = [&](int depth, Json::parse_event_t event, Json& /*parsed*/) {
        const bool opens =
            event == Json::parse_event_t::object_start || event == Json::parse_event_t::array_start;
        if (opens && depth >= deepestNesting) {
            throw Failure(
                Text::tr("In the profile \"%1\", brackets are nested more than %2 deep. Save a new one.")
                    .arg(name, QString::number(deepestNesting)));
        }
        return true;
    };
    const std::optional<std::string> decoded = decodedText(text);
    if (!decoded) {
        throw Failure(
            Text::tr("\"%1\" is no UTF-8 text. Save it as UTF-8, or choose another profile.").arg(name));
    }
    const std::string& utf8 = *decoded;
    try {
        return Json::parse(utf8, limitDepth, /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(std::string_view(utf8).substr(0, error.byte), '\n') + 1;
        throw Failure(Text::tr("The profile \"%1\" is not valid JSON at line %2. Mend it, or save a new one.")
                          .arg(name, QString::number(line)));
    } catch (const Json::exception&) {
        return {};  // A number too large to hold.
    }
}

}  // namespace

std::string profileToJson(const Profile& profile) {
    Json json{{"format", formatName},
              {"version", newestVersion},
              {"picture", {{"width", profile.picture.width}, {"height", profile.picture.height}}}};
    if (const auto& lens = profile.lens) {
        json["lens"] = {{"fx", lens->fx},
                        {"fy", lens->fy},
                        {"cx", lens->cx},
                        {"cy", lens->cy},
                        {"distortion", lens->distortion}};
    }
    if (profile.corners) {
        for (const cv::Point2f& corner : *profile.corners) {
            json["corners"].push_back({corner.x, corner.y});
        }
    }
    if (profile.looks) {
        json["discs"] = {{"light", profile.looks->light.val}, {"dark", profile.looks->dark.val}};
    }
    if (profile.pieceSet) {
        json["bridge"] = toJson(*profile.pieceSet);
    }
    if (profile.mirrored) {
        json["mirrored"] = *profile.mirrored;
    }
    return json.dump(2) + "\n";
}

Profile profileFromJson(const std::string& text, const std::string& name) {
    const Json json = parse(text, qt(name));
    if (!json.contains("format") || json["format"] != formatName) {
        throw Failure(
            Text::tr("\"%1\" is not a Bellwether profile. Choose another file or name.").arg(qt(name)));
    }
    try {
        const Field root(json);
        if (root["version"].positiveWhole() > newestVersion) {
            throw Failure(
                Text::tr("The profile \"%1\" is from a newer Bellwether. Update the program, or save a "
                         "new profile.")
                    .arg(qt(name)));
        }
        return profileFrom(root);
    } catch (const BadValue& bad) {
        throw Failure(
            Text::tr("In the profile \"%1\", \"%2\" is missing or makes no sense. Mend it, or save a new "
                     "profile.")
                .arg(qt(name), qt(bad.key)));
    }
}

}  // namespace bellwether
