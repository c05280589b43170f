if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Gives a target of the product its include root and its warnings.
function(bellwether_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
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

# Adds every subfolder that has a CMakeLists.txt, so that a new subject needs no change to its parent.
macro(bellwether_add_subfolders)
    file(GLOB bellwether_lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(bellwether_list IN LISTS bellwether_lists)
        cmake_path(GET bellwether_list PARENT_PATH bellwether_folder)
        add_subdirectory(${bellwether_folder})
    endforeach()
endmacro()
