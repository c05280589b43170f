#include "ui/table/session/debug_folder.h"

#include <fstream>
#include <iomanip>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "vision/sources/picture_codec.h"

namespace bellwether {

DebugFolder::DebugFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code seenBelow;
    std::filesystem::create_directories(folder_, seenBelow);
    if (!writeTimes()) {
        refuse();
    }
    stages_.onPicture = [this](std::string_view stage, const cv::Mat& picture) { write(stage, picture); };
}

DebugFolder::~DebugFolder() {
    static_cast<void>(writeTimes());
}

void DebugFolder::write(std::string_view stage, const cv::Mat& picture) const {
    const QString name = QStringLiteral("%1-%2.jpg")
                             .arg(frame_, 6, 10, QChar('0'))
                             .arg(qt(std::string(stage)).replace(' ', '-'));
    constexpr int quality = 95;
    if (!picture.empty() && !(std::ofstream(folder_ / name.toStdString(), std::ios::binary)
                              << encodeJpeg(picture, quality) << std::flush)) {
        refuse();
    }
}

bool DebugFolder::writeTimes() const {
    std::ofstream file(folder_ / "times.tsv");
    file << "stage\truns\ttotal_ms\tms_per_run\n" << std::fixed << std::setprecision(3);
    for (const auto& [stage, cost] : stages_.costs) {
        const double milliseconds = cost.time.count() * 1000;
        file << stage << '\t' << cost.runs << '\t' << milliseconds << '\t' << milliseconds / cost.runs
             << '\n';
    }
    return file.flush().good();
}

void DebugFolder::refuse() const {
    throw Failure(
        Text::tr("Debug pictures cannot be written to \"%1\". Choose a folder that you may write to, "
                 "on a disk with room.")
            .arg(qt(folder_.string())));
}

}  // namespace bellwether
