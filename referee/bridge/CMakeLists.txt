target_sources(bellwether_referee PRIVATE
    bridge_game.cpp
    bridge_perception.cpp
    explain.cpp
    field_evidence.cpp
    handful.cpp
    layout.cpp
    misfit.cpp
    notation.cpp
    readings.cpp
)
