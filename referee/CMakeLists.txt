add_library(bellwether_sighting INTERFACE)
target_include_directories(bellwether_sighting INTERFACE ${PROJECT_SOURCE_DIR})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources tournament/matching.cpp)
add_library(bellwether_referee STATIC ${sources})
bellwether_target(bellwether_referee)
bellwether_build_quickly(bellwether_referee)

# These go through millions of positions, unlike the rest of the referee.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    set_source_files_properties(
        coach/wolf/ways.cpp solver/bridge/census.cpp solver/bridge/numbering.cpp solver/bridge/search.cpp
        solver/bridge/value_table.cpp solver/wolf/grid.cpp solver/wolf/value_table.cpp
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()

# LEMON 1.3 uses members of std::allocator that C++20 has removed.
find_path(lemon_headers lemon/matching.h REQUIRED)
add_library(bellwether_matching STATIC tournament/matching.cpp)
set_target_properties(bellwether_matching PROPERTIES CXX_STANDARD 17)
bellwether_target(bellwether_matching)
bellwether_build_quickly(bellwether_matching)
target_include_directories(bellwether_matching SYSTEM PRIVATE ${lemon_headers})
target_compile_definitions(bellwether_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_link_libraries(bellwether_referee PRIVATE bellwether_matching)
