find_package(SQLite3 3.35 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Threads REQUIRED)

add_library(bellwether_db STATIC)
target_sources(bellwether_db PRIVATE
    database.cpp
    erasing.cpp
    filter_sql.cpp
    game_log.cpp
    game_rows.cpp
    identity.cpp
    json.cpp
    lessons.cpp
    letters.cpp
    log_files_posix.cpp
    recorder.cpp
    replay.cpp
    reserve_posix.cpp
    schema.cpp
    statistics.cpp
    tally.cpp
    upkeep.cpp
    write_turn.cpp
)
target_sources(bellwether_db PRIVATE tournament_json.cpp tournaments.cpp)
bellwether_target(bellwether_db)
bellwether_build_quickly(bellwether_db)
target_link_libraries(bellwether_db
    PUBLIC bellwether_referee Qt6::Core
    PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads
)

bellwether_add_subfolders()
