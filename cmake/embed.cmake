# Compiles a file into a target as `std::span<const unsigned char> bellwether::FUNCTION()`.
function(bellwether_embed target file function)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} bytes HEX)
    # A string is compiled many times faster than a list of numbers.
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <span>
namespace bellwether {
std::span<const unsigned char> @function@() {
    static const unsigned char bytes[] = "@bytes@";
    return {bytes, sizeof bytes - 1};
}
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES COMPILE_OPTIONS -w)
endfunction()
