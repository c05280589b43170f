bellwether_test(referee_test
    UNIT random_play_test.cpp wolf/following_test.cpp wolf/in_step_test.cpp wolf/rulings_test.cpp
    LIBRARIES bellwether_referee)
bellwether_test(referee_test
    UNIT solver/coach_test.cpp solver/opponents_test.cpp solver/solver_test.cpp
    SOURCES solver/every_position_test.cpp)
bellwether_test(referee_test UNIT tournament_test.cpp)
set_source_files_properties(solver/every_position_test.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

bellwether_add_subfolders()
