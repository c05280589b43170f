target_sources(bellwether_referee PRIVATE pairing.cpp standings.cpp tournament.cpp)

# LEMON 1.3 uses members of std::allocator that C++20 has removed.
find_path(lemon_headers lemon/matching.h REQUIRED)
add_library(bellwether_matching STATIC matching.cpp)
set_target_properties(bellwether_matching PROPERTIES CXX_STANDARD 17)
bellwether_target(bellwether_matching)
bellwether_build_quickly(bellwether_matching)
target_include_directories(bellwether_matching SYSTEM PRIVATE ${lemon_headers})
target_compile_definitions(bellwether_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_link_libraries(bellwether_referee PRIVATE bellwether_matching)
