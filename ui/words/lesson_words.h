#pragma once

#include <QString>

#include "referee/lessons/lesson.h"

namespace bellwether {

struct LessonWords {
    QString title;
    QString teaser;       ///< A few words for its card.
    QString explanation;  ///< Goes with the first drill as its picture.
    QString task;
    QString success;
    QString beside;  ///< For a move that loses nothing, but misses the point.
};

[[nodiscard]] LessonWords wordsOf(const Lesson& lesson);

}  // namespace bellwether
