bellwether_unit(bellwether_referee
    drill.cpp
    lesson.cpp
)
