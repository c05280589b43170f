// Profiles on the disk. A `name` that holds a slash is a file; any other lives in the user's settings folder.
// The functions throw `Failure`.
#pragma once

#include <string>

#include "calibration/camera/profile.h"

namespace bellwether {

[[nodiscard]] Profile loadProfile(const std::string& name);

[[nodiscard]] bool hasProfile(const std::string& name);

/// Deletes the profile, if there is one.
void forgetProfile(const std::string& name);

/// `profile` for pictures of that size.
[[nodiscard]] Profile fitProfile(const Profile& profile, cv::Size picture, const std::string& name);

/// Stores the parts that `news` has and keeps the others, scaled to its picture. The file is replaced in one
/// step, so a failure leaves the old one. Returns its path.
std::string addToProfile(const std::string& name, const Profile& news);

}  // namespace bellwether
