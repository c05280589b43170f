# Link single modules only: Debian's highgui links Qt 5, which breaks a Qt 6 program.
find_package(OpenCV 4.6 REQUIRED)

# The markers moved to another module between the OpenCV of Debian 12 and that of 13.
if(OpenCV_VERSION VERSION_LESS 4.7)
    set(opencv_markers opencv_aruco)
else()
    set(opencv_markers opencv_objdetect)
endif()
