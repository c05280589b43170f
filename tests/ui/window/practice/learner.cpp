#include "tests/ui/window/practice/learner.h"

#include <QComboBox>
#include <QTimer>

#include "referee/coach/expertise.h"
#include "ui/base/text.h"
#include "ui/words/lesson_words.h"

namespace bellwether {

void Learner::hurry() const {
    for (QTimer* pause : window().findChildren<QTimer*>("pause before reply")) {
        if (pause->isActive()) {
            pause->start(0);
        }
    }
}

void Learner::awaitOwnTurn() const {
    await("the learner's turn", [this] {
        hurry();
        return std::ranges::any_of(
            front()->findChildren<QAbstractButton*>("hint"),
            [](const QAbstractButton* hint) { return hint->isVisible() && hint->isEnabled(); });
    });
}

void Learner::awaitPosition(const std::string& position) const {
    await(qt(position), [&] {
        hurry();
        return find<BoardDiagram>().position() == position;
    });
}

void Learner::move(const std::string& from, const std::string& to) const {
    awaitOwnTurn();
    click(BoardSpot{from, 0});
    click(BoardSpot{to});
}

void Learner::move(const Game& game, const Move& move) const {
    this->move(game.placeName(move.shift.from), game.placeName(move.shift.to));
}

void Learner::chooseByText(const QString& box, const QString& text) const {
    choose(box, find<QComboBox>(box).findText(text, Qt::MatchContains));
}

void Learner::err(const Game& game, const Drill& drill, const Reader& read) const {
    for (const Move& wrong : game.legalMoves(drill.position(), drill.toMove())) {
        if (Drill(drill).play(wrong.after)) {
            move(game, wrong);
            awaitText(Text::tr("Try again"));
            read("wrong");
            click("next");
            click("hint");
            awaitText(Text::tr("Show the move"));
            click("hint");
            awaitText(Text::tr("Follow the green arrow."));
            read("hint");
            return;
        }
    }
    throw std::runtime_error("the drill has no wrong move");
}

void Learner::takeLesson(const Lesson& lesson, const Reader& read) const {
    const std::shared_ptr<const Game> game = lessonGame();
    const std::unique_ptr<Solver> solver = makeSolver(game);
    click("lesson " + qt(lesson.name));
    awaitText(wordsOf(lesson).explanation);
    read("explanation");
    for (const std::string& start : lesson.drills) {
        click("next");
        Drill drill(*solver, lesson, *game->parse(start));
        if (start == lesson.drills.front()) {
            err(*game, drill, read);
        }
        while (const std::optional<Advice> advice = drill.hint()) {
            awaitPosition(game->text(drill.position()));
            move(*game, advice->move);
            std::ignore = drill.play(advice->move.after);
            drill.reply();
        }
        awaitPosition(game->text(drill.position()));
        awaitText(Text::tr("Well done!"));
        read("done");
    }
    click("next");
}

}  // namespace bellwether
