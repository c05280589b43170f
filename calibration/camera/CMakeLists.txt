bellwether_unit(bellwether_calibration
    lens.cpp
    lens_fit.cpp
    pattern_view.cpp
    profile.cpp
)
