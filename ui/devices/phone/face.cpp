#include "ui/devices/phone/face.h"

#include <QJsonArray>

#include "referee/catalogue.h"
#include "referee/coach/advice.h"
#include "referee/coach/expertise.h"
#include "referee/opponents/computer.h"
#include "ui/base/text.h"
#include "ui/devices/phone/link.h"
#include "ui/table/companion.h"
#include "ui/words/records.h"
#include "ui/words/ruling.h"
#include "ui/words/wording.h"

namespace bellwether::phone {

namespace {

/// The latest thing that the players have to know, unless that is only whose turn it is.
std::optional<Fact> newsOf(const TableSnapshot& now, const Events& history) {
    if (now.question) {
        return *now.question;
    }
    if (now.end) {
        return *now.end;
    }
    if (now.called && now.putBack.empty()) {
        return *now.called;
    }
    if (history.empty() || history.back().is<QuestionEvent>()) {
        return std::nullopt;  // The board has answered it.
    }
    return history.back().fact;
}

QJsonObject arrowJson(const char* kind, const std::string& from, const std::string& to) {
    return {{"kind", kind}, {"from", qt(from)}, {"to", qt(to)}};
}

QJsonArray arrowsOf(const TableSnapshot& now, const std::optional<Fact>& news) {
    QJsonArray arrows;
    if (now.question) {
        for (const std::string& place : now.question->places) {
            arrows.append(arrowJson("ask", place, place));
        }
        return arrows;
    }
    for (const PutBack& piece : now.putBack) {
        arrows.append(arrowJson("back", piece.from, piece.to));
    }
    if (news && arrows.isEmpty()) {
        std::visit(
            [&]<typename Kind>(const Kind& fact) {
                if constexpr (requires { fact.from; }) {
                    arrows.append(
                        arrowJson(std::is_same_v<Kind, MoveEvent> ? "move" : "advice", fact.from, fact.to));
                }
            },
            *news);
    }
    return arrows;
}

std::string diagramOf(const Game& game, const TableSnapshot& now) {
    if (now.question) {
        return now.question->position;
    }
    if (now.phase == Phase::settingUp) {
        return game.text(game.usualStart());
    }
    return now.arrowsSayAll() || now.needsRebuilding(game) ? now.seen : now.position;
}

}  // namespace

Face::Face(std::shared_ptr<Link> link, Table& table) : link_(std::move(link)), table_(table) {
    std::ignore = link_->audience().takeWishes();
}

Face::~Face() {
    stop_.request_stop();
    link_->showTable({});
}

void Face::attend() {
    for (const Wish& wish : link_->audience().takeWishes()) {
        obey(wish);
    }
    if (hint_.valid() && hint_.wait_for(Seconds(0)) == std::future_status::ready) {
        if (const std::optional<GiveHint> hint = hint_.get()) {
            std::ignore = table_.correct(*hint, hintFor_);  // The game may have gone on.
        }
    }
    link_->showTable(display(table_.snapshot()));
}

std::string Face::momentOf(const TableSnapshot& now) const {
    // Swapping is no event, but a second tap must not take it back.
    return name_ + std::to_string(now.moment) + (now.nextSeating ? "+" : "-") +
           std::to_string(now.score.halves[0]) + std::to_string(qHash(records::playersText(now.seating)));
}

std::vector<std::pair<std::string, QString>> Face::wishesOpen(const TableSnapshot& now) const {
    std::vector<std::pair<std::string, QString>> open;
    const bool hinted = !table_.history().empty() && table_.history().back().is<HintEvent>();
    if (now.question) {
        open = {{"yes", Text::tr("Yes")}, {"no", Text::tr("No")}};
    } else if (coaching::personsTurn(table_.game(), now) && !hinted && !hint_.valid()) {
        open.emplace_back("hint", Text::tr("Hint"));
    }
    if (link_->mayCorrect && !now.question) {
        const bool foul = now.foulIsLatest && now.phase == Phase::restoring;
        if (foul && now.foulMayStand) {
            open.emplace_back("stands", Text::tr("The move stands"));
        }
        if (foul) {
            open.emplace_back("again", Text::tr("Again, without penalty"));
        } else if (now.maySwap) {
            open.emplace_back("swap", now.nextSeating ? Text::tr("Keep the sides") : Text::tr("Swap sides"));
        } else if (!now.moves.empty()) {
            open.emplace_back("back", Text::tr("Take back"));
        }
    }
    open.emplace_back(now.callsForHelp ? "end-call" : "call", now.callsForHelp
                                                                  ? Text::tr("Teacher called. Take it back")
                                                                  : Text::tr("Call the teacher"));
    return open;
}

void Face::obey(const Wish& wish) {
    static const std::map<std::string, Correction> corrections{{"yes", Answer{true}},
                                                               {"no", Answer{false}},
                                                               {"stands", MoveStands{}},
                                                               {"again", PlayAgain{}},
                                                               {"back", TakeBack{}}};
    const TableSnapshot now = table_.snapshot();
    if (std::ranges::count(wishesOpen(now), wish.kind, &std::pair<std::string, QString>::first) == 0) {
        return;
    }
    if (wish.kind == "call" || wish.kind == "end-call") {
        table_.notify({.kind = wish.kind == "call" ? NoticeKind::teacherCalled : NoticeKind::callEnded},
                      wish.origin);
    } else if (wish.moment != momentOf(now)) {
        return;
    } else if (wish.kind == "hint") {
        thinkOfHint(now, wish.origin);
    } else if (wish.kind == "swap") {
        table_.swapSides();
    } else {
        std::ignore = table_.correct(corrections.at(wish.kind), wish.origin);
    }
}

/// Solving takes seconds, in which the table must go on looking.
void Face::thinkOfHint(const TableSnapshot& now, const std::string& origin) {
    hintFor_ = origin;
    hint_ = std::async(std::launch::async,
                       [this, game = *makeGame(table_.game().name(), choicesOf(table_.game().rules())),
                        position = now.confirmed,
                        side = *coaching::personsTurn(table_.game(), now)]() -> std::optional<GiveHint> {
                           if (!solver_) {
                               solver_ = makeSolver(game, {.stop = stop_.get_token()});
                           }
                           const std::optional<Advice> advice = advise(*solver_, position, side);
                           return advice ? std::optional(hintOf(*game, position, *advice)) : std::nullopt;
                       });
}

QJsonObject Face::display(const TableSnapshot& now) const {
    const Game& game = table_.game();
    const std::optional<Fact> news = newsOf(now, table_.history());
    const wording::Ruling ruling = news ? wording::rulingOn(*news, now.seating) : wording::Ruling();
    const bool inPlay = now.phase == Phase::playing && !now.paused;
    const bool foul = news && std::holds_alternative<ViolationEvent>(*news);
    QString turn = inPlay ? wording::whoseTurn(now.toMove, now.seating) : qt(wording::status(now));
    if (now.end || now.question) {
        turn = wording::nextSidesText(now);
    }
    QJsonArray buttons;
    for (const auto& [wish, label] : wishesOpen(now)) {
        buttons.append(QJsonObject{{"wish", qt(wish)}, {"label", label}});
    }
    const QString score = wording::scoreText(game, now.seating, now.score);
    return {{"game", qt(std::string(game.name()))},
            {"position", qt(diagramOf(game, now))},
            {"wanted", now.needsRebuilding(game) ? qt(now.position) : QString()},
            {"arrows", arrowsOf(now, news)},
            {"players", records::playersText(now.seating)},
            {"score", score},
            {"turn", turn},
            {"ruling", ruling.headline},
            {"details", ruling.details == turn ? QString() : ruling.details},
            {"tone", now.question ? "question"
                     : foul       ? "foul"
                                  : "plain"},
            {"moment", qt(momentOf(now))},
            {"buttons", buttons}};
}

}  // namespace bellwether::phone
