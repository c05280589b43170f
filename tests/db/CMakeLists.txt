find_package(SQLite3 3.35 REQUIRED)

add_library(played_games STATIC played_games.cpp)
target_link_libraries(played_games PUBLIC bellwether_db)
target_compile_definitions(played_games INTERFACE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
bellwether_build_quickly(played_games)

bellwether_test(db_test
    SOURCES afterwards_test.cpp exchange_test.cpp game_log_test.cpp keeping_test.cpp safety_test.cpp text_test.cpp
    LIBRARIES played_games SQLite::SQLite3 THREADED Safety.*:Keeping.Only*)

bellwether_add_subfolders()
