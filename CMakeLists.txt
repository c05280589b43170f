cmake_minimum_required(VERSION 3.25)
project(bellwether VERSION 0.1.0 LANGUAGES CXX)

option(BELLWETHER_TESTS "Build the tests, benchmarks and the training-set tool" OFF)
option(BELLWETHER_WERROR "Treat compiler warnings in the source as errors" OFF)
set(BELLWETHER_SANITIZE "" CACHE STRING "address or thread, as scripts/sanitize sets it")

include(cmake/compiler.cmake)
include(cmake/opencv.cmake)

# Each folder is one target, so the linker enforces what may use what.
add_subdirectory(referee)
add_subdirectory(calibration)
add_subdirectory(vision)
add_subdirectory(db)
add_subdirectory(ui)
add_subdirectory(packaging)

if(BELLWETHER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(BELLWETHER_SANITIZE)
    include(cmake/sanitizers.cmake)
endif()
