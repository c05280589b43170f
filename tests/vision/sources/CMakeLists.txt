bellwether_test(sources_test
    SOURCES network_stream_test.cpp photo_test.cpp video_file_test.cpp
    LIBRARIES bellwether_vision test_support PkgConfig::heif
    THREADED NetworkStreamTest.*
)
