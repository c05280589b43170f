# As a project of its own, which scripts/fuzz makes with clang, this builds the fuzzers. As a part of the tests
# it replays each one's corpus, so that what was found once stays mended.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.25)
    project(bellwether_fuzzers LANGUAGES CXX)
    include(../../cmake/compiler.cmake)
    include(../../cmake/opencv.cmake)
    set(fuzzing ON)
    add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=fuzzer,address,undefined)
else()
    add_library(fuzz_replay OBJECT replay.cpp)
    target_include_directories(fuzz_replay PRIVATE ${PROJECT_SOURCE_DIR})
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(PkgConfig REQUIRED)
pkg_check_modules(photo_libraries REQUIRED IMPORTED_TARGET exiv2 libheif)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)

# Makes fuzz_NAME of NAME.cpp, for the inputs in corpus/NAME. The fuzzer is built of the SOURCES alone, which are
# patterns from the project's root; the replay links the product's library PART. Both link the LIBRARIES.
function(bellwether_fuzz name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" PART "SOURCES;LIBRARIES")
    add_executable(fuzz_${name} ${name}.cpp)
    target_include_directories(fuzz_${name} PRIVATE ${root})
    list(APPEND arg_LIBRARIES Qt6::Core)
    target_link_libraries(fuzz_${name} PRIVATE ${arg_LIBRARIES})
    if(NOT fuzzing)
        target_link_libraries(fuzz_${name} PRIVATE fuzz_replay ${arg_PART})
        target_compile_options(fuzz_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
        add_test(NAME FuzzCorpus.${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name})
        set_property(GLOBAL APPEND PROPERTY bellwether_tests fuzz_${name})
        return()
    endif()
    list(TRANSFORM arg_SOURCES PREPEND ${root})
    file(GLOB sources RELATIVE ${root} ${arg_SOURCES})
    foreach(source IN LISTS sources)
        string(MAKE_C_IDENTIFIER ${source} object)
        if(NOT TARGET ${object})
            add_library(${object} OBJECT ${root}${source})
            target_include_directories(${object} PRIVATE ${root})
            target_link_libraries(${object} PRIVATE ${arg_LIBRARIES})
        endif()
        target_link_libraries(fuzz_${name} PRIVATE ${object})
    endforeach()
endfunction()

set(rules referee/*.cpp referee/bridge/*.cpp referee/resume/*.cpp referee/wolf/*.cpp)
set(text db/exchange/text_decoder.cpp db/letters.cpp)
set(games ${rules} ${text} db/exchange/json_*.cpp db/exchange/re*.cpp db/exchange/text_*.cpp
          db/identity.cpp db/json.cpp db/replay.cpp db/tally.cpp)
set(photos exif heic_photo input_file muted_stderr_posix photo picture_codec turn)
list(TRANSFORM photos REPLACE "(.+)" "vision/sources/\\1.cpp")
set(photo_libraries opencv_imgproc PkgConfig::photo_libraries Qt6::Gui)

bellwether_fuzz(typed_lines PART bellwether_table
    SOURCES ${rules} ${text} ui/table/typed_command.cpp ui/table/typed_text.cpp ui/words/game_words.cpp
            ui/words/phrases.cpp ui/words/*/*_words.cpp)
bellwether_fuzz(text_game PART bellwether_db SOURCES ${games} LIBRARIES nlohmann_json::nlohmann_json)
bellwether_fuzz(json_game PART bellwether_db SOURCES ${games} LIBRARIES nlohmann_json::nlohmann_json)
bellwether_fuzz(photo PART bellwether_vision
    SOURCES ${photos} LIBRARIES ${photo_libraries})
bellwether_fuzz(profile PART bellwether_storage
    SOURCES ${photos} ${text} calibration/board_pose.cpp calibration/camera/profile.cpp ui/storage/profile_json.cpp
    LIBRARIES nlohmann_json::nlohmann_json ${photo_libraries})
find_package(SQLite3 REQUIRED)
bellwether_fuzz(report PART bellwether_table
    SOURCES ${games} referee/follower/*.cpp db/*.cpp ui/table/report/inputs.cpp ui/table/report/replay.cpp ui/table/report/report_json.cpp
            ui/table/report/sighting_numbers.cpp ui/table/table.cpp
    LIBRARIES nlohmann_json::nlohmann_json SQLite::SQLite3)
bellwether_fuzz(phone_message PART bellwether_devices SOURCES ui/devices/phone/message.cpp ui/devices/phone/reception.cpp
    vision/sources/picture_codec.cpp LIBRARIES ${photo_libraries})
