#include "ui/window/practice/play/screen_game.h"

#include <tuple>
#include <utility>

#include "ui/base/text.h"
#include "ui/table/companion.h"
#include "ui/words/records.h"

namespace bellwether {

ScreenGame::ScreenGame(ScreenPlan plan, std::uint32_t seed, const std::stop_token& stop)
    : plan_(std::move(plan)),
      luck_(seed),
      computer_(plan_.game, seed + 1, stop),
      session_({.game = plan_.game, .log = plan_.log, .reports = false},
               [this](const Event& event) { events_.push_back(event); },
               {.noLog = [this](const QString& why) {
                   trouble_ = Text::tr("This game is not being saved.") + " " + why;
               }}) {
    table_.setSeating(plan_.seating);
}

ScreenNews ScreenGame::begin() {
    Position start = plan_.game->usualStart();
    for (Piece& piece : start.pieces) {
        if (!plan_.game->statusName(piece.status).empty() && luck_.inHundred(50)) {
            piece.status = turnedOver(piece.status);
        }
    }
    return play(*plan_.game->parse(plan_.game->text(start)));
}

ScreenNews ScreenGame::play(const Position& after) {
    table_.judge(after);
    return news();
}

ScreenNews ScreenGame::letComputerMove() {
    const TableSnapshot now = table_.snapshot();
    for (const Side side : now.phase == Phase::playing ? now.sidesToMove(*plan_.game) : std::vector<Side>()) {
        if (const std::optional<Move> move = computer_.move(plan_.seating, now.confirmed, side)) {
            return play(move->after);
        }
    }
    ScreenNews passed = news();
    passed.computerIsNext = false;
    return passed;
}

ScreenNews ScreenGame::hint() {
    const TableSnapshot now = table_.snapshot();
    std::optional<coaching::Counsel> counsel;
    if (const std::optional<Side> side = coaching::personsTurn(*plan_.game, now)) {
        counsel = coaching::counsel(computer_.solver(), now.confirmed, *side);
    }
    if (counsel) {
        std::ignore = table_.correct(counsel->hint);
    }
    ScreenNews told = news();
    told.counsel = counsel;
    told.computerIsNext = false;
    return told;
}

ScreenNews ScreenGame::takeBack() {
    if (!table_.correct(TakeBack{movesToTakeBack(table_.snapshot())})) {
        table_.judge(table_.snapshot().confirmed);
    }
    ScreenNews back = news();
    back.computerIsNext = false;
    return back;
}

ScreenNews ScreenGame::leave() {
    std::ignore = table_.correct(EndGame{});
    return news();
}

ScreenNews ScreenGame::news() {
    const TableSnapshot now = table_.snapshot();
    return {.table = now,
            .events = std::exchange(events_, {}),
            .computerIsNext = coaching::computersTurn(*plan_.game, now).has_value(),
            .trouble = now.logTrouble ? records::describeTrouble(*now.logTrouble) : trouble_};
}

int movesToTakeBack(const TableSnapshot& table) {
    int count = 0;
    for (auto move = table.moves.rbegin(); move != table.moves.rend(); ++move) {
        ++count;
        if (const Seat* seat = seatOf(table.seating, move->side, move->id);
            seat == nullptr || seat->computer.empty()) {
            return count;
        }
    }
    return 0;
}

}  // namespace bellwether
