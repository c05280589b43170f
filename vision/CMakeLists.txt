add_library(bellwether_vision STATIC)
target_sources(bellwether_vision PRIVATE
    checkerboard/bare_squares.cpp
    checkerboard/beside_discs.cpp
    checkerboard/board_light.cpp
    checkerboard/close_up.cpp
    checkerboard/colour_split.cpp
    checkerboard/disc_colour.cpp
    checkerboard/disc_sets.cpp
    checkerboard/position_log.cpp
    checkerboard/reader.cpp
    checkerboard/reader_format.cpp
    checkerboard/setup_check.cpp
    checkerboard/square_history.cpp
    checkerboard/table_memory.cpp
    checkerboard/watcher.cpp
)
target_sources(bellwether_vision PRIVATE
    simulation/board_prints.cpp
    simulation/disc_painter.cpp
    simulation/figure_painter.cpp
    simulation/film_camera.cpp
    simulation/ground_painter.cpp
    simulation/hand.cpp
    simulation/limb_painter.cpp
    simulation/palette.cpp
    simulation/pieces.cpp
    simulation/room.cpp
    simulation/scene.cpp
    simulation/sensor.cpp
    simulation/showcase.cpp
    simulation/surfaces.cpp
    simulation/table_film.cpp
    simulation/table_play.cpp
    simulation/table_setup.cpp
    simulation/textures.cpp
)
bellwether_target(bellwether_vision)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
bellwether_embed(bellwether_vision ${CMAKE_CURRENT_SOURCE_DIR}/checkerboard/reader.network readerModel)
bellwether_embed(bellwether_vision ${CMAKE_CURRENT_SOURCE_DIR}/checkerboard/comparer.network comparerModel)
bellwether_embed(bellwether_vision ${CMAKE_CURRENT_SOURCE_DIR}/bridge/reader.network bridgeModel)
bellwether_embed(bellwether_vision ${CMAKE_CURRENT_SOURCE_DIR}/bridge/piece.network pieceModel)
target_link_libraries(bellwether_vision PUBLIC bellwether_calibration bellwether_sighting)

bellwether_add_subfolders()

# The largest target is three units: what simulates, what decodes and what recognises.
set_target_properties(bellwether_vision PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources bellwether_vision SOURCES)
foreach(source IN LISTS sources)
    set(unit recognition)
    if(source MATCHES "(simulation|sources)/[^/]*$")
        set(unit ${CMAKE_MATCH_1})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
endforeach()
