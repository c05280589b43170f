target_sources(bellwether_vision PRIVATE
    band_remover.cpp
    change_detector.cpp
    cover_map.cpp
    log_levels.cpp
    network.cpp
    view_quality.cpp
)
# It has options of its own under the sanitizers.
target_sources(bellwether_vision PRIVATE convolution.cpp)
