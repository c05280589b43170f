find_package(Threads REQUIRED)

add_library(test_support STATIC)
target_sources(test_support PRIVATE loopback_server.cpp mjpeg_server.cpp process.cpp rtsp_server.cpp tls_front.cpp)
target_link_libraries(test_support PUBLIC opencv_core opencv_imgcodecs Threads::Threads PRIVATE OpenSSL::SSL)

add_library(still_pictures STATIC filmed_game.cpp still_pictures.cpp)
target_link_libraries(still_pictures PUBLIC bellwether_devices test_support)

add_library(made_up_camera MODULE made_up_camera.cpp)
target_link_libraries(made_up_camera PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(made_up_camera PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# What the tests start.
add_dependencies(test_support bellwether made_up_camera)
