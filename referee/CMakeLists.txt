add_library(bellwether_sighting INTERFACE)
target_include_directories(bellwether_sighting INTERFACE ${PROJECT_SOURCE_DIR})

add_library(bellwether_referee STATIC)
target_sources(bellwether_referee PRIVATE
    catalogue.cpp
    event.cpp
    house_rules.cpp
    referee.cpp
    referee_calls.cpp
    referee_corrections.cpp
    referee_verdicts.cpp
    spaces.cpp
)
bellwether_target(bellwether_referee)
bellwether_build_quickly(bellwether_referee)

bellwether_add_subfolders()
