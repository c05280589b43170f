bellwether_unit(bellwether_referee amend.cpp)
