#pragma once

#include "referee/lessons/lesson.h"
#include "ui/window/feature.h"

namespace bellwether {

/// A table at which the learner is led through a lesson's drills, from `firstDrill` on. It logs no game.
[[nodiscard]] TableRequest lessonAtTheBoard(Shell& shell, const Lesson& lesson, std::size_t firstDrill,
                                            const std::string& player);

}  // namespace bellwether
