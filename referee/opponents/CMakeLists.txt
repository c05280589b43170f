bellwether_unit(bellwether_referee
    computer.cpp
    levels.cpp
    wolf_styles.cpp
)
