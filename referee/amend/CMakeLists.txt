target_sources(bellwether_referee PRIVATE amend.cpp)
