#pragma once

#include <QByteArray>

#include "ui/window/board/board_marks.h"
#include "ui/words/game_words.h"

namespace bellwether {

/// A game's cards, lesson by lesson.
[[nodiscard]] std::vector<std::vector<RuleCard>> ruleLessonsOf(std::string_view game);

[[nodiscard]] BoardMarks marksOf(const RuleCard& card);

/// The first lesson on one page of a PDF. Use it from the window's thread.
[[nodiscard]] QByteArray ruleSheetOf(std::string_view game);

}  // namespace bellwether
