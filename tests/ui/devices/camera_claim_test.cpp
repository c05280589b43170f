#include "ui/devices/cameras/camera_claim.h"

#include <gtest/gtest.h>

#include <optional>

namespace bellwether {
namespace {

TEST(CameraClaim, TellsItsOwnNameFromAnothersOnItsDeviceAlone) {
    const CameraClaim claim("Table Cam", "/dev/video0");
    EXPECT_TRUE(CameraClaim::exists("Table Cam", "/dev/video0"));
    EXPECT_FALSE(CameraClaim::exists("Table Cam", "/dev/video2"));
    EXPECT_FALSE(CameraClaim::exists("/dev/video2", "/dev/video0"));
    EXPECT_TRUE(CameraClaim::existsBeside("/dev/video2", "/dev/video0"));
    EXPECT_FALSE(CameraClaim::existsBeside("Table Cam", "/dev/video0"));
    EXPECT_FALSE(CameraClaim::existsBeside("/dev/video2", "/dev/video2"));
}

TEST(CameraClaim, LastsUntilBothThePreviewAndTheTableHaveLetGo) {
    std::optional<CameraClaim> preview(std::in_place, "Table Cam", "/dev/video0");
    std::optional<CameraClaim> table(std::in_place, "Table Cam", "/dev/video0");
    preview.reset();
    EXPECT_TRUE(CameraClaim::exists("Table Cam", "/dev/video0"));
    table.reset();
    EXPECT_FALSE(CameraClaim::exists("Table Cam", "/dev/video0"));
    EXPECT_FALSE(CameraClaim::existsBeside("Laptop Cam", "/dev/video0"));
}

}  // namespace
}  // namespace bellwether
