target_sources(bellwether_referee PRIVATE
    drill.cpp
    lesson.cpp
)
