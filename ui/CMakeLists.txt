find_package(Qt6 6.4 REQUIRED COMPONENTS
    Core DBus Gui HttpServer LinguistTools Multimedia Network Svg WebSockets Widgets)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

# Makes the library bellwether_FOLDER. The other arguments are those of target_link_libraries.
function(bellwether_layer folder)
    set(target bellwether_${folder})
    add_library(${target} STATIC)
    bellwether_add_sources_under(${target} ${folder})
    bellwether_target(${target})
    bellwether_build_quickly(${target})
    target_link_libraries(${target} ${ARGN})
    target_compile_definitions(${target} PRIVATE BELLWETHER_VERSION="${PROJECT_VERSION}")
endfunction()

bellwether_layer(base PUBLIC bellwether_db bellwether_vision Qt6::Gui Threads::Threads)
bellwether_layer(words PUBLIC bellwether_base)
bellwether_layer(storage PUBLIC bellwether_words PRIVATE nlohmann_json::nlohmann_json)
bellwether_layer(table PUBLIC bellwether_storage PRIVATE nlohmann_json::nlohmann_json)
bellwether_layer(devices PUBLIC bellwether_table
    PRIVATE OpenSSL::Crypto PkgConfig::FFmpeg PkgConfig::qrencode Qt6::DBus Qt6::HttpServer Qt6::Multimedia
            Qt6::WebSockets)
bellwether_layer(cli PUBLIC bellwether_devices PRIVATE CLI11::CLI11 PkgConfig::FFmpeg Qt6::Multimedia)
bellwether_layer(window PUBLIC bellwether_devices Qt6::Widgets PRIVATE Qt6::Network Qt6::Svg)

# All German .ts files become one catalogue, which is compiled into the program.
file(GLOB catalogues CONFIGURE_DEPENDS words/translations/*_de.ts)
add_custom_command(OUTPUT de.qm DEPENDS ${catalogues} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogues} -qm de.qm)
file(CONFIGURE OUTPUT translations.qrc
    CONTENT [[<RCC><qresource prefix="/translations"><file>de.qm</file></qresource></RCC>]])
add_custom_command(OUTPUT translations_qrc.cpp DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/de.qm VERBATIM
    COMMAND Qt6::rcc --name translations translations.qrc -o translations_qrc.cpp)
qt_add_resources(artwork window/look/artwork.qrc)
add_library(bellwether_resources STATIC ${CMAKE_CURRENT_BINARY_DIR}/translations_qrc.cpp ${artwork})
target_link_libraries(bellwether_resources PRIVATE Qt6::Core)
target_link_libraries(bellwether_words PRIVATE bellwether_resources)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/devices/phone/page)
bellwether_embed(bellwether_devices ${page}/page.html phonePageHtml)
bellwether_embed(bellwether_devices ${page}/page.css phonePageStyle)
bellwether_embed(bellwether_devices ${page}/page.js phonePageScript)
bellwether_embed(bellwether_devices ${page}/camera.js phonePageCamera)
bellwether_embed(bellwether_devices ${page}/link.js phonePageLink)
bellwether_embed(bellwether_devices ${page}/face.js phonePageFace)
bellwether_embed(bellwether_devices ${page}/sound.js phonePageSound)

add_executable(bellwether main.cpp)
bellwether_target(bellwether)
target_link_libraries(bellwether PRIVATE bellwether_cli bellwether_window)
