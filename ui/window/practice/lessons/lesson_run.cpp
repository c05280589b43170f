#include "ui/window/practice/lessons/lesson_run.h"

#include <utility>

#include "referee/coach/expertise.h"
#include "ui/base/text.h"
#include "ui/words/lesson_words.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"

namespace bellwether {

struct LessonRun::Desk {
    std::unique_ptr<Solver> solver;
    std::unique_ptr<Drill> drill;
};

namespace {

DrillNews standing(const Game& game, const Drill& drill, DrillNews::Kind kind) {
    DrillNews news{
        .kind = kind, .position = drill.position(), .finished = drill.finished(), .clean = drill.clean()};
    // The numbers are the words of the sheep's lessons, not their answers.
    for (const Tactic& tactic : findTactics(game, drill.position(), drill.toMove())) {
        if (tactic.kind == TacticKind::line) {
            news.marks = coaching::sightOf(game, drill.position(), drill.toMove(), tactic).marks;
        }
    }
    return news;
}

DrillNews saying(DrillNews news, Remark remark) {
    news.speech = wording::joined({remark.headline, remark.details});
    news.remark = std::move(remark);
    return news;
}

QString whyItLoses(const Lesson& lesson, const Mistake& mistake) {
    const std::optional<Tactic>& allowed = mistake.allowed;
    if (lesson.tactic == TacticKind::openPath || lesson.tactic == TacticKind::chain) {
        return Text::tr("Now the sheep have time to close every way.");
    }
    if (lesson.tactic == TacticKind::line) {
        return Text::tr(
            "It breaks the line, and a clever wolf gets through. Move the sheep in order: 1, 2, 3, 4.");
    }
    if (allowed && allowed->kind == TacticKind::openPath) {
        return Text::tr("Now the wolf has an open path.");
    }
    if (allowed && allowed->kind == TacticKind::chain && allowed->forced) {
        return Text::tr("Now the wolf can lure a sheep forward, and slip round behind it.");
    }
    return Text::tr("It looks safe, but now a clever wolf gets through in the end.");
}

DrillNews afterWrongMove(const Game& game, const Drill& drill, const Move& move, const Feedback& feedback) {
    const Lesson& lesson = drill.lesson();
    DrillNews news = standing(game, drill, DrillNews::Kind::wrong);
    news.played = move.after;
    news.refutation = {{BoardMark::Shape::frame, {game.placeName(move.shift.to)}, Meaning::foul}};
    if (!feedback.mistake) {
        return saying(news, {Meaning::question, Icon::undo, Text::tr("Not quite."), wordsOf(lesson).beside});
    }
    const Mistake& mistake = *feedback.mistake;
    if (mistake.allowed && mistake.allowed->forced) {
        news.refutation = coaching::layered(
            coaching::sightOf(game, move.after, opponent(lesson.learner), mistake.allowed).marks,
            news.refutation);
    } else if (!mistake.refutation.empty()) {
        news.refutation.push_back(coaching::arrowOf(game, mistake.refutation.front().shift, Meaning::hint));
    }
    return saying(news,
                  {Meaning::foul, Icon::cross, Text::tr("That move loses."), whyItLoses(lesson, mistake)});
}

DrillNews afterRightMove(const Game& game, Drill& drill, const Move& move) {
    const std::optional<Move> reply = drill.reply();
    DrillNews news = standing(game, drill, DrillNews::Kind::right);
    news.played = move.after;
    news.reply = reply;
    if (!news.finished) {
        return saying(news, {Meaning::good, Icon::tick, Text::tr("Good. Go on.")});
    }
    const std::optional<Outcome> outcome = game.outcome(drill.position(), drill.toMove());
    const QString success =
        outcome ? wording::phrase(wording::Topic::reason, outcome->reason) : wordsOf(drill.lesson()).success;
    return saying(news,
                  {Meaning::good, Icon::trophy, Text::tr("Well done!"),
                   wording::joined({success, news.clean ? Text::tr("You have earned a star.")
                                                        : Text::tr("For a star, do it once more with no "
                                                                   "hint and no wrong move.")})});
}

BoardMarks withRightMove(const Game& game, const coaching::Counsel& counsel, const Advice& advice) {
    return coaching::layered(counsel.sight.marks,
                             {coaching::arrowOf(game, advice.move.shift, Meaning::good)});
}

}  // namespace

Cue cueOf(const DrillNews& news) {
    if (news.kind == DrillNews::Kind::right) {
        return news.finished ? Cue::end : Cue::move;
    }
    return news.kind == DrillNews::Kind::wrong ? Cue::question : Cue::none;
}

BoardMarks exampleMarks(const Lesson& lesson) {
    const std::shared_ptr<const Game> game = lessonGame();
    const Position example = drillOn(game->usualStart(), lesson.drills.front());
    const std::optional<Advice> advice = advise(*makeSolver(game), example, lesson.learner);
    if (!advice) {
        return {};
    }
    const coaching::Counsel counsel = coaching::counselOf(*game, example, lesson.learner, *advice);
    const bool wayShowsIt = advice->tactic && !advice->tactic->wolfWay.empty();
    return wayShowsIt ? counsel.sight.marks : withRightMove(*game, counsel, *advice);
}

LessonRun::LessonRun(const std::filesystem::path& log, Listener listener,
                     BackgroundLog::OnFailure onLogFailure)
    : listener_(std::move(listener)), log_(log, std::move(onLogFailure)), desk_(std::make_shared<Desk>()) {}

void LessonRun::start(const Lesson& lesson, std::size_t drill, std::string player, const Position& board) {
    leave();
    lesson_ = &lesson;
    drill_ = drill;
    player_ = std::move(player);
    ask([game = game_, &lesson, start = drillOn(board, lesson.drills.at(drill))](Desk& desk) {
        if (!desk.solver) {
            desk.solver = makeSolver(game);
        }
        desk.drill = std::make_unique<Drill>(*desk.solver, lesson, start);
        return saying(standing(*game, *desk.drill, DrillNews::Kind::begun),
                      {Meaning::plain, Icon::lesson, wordsOf(lesson).task});
    });
}

void LessonRun::play(const Move& move) {
    ask([move](Desk& desk) {
        const std::optional<Feedback> feedback = desk.drill->play(move.after);
        return feedback ? afterWrongMove(desk.solver->game(), *desk.drill, move, *feedback)
                        : afterRightMove(desk.solver->game(), *desk.drill, move);
    });
}

void LessonRun::hint(bool withMove) {
    ask([withMove](Desk& desk) {
        const Game& game = desk.solver->game();
        const std::optional<Advice> advice = desk.drill->hint();
        DrillNews news = standing(game, *desk.drill, DrillNews::Kind::hint);
        if (advice) {
            const coaching::Counsel counsel =
                coaching::counselOf(game, news.position, desk.drill->toMove(), *advice);
            const wording::Ruling aloud = coaching::rulingOn(counsel.hint.hint, {});
            news.marks = withMove ? withRightMove(game, counsel, *advice) : coaching::ideaMarks(counsel);
            news.remark = {Meaning::hint, Icon::hint, aloud.headline,
                           withMove ? Text::tr("Follow the green arrow.")
                                    : Text::tr("Look at the green frame. Can you find the move?")};
            news.speech = wording::joined({aloud.headline, aloud.details});
        }
        return news;
    });
}

void LessonRun::leave() {
    thinker_.startOver();
    busy_ = false;
    if (erred_) {
        store(DrillResult::failed);
    }
}

void LessonRun::ask(const std::function<DrillNews(Desk&)>& step) {
    busy_ = true;
    thinker_.run([step, desk = desk_] { return step(*desk); },
                 [this](const DrillNews& news) {
                     busy_ = false;
                     erred_ = erred_ || news.kind == DrillNews::Kind::wrong;
                     if (news.kind == DrillNews::Kind::right && news.finished) {
                         store(news.clean ? DrillResult::clean : DrillResult::solved);
                     }
                     listener_(news);
                 });
}

void LessonRun::store(DrillResult result) {
    erred_ = false;
    log_.run([player = player_, lesson = lesson_->name, drill = lesson_->drills.at(drill_),
              result](GameLog& log) { recordTry(log, player, lesson, drill, result); },
             [] {});
}

}  // namespace bellwether
