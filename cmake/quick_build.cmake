# Most of the compiler's time goes into headers and their templates. These functions have it do that work less often.

# Adds sources to a target as one translation unit. Their file-local names must differ from each other.
function(bellwether_unit target first)
    cmake_path(ABSOLUTE_PATH first OUTPUT_VARIABLE name)
    cmake_path(RELATIVE_PATH name BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    cmake_path(REMOVE_EXTENSION name)
    string(MAKE_C_IDENTIFIER ${name} name)
    target_sources(${target} PRIVATE ${first} ${ARGN})
    set_source_files_properties(${first} ${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${name})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# Adds the sources in a folder and under it to a target, with one unit for each folder.
function(bellwether_unit_per_folder target top)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${top}/*.cpp)
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    list(REMOVE_DUPLICATES folders)
    foreach(folder IN LISTS folders)
        file(GLOB sources ${folder}/*.cpp)
        bellwether_unit(${target} ${sources})
    endforeach()
endfunction()

# Precompiles the standard library's usual headers for a target, and the others named. It pays from some ten units.
function(bellwether_precompile target)
    set(headers algorithm array chrono cmath filesystem functional map memory optional set span sstream string
                variant vector ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
