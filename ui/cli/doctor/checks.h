// What the program needs of a machine. Each check tries the real thing where it can, and makes no file.
#pragma once

#include <QString>
#include <filesystem>
#include <vector>

namespace bellwether::doctor {

struct Finding {
    enum class Status {
        ok,
        warning,  ///< Games can be refereed without it.
        failed,
    };
    Status status{};
    QString text;  ///< Unless all is well, it says what to install or change.
};

[[nodiscard]] Finding checkVersions();
[[nodiscard]] Finding checkRecognition();
[[nodiscard]] Finding checkVideo();
[[nodiscard]] Finding checkPhotos();
[[nodiscard]] Finding checkLogFile(const std::filesystem::path& file);

[[nodiscard]] Finding checkDisplay();
/// Unless this is well, Qt may abort in the next two.
[[nodiscard]] Finding checkMediaBackEnd();
/// One for each camera, or one that says why there is none.
[[nodiscard]] std::vector<Finding> checkCameras();
[[nodiscard]] Finding checkSound();
[[nodiscard]] Finding checkVoice();

[[nodiscard]] Finding checkPhoneLink();

}  // namespace bellwether::doctor
