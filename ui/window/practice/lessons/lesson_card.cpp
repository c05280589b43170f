#include "ui/window/practice/lessons/lesson_card.h"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/base/text.h"
#include "ui/window/look/widgets.h"
#include "ui/words/lesson_words.h"

namespace bellwether {
namespace {

constexpr int signSize = 24;
constexpr int signPitch = 28;

QPolygonF starIn(const QRectF& box) {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double radius = box.width() * (corner % 2 == 0 ? 0.52 : 0.24);
        const double angle = corner * std::numbers::pi / 5;
        star << box.center() + radius * QPointF(std::sin(angle), 0.08 - std::cos(angle));
    }
    return star;
}

}  // namespace

std::vector<Mastery> masteryOf(const Lesson& lesson, const std::vector<DrillProgress>& progress) {
    std::vector<Mastery> mastery(lesson.drills.size());
    for (const DrillProgress& done : progress) {
        const auto drill = std::ranges::find(lesson.drills, done.drill);
        if (done.lesson == lesson.name && drill != lesson.drills.end() && done.solved > 0) {
            mastery.at(drill - lesson.drills.begin()) = done.clean > 0 ? Mastery::clean : Mastery::solved;
        }
    }
    return mastery;
}

DrillStars::DrillStars() {
    setObjectName("stars");
}

void DrillStars::setMastery(std::vector<Mastery> mastery, std::optional<std::size_t> current) {
    mastery_ = std::move(mastery);
    current_ = current;
    setFixedSize(signPitch * static_cast<int>(mastery_.size()), signPitch + (current ? 4 : 0));
    setAccessibleName(Text::tr("Solved: %1 of %2. Stars: %3.")
                          .arg(std::ssize(mastery_) - std::ranges::count(mastery_, Mastery::untried))
                          .arg(mastery_.size())
                          .arg(std::ranges::count(mastery_, Mastery::clean)));
    setToolTip(accessibleName());
    update();
}

void DrillStars::paintEvent(QPaintEvent* /*event*/) {
    const QColor gold = 0xF2B01E;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF box(2, 2, signSize, signSize);
    for (std::size_t drill = 0; drill < mastery_.size(); ++drill, box.translate(signPitch, 0)) {
        if (mastery_[drill] == Mastery::solved) {
            paintIcon(painter, Icon::tick, box, theme().ink(Meaning::good));
        } else {
            const bool clean = mastery_[drill] == Mastery::clean;
            painter.setPen(QPen(clean ? gold.darker(135) : theme().muted, 1.2, Qt::SolidLine, Qt::RoundCap,
                                Qt::RoundJoin));
            painter.setBrush(clean ? QBrush(gold) : Qt::NoBrush);
            painter.drawPolygon(starIn(box));
        }
        if (current_ == drill) {
            painter.fillRect(QRectF(box.left() + 2, box.bottom() + 2, signSize - 4, 3), theme().accent);
        }
    }
}

LessonCard::LessonCard(const Lesson& lesson, int number) {
    const LessonWords words = wordsOf(lesson);
    setObjectName("lesson " + qt(lesson.name));
    setAccessibleName(words.title);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    diagram_->setPosition(lessonGame()->name(), lesson.drills.front());
    diagram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    diagram_->setMinimumSize(80, 80);
    QLabel* title = makeLabel(QString::number(number) + ". " + words.title, TextRole::heading);
    QLabel* teaser = makeLabel(words.teaser, TextRole::muted);
    title->setAlignment(Qt::AlignHCenter);
    teaser->setAlignment(Qt::AlignHCenter);
    setContent(this, makeColumn({{diagram_, 1}, Space{4}, title, teaser, {stars_, 0, Qt::AlignHCenter}}, 2),
               {10, 10, 10, 8});
    for (QWidget* part : findChildren<QWidget*>()) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
        part->setFocusPolicy(Qt::NoFocus);
    }
    setMastery(masteryOf(lesson, {}));
}

void LessonCard::setMarks(const BoardMarks& marks) {
    diagram_->setMarks(marks);
}

void LessonCard::setMastery(const std::vector<Mastery>& mastery) {
    stars_->setMastery(mastery);
    setAccessibleDescription(stars_->accessibleName());
}

void LessonCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().text, 2)
                              : QPen(underMouse() ? theme().accent : theme().line, 1));
    painter.setBrush(underMouse() ? theme().wash : theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 14, 14);
}

}  // namespace bellwether
