// Which of this program's sources has which camera. With several tables, some webcams have the same name.
#pragma once

#include <string>

namespace bellwether {

/// Notes, for as long as it lives, that a device was opened under a name. It is safe on any thread.
class CameraClaim {
public:
    CameraClaim(std::string name, std::string device);
    CameraClaim(const CameraClaim&) = delete;
    CameraClaim& operator=(const CameraClaim&) = delete;
    ~CameraClaim();

    /// Whether the device has been opened under that name.
    [[nodiscard]] static bool exists(const std::string& name, const std::string& device);
    /// Whether it has been opened under another name than that.
    [[nodiscard]] static bool existsBeside(const std::string& name, const std::string& device);

private:
    std::string name_;
    std::string device_;
};

}  // namespace bellwether
