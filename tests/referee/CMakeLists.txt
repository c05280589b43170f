bellwether_test(referee_test
    SOURCES random_play_test.cpp wolf/following_test.cpp wolf/in_step_test.cpp wolf/rulings_test.cpp
    LIBRARIES bellwether_referee)
bellwether_test(referee_test
    SOURCES solver/coach_test.cpp solver/opponents_test.cpp solver/solver_test.cpp solver/every_position_test.cpp)
bellwether_test(referee_test SOURCES tournament_test.cpp)
set_source_files_properties(solver/every_position_test.cpp PROPERTIES COMPILE_OPTIONS -O2)

bellwether_add_subfolders()
