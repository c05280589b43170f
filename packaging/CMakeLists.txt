# What is installed, and the Debian package. Models, pages and translations are compiled into the program.
include(GNUInstallDirs)

install(TARGETS bellwether RUNTIME)
install(FILES bellwether.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/ui/window/look/art/bellwether.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE)
file(READ LICENSE license)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

function(install_man_page source folder)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/${folder}/bellwether.1)
    configure_file(${source} ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/${folder})
endfunction()
install_man_page(bellwether.en.1 man1)
install_man_page(bellwether.de.1 de/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Bellwether authors <bellwether@example.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "camera referee for board games with real pieces")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Bellwether watches a table through a webcam or a phone, says which rule was
broken and what goes back where, and logs every game. It knows Wolf and Sheep
and Black Sheep and White Sheep, in English and German.]])
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# dpkg-shlibdeps finds the linked libraries, whose packages hold Qt's plug-ins for X11, pictures, cameras and TLS.
# It cannot see the voice, the font of the printed mat, the German of Qt's own dialogs, who vouches for cameras,
# or the plug-ins for WebP, TIFF and, since Debian 13, SVG.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, espeak-ng, fonts-dejavu-core, hicolor-icon-theme, \
qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-lato, qt6-wayland, pipewire-pulse | pulseaudio")
include(CPack)
