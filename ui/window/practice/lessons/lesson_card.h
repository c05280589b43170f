#pragma once

#include <QAbstractButton>
#include <optional>
#include <vector>

#include "db/lessons.h"
#include "referee/lessons/lesson.h"
#include "ui/window/board/board_diagram.h"
#include "ui/window/board/board_marks.h"

namespace bellwether {

enum class Mastery { untried, solved, clean };

/// One for each drill of the lesson.
[[nodiscard]] std::vector<Mastery> masteryOf(const Lesson& lesson,
                                             const std::vector<DrillProgress>& progress);

/// A sign for each drill: an empty star, a tick once it is solved, and a gold star once that was done
/// unaided.
class DrillStars : public QWidget {
public:
    DrillStars();

    /// `current` gets a line beneath.
    void setMastery(std::vector<Mastery> mastery, std::optional<std::size_t> current = std::nullopt);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Mastery> mastery_;
    std::optional<std::size_t> current_;
};

/// A lesson in the overview: its picture, its name and the learner's stars.
class LessonCard : public QAbstractButton {
public:
    LessonCard(const Lesson& lesson, int number);

    void setMarks(const BoardMarks& marks);
    void setMastery(const std::vector<Mastery>& mastery);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BoardDiagram* diagram_ = new BoardDiagram;
    DrillStars* stars_ = new DrillStars;
};

}  // namespace bellwether
