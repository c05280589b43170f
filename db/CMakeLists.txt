find_package(SQLite3 3.35 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Threads REQUIRED)

add_library(bellwether_db STATIC)
bellwether_add_sources_under(bellwether_db ${CMAKE_CURRENT_SOURCE_DIR})
bellwether_target(bellwether_db)
bellwether_build_quickly(bellwether_db)
target_link_libraries(bellwether_db
    PUBLIC bellwether_referee Qt6::Core
    PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json Threads::Threads
)

bellwether_add_subfolders()
