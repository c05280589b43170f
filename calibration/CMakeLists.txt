add_library(bellwether_calibration STATIC)
target_sources(bellwether_calibration PRIVATE
    bend_fit.cpp
    board_finder.cpp
    board_pose.cpp
    board_tracker.cpp
    checker_pattern.cpp
    lattice.cpp
    lean.cpp
    rectify.cpp
    saddles.cpp
)
bellwether_target(bellwether_calibration)
target_link_libraries(bellwether_calibration PUBLIC opencv_core opencv_imgproc PRIVATE opencv_calib3d)

bellwether_add_subfolders()
