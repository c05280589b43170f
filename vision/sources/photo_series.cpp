#include "vision/sources/photo_series.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <string>

#include "vision/sources/exif.h"
#include "vision/sources/photo.h"
#include "vision/sources/source_error.h"

namespace bellwether {
namespace {

/// The name in lower case, with every number padded to one length, so that plain comparison orders it.
std::string sortKey(std::string_view name) {
    constexpr std::size_t numberLength = 32;
    std::string key;
    while (!name.empty()) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits > 0) {
            key.append(numberLength - std::min(digits, numberLength), '0').append(name.substr(0, digits));
        } else {
            key += static_cast<char>(std::tolower(static_cast<unsigned char>(name.front())));
        }
        name.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return key;
}

/// Whoever has exported their HEIC photos as JPEG has both in the folder.
void leaveOutExportedOriginals(std::vector<std::filesystem::path>& photos) {
    std::set<std::filesystem::path> readable;
    for (const std::filesystem::path& photo : photos) {
        if (!namedLikeHeif(photo)) {
            readable.insert(photo.stem());
        }
    }
    std::erase_if(photos, [&](const std::filesystem::path& photo) {
        return namedLikeHeif(photo) &&
               (readable.contains(photo.stem()) || readable.contains(photo.filename()));
    });
}

/// An edited photo gets another name, and a camera's counter wraps round. Photos of one second keep their
/// order.
void sortByTimeIfAllHaveOne(std::vector<std::filesystem::path>& photos) {
    std::map<std::filesystem::path, std::string> times;
    for (const std::filesystem::path& photo : photos) {
        times[photo] = exifOf(photo).taken;
        if (times[photo].empty()) {
            return;
        }
    }
    std::ranges::stable_sort(photos, {}, [&](const std::filesystem::path& photo) { return times.at(photo); });
}

}  // namespace

bool naturallyBefore(std::string_view left, std::string_view right) {
    return std::pair(sortKey(left), left) < std::pair(sortKey(right), right);
}

std::vector<std::filesystem::path> photosIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> photos;
    try {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const bool hidden = entry.path().filename().string().starts_with('.');
            if (!hidden && namedLikePhoto(entry.path()) && !entry.is_directory()) {
                photos.push_back(entry.path());
            }
        }
    } catch (const std::filesystem::filesystem_error&) {
        throw SourceError(SourceFault::forbidden, folder.string());
    }
    if (photos.empty()) {
        throw SourceError(SourceFault::noPhotos, folder.string());
    }
    leaveOutExportedOriginals(photos);
    // Without the ending, `move.jpg` comes before `move (2).jpg`.
    std::ranges::sort(photos, [](const std::filesystem::path& left, const std::filesystem::path& right) {
        return left.stem() == right.stem() ? left < right
                                           : naturallyBefore(left.stem().string(), right.stem().string());
    });
    sortByTimeIfAllHaveOne(photos);
    return photos;
}

bool PhotoSeries::read(Frame& frame) {
    if (next_ == photos_.size()) {
        return false;
    }
    frame.picture.release();  // Two large photos need not be in memory at once.
    frame = {loadPhoto(photos_[next_]), Seconds(next_), true};
    ++next_;
    return true;
}

std::optional<double> PhotoSeries::progress() const {
    return static_cast<double>(next_) / static_cast<double>(std::max<std::size_t>(photos_.size(), 1));
}

}  // namespace bellwether
