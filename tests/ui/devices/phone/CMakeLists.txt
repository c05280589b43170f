add_library(test_phone STATIC)
target_sources(test_phone PRIVATE browser.cpp phone_table.cpp test_phone.cpp test_wifi.cpp)
target_link_libraries(test_phone PUBLIC bellwether_devices test_support Qt6::WebSockets)

bellwether_test(phone_test
    SOURCES browser_test.cpp parts_test.cpp refusals_test.cpp turn_test.cpp face_test.cpp
    LIBRARIES test_phone still_pictures
    THREADED PhoneFace.ALate* PhoneLink.* PhoneRefusal.ASecond* PhoneRefusal.ABroken* PhoneCommand.Track*)
