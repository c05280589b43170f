bellwether_add_sources_under(bellwether_referee ${CMAKE_CURRENT_SOURCE_DIR})
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # It is tested on every position.
    set_source_files_properties(wolf/ways.cpp TARGET_DIRECTORY bellwether_referee
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
