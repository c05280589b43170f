target_sources(bellwether_vision PRIVATE coin_learning.cpp coin_reader.cpp coin_rim.cpp face.cpp learning.cpp view_check.cpp)
target_sources(bellwether_vision PRIVATE
    debug_picture.cpp
    footing.cpp
    mat_follower.cpp
    mat_memory.cpp
    mat_surface.cpp
    patch_sampler.cpp
    pile_look.cpp
    pile_memory.cpp
    pile_sighting.cpp
    reader.cpp
    reader_format.cpp
    slant_view.cpp
    watcher.cpp
)

bellwether_add_subfolders()
