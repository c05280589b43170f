add_library(test_phone STATIC)
bellwether_unit(test_phone browser.cpp phone_table.cpp test_phone.cpp test_wifi.cpp)
target_link_libraries(test_phone PUBLIC bellwether_devices test_support Qt6::WebSockets)

bellwether_test(phone_test
    UNIT browser_test.cpp parts_test.cpp refusals_test.cpp turn_test.cpp SOURCES face_test.cpp
    LIBRARIES test_phone still_pictures
    THREADED PhoneFace.ALate* PhoneLink.* PhoneRefusal.ASecond* PhoneRefusal.ABroken* PhoneCommand.Track*)
