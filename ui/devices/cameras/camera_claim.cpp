#include "ui/devices/cameras/camera_claim.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace bellwether {
namespace {

std::mutex claimsMutex;

std::set<const CameraClaim*>& claims() {
    static std::set<const CameraClaim*> all;
    return all;
}

}  // namespace

CameraClaim::CameraClaim(std::string name, std::string device)
    : name_(std::move(name)), device_(std::move(device)) {
    const std::scoped_lock lock(claimsMutex);
    claims().insert(this);
}

CameraClaim::~CameraClaim() {
    const std::scoped_lock lock(claimsMutex);
    claims().erase(this);
}

bool CameraClaim::exists(const std::string& name, const std::string& device) {
    const std::scoped_lock lock(claimsMutex);
    return std::ranges::any_of(
        claims(), [&](const CameraClaim* one) { return one->device_ == device && one->name_ == name; });
}

bool CameraClaim::existsBeside(const std::string& name, const std::string& device) {
    const std::scoped_lock lock(claimsMutex);
    return std::ranges::any_of(
        claims(), [&](const CameraClaim* one) { return one->device_ == device && one->name_ != name; });
}

}  // namespace bellwether
