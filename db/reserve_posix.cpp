#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "db/reserve.h"

namespace bellwether {

namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t megabyte = 1 << 20;

fs::path reserveOf(const fs::path& log) {
    return fs::absolute(log) += "-reserve";
}

std::uintmax_t sizeOf(const fs::path& file) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(file, missing);
    return missing ? 0 : size;
}

}  // namespace

void keepReserve(const fs::path& log) {
    const fs::path reserve = reserveOf(log);
    std::error_code failure;
    const std::uintmax_t held = sizeOf(reserve);
    const std::uintmax_t room = fs::space(reserve.parent_path(), failure).available + held;
    // A journal of up to 4 MB may have to be folded into the log before anything can be deleted.
    const std::uintmax_t wanted = std::min({(sizeOf(log) / megabyte + 1) * megabyte, 8 * megabyte, room / 4});
    if (failure || held >= wanted) {
        return;
    }
    const int file = open(reserve.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        posix_fallocate(file, 0, static_cast<off_t>(wanted));  // Games are stored without it, too.
        close(file);
    }
}

bool spendFromReserve(const fs::path& log) {
    constexpr std::uintmax_t forOpening = megabyte / 8;
    const std::uintmax_t size = sizeOf(reserveOf(log));
    std::error_code failure;
    if (size == 0 || fs::is_symlink(reserveOf(log), failure)) {
        return false;
    }
    fs::resize_file(reserveOf(log), size - std::min(size, forOpening), failure);
    return !failure;
}

bool releaseReserve(const fs::path& log) {
    std::error_code failure;
    return fs::remove(reserveOf(log), failure);
}

}  // namespace bellwether
