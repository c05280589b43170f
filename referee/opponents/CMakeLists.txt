target_sources(bellwether_referee PRIVATE
    computer.cpp
    levels.cpp
    match.cpp
    wolf_styles.cpp
)
