bellwether_test(ui_test
    SOURCES words/table_words_test.cpp words/translator_test.cpp storage/settings_file_test.cpp
    LIBRARIES bellwether_cli played_games still_pictures unruly_players nlohmann_json::nlohmann_json Qt6::DBus
                 Qt6::Multimedia Qt6::Test
    THREADED Translator.*)
bellwether_test(ui_test
    SOURCES table/playing_on_test.cpp table/report/journal_test.cpp table/report/report_commands_test.cpp
            table/setup_adviser_test.cpp)
bellwether_test(ui_test SOURCES table/sprint/sprint.cpp table/sprint/third_game_test.cpp)
bellwether_test(ui_test
    SOURCES devices/app_stream_test.cpp devices/camera_claim_test.cpp devices/keep_awake_test.cpp
            devices/media_formats_test.cpp devices/ranged_camera_test.cpp devices/sound_test.cpp
            devices/steady_source_test.cpp devices/stream_password_test.cpp
    THREADED SteadySource.* Sound.* Watch.*)
bellwether_test(ui_test
    SOURCES cli/bridge_commands_test.cpp cli/coaching_commands_test.cpp cli/command_line_test.cpp cli/doctor_test.cpp
            cli/games_commands_test.cpp)
target_compile_definitions(ui_test PRIVATE REPORT_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/table/report/fixtures")

add_test(NAME Language.EveryTextHasGerman
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations.py --check --lupdate $<TARGET_FILE:Qt6::lupdate>)

# These link only if the whole of a layer needs nothing but the layers that it may use.
foreach(layer base words storage table devices cli window)
    add_executable(${layer}_alone $<TARGET_OBJECTS:no_bus>)
    target_link_libraries(${layer}_alone PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,bellwether_${layer}> GTest::gtest_main)
    set_target_properties(${layer}_alone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# A process has one application, so the tests that keep theirs are programs of their own.
add_subdirectory(devices/phone)
add_subdirectory(window)
