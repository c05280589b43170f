#include "ui/window/practice/play/play_view.h"

#include <QRandomGenerator>

#include "ui/base/text.h"
#include "ui/table/companion.h"
#include "ui/window/practice/move_board.h"
#include "ui/words/move_words.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"
#include "ui/words/ruling.h"

namespace bellwether {
namespace {

constexpr int coachWidth = 380;
constexpr std::chrono::milliseconds pauseBeforeReply{450};

}  // namespace

PlayView::PlayView(Shell& shell, std::function<void()> onLeave)
    : shell_(shell),
      board_(new MoveBoard(
          [this](const Move& move) {
              ask([after = move.after](ScreenGame& game) { return game.play(after); });
          },
          [this](const Remark& why) { note_->say(why); })),
      hint_(makeHintButton(
          [this] { latest_ && latest_->counsel ? showMoveOfHint() : ask(&ScreenGame::hint); })),
      takeBack_(makeButton(Text::tr("Take back"), Icon::undo, [this] { ask(&ScreenGame::takeBack); })),
      begin_(makeButton(Text::tr("Computer begins"), Icon::screen,
                        [this] { ask(&ScreenGame::letComputerMove); })),
      swap_(makePrimaryButton(Text::tr("Swap sides"), Icon::turn, [this] { playNextOfMatch(true); })) {
    pause_.setObjectName("pause before reply");
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] { ask(&ScreenGame::letComputerMove); });

    takeBack_->setObjectName("take back");
    takeBack_->setShortcut(QKeySequence::Undo);
    begin_->setObjectName("computer begins");

    QPushButton* turn = makeIconButton(Text::tr("Turn the board"), Icon::turn, [this] { board_->turn(); });
    QPushButton* others =
        makeButton(Text::tr("Other players"), Icon::people, [this, onLeave = std::move(onLeave)] {
            confirmLeaving([this, onLeave] {
                endGame();
                onLeave();
            });
        });
    QPushButton* again = makeButton(Text::tr("Play again"), Icon::play,
                                    [this] { confirmLeaving([this] { playNextOfMatch(false); }); });
    QLayout* buttons = makeColumn({makeRow({{hint_, 1}, {takeBack_, 1}, turn}), makeRow({others, again})});
    setPageContent(
        this, {makeBoardWithSide(board_, coachWidth,
                                 {title_, players_, note_, begin_, swap_, trouble_, Stretch(), buttons})});
}

PlayView::~PlayView() {
    endGame();
}

void PlayView::playNextOfMatch(bool swapSides) {
    ScreenPlan plan = plan_;
    MatchScore score = score_;
    if (latest_ && latest_->table.end) {
        score.add(*plan.game, *latest_->table.end);
    }
    if (swapSides) {
        plan.seating = swapped(*plan.game, plan.seating).value();
        score.swapSides();
    }
    start(plan, score);
}

void PlayView::showMoveOfHint() {
    ScreenNews again = *latest_;
    again.events.clear();
    showsMove_ = true;
    hear(again);
}

void PlayView::start(const ScreenPlan& plan, MatchScore score) {
    endGame();
    score_ = score;
    latest_.reset();
    swap_->hide();
    plan_ = plan;
    game_ = std::make_shared<std::optional<ScreenGame>>();
    title_->setText(wording::phrase(wording::Topic::title, plan.game->name()));

    board_->present(plan.game, plan.game->usualStart(), {}, {});
    board_->setFocus();
    ask(&ScreenGame::begin);
}

void PlayView::endGame() {
    pause_.stop();
    thinker_.startOver();
    underWay_ = false;
    if (game_) {
        thinker_.start([game = std::exchange(game_, {})](WindowLink& /*window*/) {
            if (*game) {
                game->value().leave();
                game->reset();
            }
        });
    }
}

void PlayView::confirmLeaving(const std::function<void()>& then) {
    if (underWay_) {
        confirm(this, Text::tr("This game is not finished. Give it up?"), Text::tr("Give up"), then);
    } else {
        then();
    }
}

void PlayView::ask(const std::function<ScreenNews(ScreenGame&)>& step) {
    pause_.stop();
    board_->lock();
    showsMove_ = false;
    for (QPushButton* button : {hint_, takeBack_, begin_}) {
        button->setEnabled(false);
    }
    thinker_.run(
        [step, game = game_, plan = plan_, stop = thinker_.stopToken()] {
            if (!*game) {
                game->emplace(plan, QRandomGenerator::global()->generate(), stop);
            }
            return step(game->value());
        },
        [this](const ScreenNews& news) { hear(news); });
}

