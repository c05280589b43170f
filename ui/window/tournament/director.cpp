#include "ui/window/tournament/director.h"

#include <QDateTime>

#include "ui/base/text.h"
#include "ui/table/tournament/desk.h"
#include "ui/window/library/resume_offer.h"
#include "ui/window/look/name_field.h"

namespace bellwether {

namespace {

struct Reading {
    std::optional<TournamentState> state;
    bool goesOn = false;
    std::map<int, GameRecord> toResume;  ///< By table.
};

/// Only a table that has yet to be seated needs the events of its unfinished game.
Reading readTournament(const GameLog& log, const Director::SeatedTables& seated) {
    Reading reading;
    if (const std::optional<TournamentRecord> record = latestTournament(log)) {
        const TournamentState& state = reading.state.emplace(stateOf(log, *record));
        reading.goesOn = tournament::goesOn(state.now);
        for (const auto& [table, id] : state.underWay) {
            const bool needed = !seated.contains({record->uuid, *state.now.openRound(), table});
            if (auto game = needed ? log.record(id, GameLog::With::noPictures) : std::nullopt) {
                reading.toResume.emplace(table, std::move(*game));
            }
        }
    }
    return reading;
}

/// A round that was left open on another day must not take over the tables.
bool isOfToday(const tournament::Round& round) {
    constexpr int longestEvent = 12 * 3600;
    return QDateTime::fromString(qt(round.started), Qt::ISODate).secsTo(QDateTime::currentDateTimeUtc()) <
           longestEvent;
}

}  // namespace

Director::Director(Club& club, const std::filesystem::path& log)
    : club_(club), file_(log), log_(log, [this](const QString& failure) { tell(failure); }) {
    looking_.setSingleShot(true);
    connect(&looking_, &QTimer::timeout, this, [this] { followTournament(); });
}

void Director::refresh() {
    if (std::error_code unknown; !std::filesystem::exists(file_, unknown)) {
        return;  // Looking must not create a log.
    }
    followTournament();
    log_.run([](const GameLog& log) { return std::pair(log.players(), log.listedPlayers()); },
             [this](const auto& names) {
                 setKnownPlayers(names.first);
                 if (std::exchange(news_.listedPlayers, names.second) != names.second) {
                     tell({});
                 }
             });
}

void Director::followTournament() {
    looking_.start(std::chrono::seconds(10));  // In case this fails.
    const auto read = [seated = seated_](const GameLog& log) { return readTournament(log, seated); };
    log_.run(read, [this](const Reading& reading) {
        const bool changed = std::exchange(news_.state, reading.state) != reading.state;
        news_.goesOn = reading.goesOn;
        looking_.stop();
        if (news_.state && news_.state->now.openRound()) {
            seat(reading.toResume);
            looking_.start(std::chrono::seconds(1));
        }
        if (changed) {
            tell({});
        }
    });
}

void Director::act(std::function<void(GameLog&)> deed, std::function<void()> done) {
    log_.run(std::move(deed), [this, done = std::move(done)] {
        if (done) {
            done();
        }
        refresh();
    });
}

void Director::listen(QObject* listener, std::function<void(const QString&)> hear) {
    listeners_.emplace_back(listener, std::move(hear));
}

void Director::tell(const QString& failure) {
    std::erase_if(listeners_, [](const auto& listener) { return !listener.first; });
    for (const auto& [listener, hear] : std::vector(listeners_)) {
        hear(failure);
    }
}

const TableArea* Director::tableOf(int round, int table) const {
    const auto found = club_.tables().find(table);
    const bool seated = news_.state && found != club_.tables().end() &&
                        seated_.contains({news_.state->record.uuid, round, table});
    return seated && news_.state->now.openRound() == round && found->second->refereesLive()
               ? found->second.get()
               : nullptr;
}

void Director::seat(const std::map<int, GameRecord>& underWay) {
    const TournamentState& state = *news_.state;
    const int number = *state.now.openRound();
    const tournament::Round& round = state.now.rounds[number - 1];
    for (const auto& [table, area] : club_.tables()) {
        if (!isOfToday(round) || table > std::ssize(round.pairings) || !round.pairings[table - 1].open() ||
            !area->refereesLive()) {
            continue;
        }
        const Seating wanted = tournament::seatingFor(state, round.pairings[table - 1]);
        const TableSnapshot& now = area->model()->snapshot();
        const auto unfinished = underWay.find(table);
        if (seated_.insert({state.record.uuid, number, table}).second) {
            if (unfinished == underWay.end()) {
                area->start({state.record.game, choicesOf(state.record.rules), wanted},
                            SetupPage::Stage::camera);
            } else if (now.game != unfinished->second.summary.id) {
                area->start(requestToResume(unfinished->second), SetupPage::Stage::camera);
            }
        } else if (area->model()->game()->name() == state.record.game && !area->inMidGame() &&
                   now.nextSeating.value_or(now.seating) != wanted) {
            area->model()->seatNextGame(wanted);
        }
    }
}

}  // namespace bellwether
