bellwether_unit(bellwether_referee
    computer.cpp
    levels.cpp
    match.cpp
    wolf_styles.cpp
)
