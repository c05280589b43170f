target_sources(bellwether_vision PRIVATE
    coin_faces.cpp
    cutout.cpp
    mat_film.cpp
    mat_play.cpp
    mat_prints.cpp
    mat_table.cpp
    meeple_outlines.cpp
    piece_models.cpp
    piece_painter.cpp
)