void PlayView::hear(const ScreenNews& news) {
    const Game& game = *plan_.game;
    const TableSnapshot& table = news.table;
    underWay_ = !table.end && !table.moves.empty();
    latest_ = news;
    MatchScore score = score_;
    if (table.end) {
        score.add(game, *table.end);
    }
    const QString names = records::playersText(plan_.seating, "\n");
    players_->setText((names + '\n' + wording::scoreText(game, plan_.seating, score)).trimmed());
    players_->setVisible(!players_->text().isEmpty());
    swap_->setVisible(table.end && swapped(game, plan_.seating));
    hint_->setText(' ' + (news.counsel ? Text::tr("Show the move") : Text::tr("Hint")));
    hint_->setShortcut(QKeySequence(Text::tr("H", "the key for a hint")));
    BoardMarks marks = coaching::teamMarks(game, plan_.seating, table.confirmed);
    if (news.counsel && !showsMove_) {
        marks = coaching::layered(marks, coaching::ideaMarks(*news.counsel));
    } else if (news.counsel) {
        const HintEvent& hint = news.counsel->hint.hint;
        marks = coaching::layered(marks, news.counsel->sight.marks);
        marks.push_back({BoardMark::Shape::arrow, {hint.from, hint.to}, Meaning::good});
    } else if (!table.moves.empty()) {
        marks.insert(
            marks.begin(),
            {BoardMark::Shape::frame, {table.moves.back().from, table.moves.back().to}, Meaning::plain});
    }
    const std::vector<Move> moves = news.computerIsNext ? std::vector<Move>() : movesForPeople(table);
    board_->present(plan_.game, table.confirmed, moves, marks);
    note_->say(remarkOn(news));
    trouble_->setText(news.trouble);
    trouble_->setVisible(!news.trouble.isEmpty());
    hint_->setEnabled(!moves.empty());
    takeBack_->setEnabled(movesToTakeBack(table) > 0);
    begin_->setEnabled(true);
    begin_->setVisible(!news.computerIsNext && computerMayBegin(table));
    for (const Event& event : news.events) {
        if (event.is<MoveEvent, EndEvent>()) {
            if (const std::optional<Announcement> words =
                    wording::announcementOf(event, plan_.seating, false)) {
                shell_.announce(*words);
            }
        }
    }
    if (news.computerIsNext) {
        pause_.start(pauseBeforeReply);
    }
}

Remark PlayView::remarkOn(const ScreenNews& news) const {
    const TableSnapshot& table = news.table;
    if (table.end) {
        const wording::Ruling end = wording::rulingOn(*table.end, plan_.seating);
        const bool draw = table.end->winner == "draw";
        return {draw ? Meaning::plain : Meaning::good, draw ? Icon::flag : Icon::trophy, end.headline,
                end.details};
    }
    if (news.counsel) {
        const HintEvent& hint = news.counsel->hint.hint;
        const Seat* seat = seatOf(plan_.seating, hint.side, hint.id);
        const bool ownSheep = seat != nullptr && seat->piece && !seat->name.empty();
        return {Meaning::hint, Icon::hint, coaching::reasonFor(hint),
                wording::joined(
                    {ownSheep ? Text::tr("%1, it is your sheep's move.").arg(wording::shown(seat->name))
                              : QString(),
                     coaching::whichPiece(hint), showsMove_ ? news.counsel->sight.text : QString(),
                     showsMove_ ? Text::tr("Follow the green arrow.")
                                : Text::tr("Look at the green frame. Can you find the move?")})};
    }
    if (news.computerIsNext) {
        return {Meaning::plain, Icon::screen, Text::tr("The computer is thinking.")};
    }
    QStringList details;
    if (table.moves.empty()) {
        details << wording::guessedStartIn(table.position);
    }
    if (table.moves.size() < 2) {
        details << Text::tr("Drag a piece to its new place, or click the piece and then the place.");
    }
    if (coaching::computersTurn(*plan_.game, table)) {
        details << Text::tr("The computer's sheep waits. One of you moves.");
    }
    return {Meaning::plain, Icon::people, wording::whoseTurn(table.toMove, plan_.seating),
            wording::joined(details),
            table.toMove == eitherSide ? QString() : artFor(plan_.game->name())->emblem(table.toMove)};
}

std::vector<Move> PlayView::movesForPeople(const TableSnapshot& table) const {
    std::vector<Move> moves;
    for (const Side side : table.sidesToMove(*plan_.game)) {
        if (!isComputersAlone(*plan_.game, plan_.seating, side)) {
            std::ranges::copy(plan_.game->legalMoves(table.confirmed, side), std::back_inserter(moves));
        }
    }
    return moves;
}

bool PlayView::computerMayBegin(const TableSnapshot& table) const {
    return table.toMove == eitherSide &&
           std::ranges::any_of(plan_.seating, [](const Seat& seat) { return !seat.computer.empty(); });
}

}  // namespace bellwether
