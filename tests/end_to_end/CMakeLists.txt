bellwether_test(commands_test
    SOURCES board_commands_test.cpp files_test.cpp referee_commands_test.cpp
    LIBRARIES scripted_games test_support nlohmann_json::nlohmann_json opencv_videoio)
bellwether_test(commands_test SOURCES film_commands_test.cpp tournament_commands_test.cpp LIBRARIES still_pictures)
