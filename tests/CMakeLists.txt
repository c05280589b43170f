find_package(GTest REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS DBus LinguistTools Multimedia Test WebSockets)
include(GoogleTest)

# Test code is slow to optimise, and the time is spent in the libraries anyway. Qt needs -fPIC.
add_compile_options(-O0 -fPIC)
add_link_options(-fuse-ld=mold)
add_compile_definitions(PROGRAM="${PROJECT_BINARY_DIR}/bellwether" MADE_UP_CAMERA="${PROJECT_BINARY_DIR}/made_up_camera.so")
include_directories(${PROJECT_SOURCE_DIR})

add_library(no_bus OBJECT no_bus.cpp)

# Adds tests to a program, which the first call makes. THREADED lists GoogleTest patterns for the cases that the
# thread sanitizer runs too.
function(bellwether_test program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;THREADED")
    if(NOT TARGET ${program})
        add_executable(${program})
        target_link_libraries(${program} PRIVATE no_bus GTest::gmock GTest::gtest_main)
        set_property(GLOBAL APPEND PROPERTY bellwether_tests ${program})
        set_property(GLOBAL APPEND PROPERTY bellwether_test_programs ${program})
    endif()
    target_sources(${program} PRIVATE ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE ${arg_LIBRARIES})
    set_property(TARGET ${program} APPEND PROPERTY threaded_cases ${arg_THREADED})
endfunction()

# A benchmark, or another program for developers. It is built only by its name, or by the target `tools`.
add_custom_target(tools)
function(bellwether_tool source)
    cmake_path(GET source STEM name)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(${name} bellwether)
    add_dependencies(tools ${name})
endfunction()

bellwether_add_subfolders()

get_property(programs GLOBAL PROPERTY bellwether_test_programs)
foreach(program IN LISTS programs)
    set(discovery DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
    get_property(threaded TARGET ${program} PROPERTY threaded_cases)
    if(threaded)
        list(JOIN threaded : threaded)
        set_property(GLOBAL APPEND PROPERTY bellwether_threaded_tests ${program})
        gtest_discover_tests(${program} ${discovery} TEST_FILTER ${threaded} PROPERTIES LABELS threaded)
        list(APPEND discovery TEST_FILTER -${threaded})
    endif()
    gtest_discover_tests(${program} ${discovery})
endforeach()
