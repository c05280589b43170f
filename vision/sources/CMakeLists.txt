find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET GLOBAL libavformat>=59 libavcodec libavutil libswscale)
pkg_check_modules(heif REQUIRED IMPORTED_TARGET GLOBAL libheif>=1.13)
pkg_check_modules(exiv2 REQUIRED IMPORTED_TARGET GLOBAL exiv2>=0.27.4)
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui GLOBAL)
find_package(OpenSSL 3 REQUIRED GLOBAL)

target_sources(bellwether_vision PRIVATE
    bgr_converter.cpp
    decoder.cpp
    exif.cpp
    heic_photo.cpp
    input_file.cpp
    jpeg_frame.cpp
    muted_stderr_posix.cpp
    network_stream.cpp
    newest_frame.cpp
    paced_source.cpp
    photo.cpp
    photo_series.cpp
    picture_codec.cpp
    steady_source.cpp
    tls_connection_posix.cpp
    tls_relay_posix.cpp
    turn.cpp
    video_decoder.cpp
    video_file.cpp
    video_input.cpp
)
target_link_libraries(bellwether_vision PRIVATE
    OpenSSL::SSL PkgConfig::exiv2 PkgConfig::FFmpeg PkgConfig::heif Qt6::Gui Threads::Threads)
