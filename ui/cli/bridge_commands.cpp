// The equipment of the bridge game: its mat and tokens, and a set of pieces that is to be learnt.
#include <QJsonObject>
#include <opencv2/core.hpp>

#include "calibration/bridge/piece_set.h"
#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/storage/game_setup.h"
#include "ui/storage/pdf_file.h"
#include "ui/storage/profile_store.h"
#include "ui/table/games/bridge/bridge_kit.h"
#include "ui/table/games/bridge/bridge_print.h"
#include "ui/table/session/corners_text.h"
#include "vision/sources/photo.h"

namespace bellwether {
namespace {

struct PiecesWish {
    std::string standing;
    std::string sleeping;
    std::string corners;
    std::string save;
};

struct PrintWish {
    std::string file;
    std::string paper;
};

/// The photo as the referee will get this camera's frames. The corners are moved along.
cv::Mat asWatched(cv::Mat photo, const Profile& camera, std::optional<Corners>& corners) {
    if (const std::optional<Profile> scaled = scaledTo(camera, photo.size()); scaled && scaled->lens) {
        const LensCorrection correction(*scaled->lens, photo.size());
        for (std::size_t index = 0; corners && index < corners->size(); ++index) {
            (*corners)[index] = correction.toCorrected((*corners)[index]);
        }
        cv::Mat corrected;
        correction.apply(photo, corrected);
        photo = corrected;
    }
    if (camera.mirrored.value_or(false)) {
        cv::flip(photo, photo, 1);
        corners = corners ? std::optional(mirrorImage(*corners, photo.size())) : std::nullopt;
    }
    return photo;
}

void report(const bridge::PieceSet* discs, const std::string& path, bool json) {
    const auto rounded = [](float millimetres) { return std::round(10.0 * millimetres) / 10; };
    QJsonObject facts{{"profile", qt(path)}};
    QString sentence;
    if (discs != nullptr) {
        facts.insert("pieces", "discs");
        facts.insert("white_mm", rounded(2 * discs->radii[0]));
        facts.insert("black_mm", rounded(2 * discs->radii[1]));
        sentence = Text::tr("The pieces are discs: white's are %1 mm across, and black's %2 mm.")
                       .arg(qRound(2 * discs->radii[0]))
                       .arg(qRound(2 * discs->radii[1]));
    } else {
        facts.insert("pieces", "meeples");
        sentence = Text::tr("The pieces are meeples, which need no teaching.");
    }
    json ? console::printJson(facts) : console::print(sentence);
    console::remark(
        Text::tr("This camera can tell standing from sleeping. The set is saved in %1.").arg(qt(path)));
}

void calibratePieces(const Options& options, const PiecesWish& wish) {
    const GameKit kit = bridge::kit();
    const std::shared_ptr<const Game> game = chosenGame({std::string(kit.name), options.game.rules});
    std::optional<Corners> corners =
        wish.corners.empty() ? std::nullopt : std::optional(parseCorners(wish.corners));
    const std::array photos{loadPhoto(wish.standing), loadPhoto(wish.sleeping)};
    const Profile camera =
        hasProfile(wish.save) ? loadProfile(wish.save) : Profile{photos[0].size(), {}, {}, {}};
    for (std::size_t index = 0; corners && index < photos.size(); ++index) {
        checkCornersFit(*corners, photos[index].size());
    }
    std::optional<Corners> none;
    const cv::Mat standing = asWatched(photos[0], camera, corners);
    Profile news = kit.learnPieces(*game, standing, asWatched(photos[1], camera, none), corners);
    news.picture = camera.picture;  // A set is measured in millimetres, and fits pictures of any size.
    report(news.pieceSet.get(), addToProfile(wish.save, news), options.json);
}

void printEquipment(const Options& options, const PrintWish& wish) {
    const auto named = wish.paper == "a4" ? QPageSize::A4 : QPageSize::Letter;
    const auto paper = wish.paper.empty() ? localPageSize() : named;
    if (chosenGame({options.subject, options.game.rules})->rules().at("spaces") != "4") {
        throw WrongUsage(
            Text::tr("The printed mat has four spaces. Draw a bridge of another length yourself, and mark it "
                     "with --corners."));
    }
    bridge::printMat(wish.file, paper);
    if (options.json) {
        console::printJson(
            {{"file", qt(wish.file)}, {"paper", paper == QPageSize::A4 ? "a4" : "letter"}, {"pages", 2}});
    } else {
        console::print(
            Text::tr("The mat and the tokens are in %1. Print it at 100 % (actual size), in colour or grey.")
                .arg(qt(wish.file)));
    }
}

}  // namespace

void declareBridgeCommands(Command program) {
    const auto pieces = std::make_shared<PiecesWish>();
    Command calibrate =
        program.group("calibrate", Text::tr("Measure a camera or a set of pieces"))
            .add("pieces",
                 Text::tr("Learn a set of coins for the bridge from two photos, or check a set of meeples"),
                 calibratePieces, pieces);
    calibrate
        .text("--standing IMAGE", pieces->standing,
              Text::tr("All ten standing (heads), each side on its own bank"))
        .required();
    calibrate.text("--sleeping IMAGE", pieces->sleeping, Text::tr("The same with all ten sleeping (tails)"))
        .required();
    calibrate.text("--save PROFILE", pieces->save, Text::tr("Add the set to a profile")).required();
    calibrate.text("--corners X,Y,...", pieces->corners,
                   Text::tr("The outer corners of a bridge without markers, clockwise, in pixels"));
    calibrate.takesRules();

    const auto print = std::make_shared<PrintWish>();
    Command printing = program.add("print", Text::tr("Write the bridge game's mat and tokens as a PDF"),
                                   printEquipment, print);
    printing.takesSubject("GAME", Text::tr("The game")).required().oneOf({std::string(bridge::kit().name)});
    printing.text("FILE", print->file, Text::tr("The PDF to write")).required();
    printing.text("--paper", print->paper, Text::tr("The paper; without it, that of your country"))
        .oneOf({"a4", "letter"});
}

}  // namespace bellwether
