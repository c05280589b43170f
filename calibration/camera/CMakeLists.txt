target_sources(bellwether_calibration PRIVATE
    lens.cpp
    lens_fit.cpp
    pattern_view.cpp
    profile.cpp
)
