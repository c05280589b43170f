#include <QJsonObject>
#include <array>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/cli/commands.h"
#include "ui/cli/console.h"
#include "ui/cli/doctor/checks.h"
#include "ui/storage/game_setup.h"
#include "ui/words/explain.h"

namespace bellwether {
namespace {

using doctor::Finding;

/// Prints each finding as soon as it is known, as some take seconds.
class Examination {
public:
    explicit Examination(bool json) : json_(json) {}

    /// Whether none of the findings is a failure.
    template <typename Check>
    bool run(const char* id, const QString& title, Check check) {
        std::vector<Finding> findings;
        try {
            findings = {check()};
        } catch (const std::exception& error) {
            findings = {{Finding::Status::failed, explain(error)}};
        }
        const qsizetype failedBefore = failed_.size();
        for (const Finding& finding : findings) {
            print(id, title, finding);
            if (finding.status == Finding::Status::failed) {
                failed_ << title;
            }
        }
        return failed_.size() == failedBefore;
    }

    void finish() const {
        if (!failed_.empty()) {
            throw Failure(
                Text::tr("These checks failed: %1. Their lines say what to do.").arg(failed_.join(", ")));
        }
        if (!json_) {
            console::print(Text::tr("Games can be refereed on this machine."));
        }
    }

private:
    void print(const char* id, const QString& title, const Finding& finding) const {
        const auto status = static_cast<std::size_t>(finding.status);
        if (json_) {
            console::printJson({{"check", id},
                                {"status", std::array{"ok", "warning", "failed"}.at(status)},
                                {"text", finding.text}});
            return;
        }
        const std::array marks{Text::tr("ok"), Text::tr("warning"), Text::tr("FAILED")};
        console::print(marks.at(status).leftJustified(9) + title.leftJustified(13) + finding.text);
    }

    bool json_;
    QStringList failed_;
};

void examine(const Options& options) {
    Examination checks(options.json);
    checks.run("versions", Text::tr("Versions"), doctor::checkVersions);
    checks.run("recognition", Text::tr("Recognition"), doctor::checkRecognition);
    checks.run("video", Text::tr("Video"), doctor::checkVideo);
    checks.run("photos", Text::tr("Photos"), doctor::checkPhotos);
    checks.run("display", Text::tr("Display"), doctor::checkDisplay);
    // A camera's driver that hangs would hold up the list of sound devices too.
    if (checks.run("back-end", Text::tr("Back end"), doctor::checkMediaBackEnd) &&
        checks.run("camera", Text::tr("Camera"), doctor::checkCameras)) {
        checks.run("sound", Text::tr("Sound"), doctor::checkSound);
    }
    checks.run("voice", Text::tr("Voice"), doctor::checkVoice);
    checks.run("phone", Text::tr("Phone"), doctor::checkPhoneLink);
    checks.run("log", Text::tr("Log"), [&] { return doctor::checkLogFile(logFile(options.game)); });
    checks.finish();
}

}  // namespace

void declareDoctorCommand(Command program) {
    program.add("doctor", Text::tr("Check this machine, and say what to install or change"), examine);
}

}  // namespace bellwether
