#pragma once

namespace bellwether {

/// Sets up the allocator, FFmpeg, OpenCV and Qt Multimedia. Call it before any thread is started, as some of
/// it is set through the environment.
void setUpLibraries();

}  // namespace bellwether
