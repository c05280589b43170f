target_sources(bellwether_calibration PRIVATE
    artwork.cpp
    markers.cpp
    mat.cpp
    mat_tracker.cpp
    plan.cpp
)

target_link_libraries(bellwether_calibration PRIVATE ${opencv_markers} opencv_features2d opencv_video)
