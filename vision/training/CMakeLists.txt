if(BELLWETHER_TESTS)
    add_executable(make_examples
        blemishes.cpp
        bridge_examples.cpp
        bridge_scene.cpp
        bridge_shot.cpp
        close_up_examples.cpp
        example_scene.cpp
        make_examples.cpp
        top_view_examples.cpp
    )
    bellwether_target(make_examples)
    target_link_libraries(make_examples PRIVATE bellwether_vision)
endif()
