#include "ui/window/library/resume_offer.h"

#include <algorithm>

#include "ui/base/text.h"
#include "ui/table/chosen_play.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

constexpr int noTable = 0;

std::map<int, GameRecord> unfinishedAmong(const GameLog& log, const std::map<int, GameId>& games) {
    std::map<int, GameRecord> found;
    const auto consider = [&](int table, GameId game) {
        if (std::optional<Resumable> unfinished = resumable(log, game)) {
            found.emplace(table, std::move(unfinished->record));
        }
    };
    for (const auto& [table, game] : games) {
        consider(table, game);
    }
    if (const std::optional<GameSummary> last = found.empty() ? log.latestPlayed() : std::nullopt) {
        consider(noTable, last->id);
    }
    return found;
}

QString lineFor(const GameSummary& game) {
    QStringList parts{wording::phrase(wording::Topic::title, game.game), records::dateText(game.started),
                      Text::tr("Moves: %1").arg(game.moves), records::playersText(game.seating)};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

}  // namespace

TableRequest requestToResume(const GameRecord& game) {
    TableRequest request{
        .game = game.summary.game, .seating = game.summary.seating, .resumes = game.summary.id};
    request.rules = choicesOf(game.summary.rules);
    request.prepare = [game](Table& table) {
        if (!table.resume(game)) {
            throw std::logic_error("the table plays another game than the stored one");
        }
    };
    return request;
}

ResumeOffer::ResumeOffer(Shell& shell)
    : shell_(shell),
      resume_(makePrimaryButton(Text::tr("Resume the game"), Icon::play, [this] { resume(); })),
      worker_(shell.logPath()) {
    QPushButton* decline = makeButton(Text::tr("Not now"), Icon::none, [this] {
        games_.clear();
        hide();
    });
    QWidget* card = makeCard(makeRow({{makeColumn({heading_, details_}, 2), 1}, decline, resume_}));
    setContent(this, makeColumn({card}), {24, 12, 24, 0});
    hide();

    if (std::error_code unknown; std::filesystem::exists(shell.logPath(), unknown)) {
        worker_.run(
            [games = shell.gamesOfTables()](const GameLog& log) { return unfinishedAmong(log, games); },
            [this](std::map<int, GameRecord> found) {
                games_ = std::move(found);
                present();
            });
    }
}

void ResumeOffer::withdraw(int table) {
    inPlay_.insert({noTable, table});
    present();
}

void ResumeOffer::present() {
    std::erase_if(games_, [this](const auto& entry) { return inPlay_.contains(entry.first); });
    const bool several = games_.size() > 1;
    QStringList lines;
    for (const auto& [table, game] : games_) {
        lines << (several || table > 1 ? Text::tr("Table %1").arg(table) + ": " : QString()) +
                     lineFor(game.summary);
    }
    heading_->setText(several ? Text::tr("These games are unfinished. Go on with them?")
                              : Text::tr("The last game is unfinished. Go on with it?"));
    details_->setText(lines.join('\n'));
    resume_->setText(' ' + (several ? Text::tr("Resume the games") : Text::tr("Resume the game")));
    setVisible(!games_.empty());
}

void ResumeOffer::resume() {
    hide();
    // From the last to the first, which then is in front.
    std::for_each(games_.rbegin(), games_.rend(),
                  [this](const auto& entry) { shell_.startTable(requestToResume(entry.second)); });
    games_.clear();
}

}  // namespace bellwether
