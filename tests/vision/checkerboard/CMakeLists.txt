bellwether_test(vision_test UNIT convolution_test.cpp pieces_test.cpp watcher_test.cpp LIBRARIES bellwether_vision)
