set(hot_sources
    bridge/census.cpp
    bridge/numbering.cpp
    bridge/search.cpp
    bridge/value_table.cpp
    wolf/grid.cpp
    wolf/value_table.cpp
)
target_sources(bellwether_referee PRIVATE ${hot_sources})
target_sources(bellwether_referee PRIVATE
    bridge/bridge_solver.cpp
    bridge/herds.cpp
    bridge/layout.cpp
    solver.cpp
    wolf/wolf_solver.cpp
)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # These go through millions of positions, unlike the rest of the referee.
    set_source_files_properties(${hot_sources} TARGET_DIRECTORY bellwether_referee
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
