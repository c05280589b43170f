add_library(unruly_players STATIC)
target_sources(unruly_players PRIVATE filmed.cpp made_up_camera.cpp reader_errors.cpp script.cpp tally.cpp)
target_link_libraries(unruly_players PUBLIC scripted_games)
bellwether_build_quickly(unruly_players)

bellwether_tool(unruly_run.cpp unruly_players)
bellwether_test(games_test SOURCES unruly_test.cpp LIBRARIES unruly_players)
