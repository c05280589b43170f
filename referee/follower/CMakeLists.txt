target_sources(bellwether_referee PRIVATE
    beam.cpp
    follower.cpp
    history.cpp
    leads.cpp
    reminders.cpp
    scene.cpp
    successors.cpp
)
