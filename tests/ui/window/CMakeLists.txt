# The made-up camera is linked in and exported, so that its functions stand before the system's as with LD_PRELOAD.
add_library(window_driver OBJECT ${PROJECT_SOURCE_DIR}/tests/support/made_up_camera.cpp)
target_sources(window_driver PRIVATE window_driver.cpp practice/learner.cpp test_camera.cpp)
target_link_libraries(window_driver PUBLIC bellwether_window still_pictures Qt6::Test ${CMAKE_DL_LIBS})
target_link_options(window_driver INTERFACE -rdynamic)

bellwether_test(window_test
    SOURCES bridge_test.cpp camera_test.cpp club_test.cpp phone_test.cpp play_test.cpp practice/practice_test.cpp
            setup_test.cpp
    LIBRARIES test_phone window_driver opencv_calib3d
    THREADED Camera.* ClubEvening.Two* PhoneWindow.AGame* Play.WolfAndSheep* Practice.AtTheRealBoard*
                Practice.FollowingTheHints*)
bellwether_test(window_test SOURCES face_test.cpp film_test.cpp practice/rules_test.cpp tournament_test.cpp
    THREADED FilmReview.AFoul* Afternoon.OneClick*)
bellwether_test(library_test
    SOURCES library/library_test.cpp
    LIBRARIES bellwether_window played_games Qt6::Test
    THREADED Library.*)

bellwether_tool(library/library_screenshots.cpp bellwether_window played_games Qt6::Test)
bellwether_tool(practice/take_coaching_screenshots.cpp window_driver)
bellwether_tool(take_screenshots.cpp window_driver)
