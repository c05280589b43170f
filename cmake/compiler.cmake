if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Most of the compiler's time goes into headers and their templates, so a target's sources are compiled as one unit.
# Their file-local names must differ. A source with options of its own stays apart.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Sources in a unit: 0 for all, or a few to rebuild quickly")

# Gives a target of the product its include root and its warnings.
function(bellwether_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PUBLIC QT_NO_KEYWORDS)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -fno-math-errno
                                                 $<$<BOOL:${BELLWETHER_WERROR}>:-Werror>)
    endif()
endfunction()

# For a target without hot loops, where the higher optimisation levels only lengthen the build.
function(bellwether_build_quickly target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Adds the sources in a folder and under it to a target.
function(bellwether_add_sources_under target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
endfunction()

# Adds every subfolder that has a CMakeLists.txt, so that a new subject needs no change to its parent.
macro(bellwether_add_subfolders)
    file(GLOB bellwether_lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(bellwether_list IN LISTS bellwether_lists)
        cmake_path(GET bellwether_list PARENT_PATH bellwether_folder)
        add_subdirectory(${bellwether_folder})
    endforeach()
endmacro()
