target_sources(bellwether_db PRIVATE
    import.cpp
    json_parts.cpp
    json_reader.cpp
    readers.cpp
    record_builder.cpp
    text_decoder.cpp
    text_input.cpp
    text_reader.cpp
    text_tags.cpp
    text_tokens.cpp
)
target_sources(bellwether_db PRIVATE csv_writer.cpp export.cpp html_writer.cpp json_writer.cpp text_writer.cpp)

set(page ${CMAKE_CURRENT_SOURCE_DIR}/page)
bellwether_embed(bellwether_db ${page}/page.html replayPageHtml)
bellwether_embed(bellwether_db ${page}/page.css replayPageStyle)
bellwether_embed(bellwether_db ${page}/boards.js replayPageBoards)
bellwether_embed(bellwether_db ${page}/replay.js replayPageScript)
