#include "db/recorder.h"

#include <algorithm>
#include <utility>

#include "db/database.h"
#include "db/exchange/writers.h"
#include "db/game_claims.h"
#include "db/identity.h"
#include "db/log_files.h"
#include "db/replay.h"
#include "db/rescue.h"
#include "db/reserve.h"
#include "db/tally.h"

namespace bellwether {

namespace {

using namespace std::chrono_literals;

/// Long enough for other tables to store their events, and short enough not to miss a move.
constexpr auto firstPatience = 2000ms;
constexpr auto retryPatience = 50ms;
constexpr auto retryPause = 400ms;

bool mayPass(const LogError& error) {
    return error.kind() == LogError::Kind::locked || error.kind() == LogError::Kind::cannotWrite;
}

}  // namespace

Recorder::Recorder(std::filesystem::path file, TroubleListener listener)
    : file_(std::move(file)), listener_(std::move(listener)) {
    makeRescueFilesPrivate();
    try {
        takeInWaitingGames(log_.emplace(file_, firstPatience));
        keepReserve(file_);
    } catch (const LogError& error) {
        if (!mayPass(error)) {
            throw;
        }
        report(error);
    }
    retrying_ = std::jthread([this](const std::stop_token& stop) { keepTrying(stop); });
}

Recorder::~Recorder() {
    try {
        close(retryPatience);
    } catch (const std::exception&) {
        return;  // Whoever wants to know how it went calls `close` first.
    }
}

void Recorder::setSeating(Seating seating) {
    const std::scoped_lock lock(mutex_);
    seating_ = std::move(seating);
    if (games_.empty()) {
        return;
    }
    Entry& latest = games_.back();
    if (latest.record.summary.seating != seating_ && !tallyOf(latest.record.events, {}).end) {
        latest.record.summary.seating = seating_;
        latest.seatingChanged = true;
        save();
    }
}

void Recorder::record(const HouseRules& rules, const Event& event, Pictures pictures, Timing timing) {
    const std::scoped_lock lock(mutex_);
    if (const auto* start = event.as<StartEvent>(); start != nullptr && event.number == 1) {
        games_.push_back({{{.uuid = randomUuid(),
                            .game = start->game,
                            .started = utcNow(),
                            .rules = rules,
                            .seating = seating_,
                            .timing = timing}}});
        if (film_) {
            film_->identifyNext(games_.back().record.summary, event.time);
            games_.back().fromFilm = true;
        }
        claim_ = claimGame(games_.back().record.summary.uuid);
        const std::scoped_lock status(statusMutex_);
        game_.reset();
    }
    if (event.number == 0 || games_.empty()) {
        return;
    }
    GameRecord& record = games_.back().record;
    record.events.push_back(event);
    std::ranges::move(pictures, std::back_inserter(record.pictures));
    save();
}

void Recorder::setFilm(FilmLink film, std::chrono::sys_seconds began) {
    const std::scoped_lock lock(mutex_);
    film_ = GamesOfFilm{std::move(film), began};
    try {
        if (log_) {
            log_->moveFilm(film_->link.fingerprint, film_->link.path);
        }
    } catch (const LogError&) {
        return;  // The first event will tell of the trouble.
    }
}

void Recorder::noteView(FilmView view) {
    const std::scoped_lock lock(mutex_);
    if (!games_.empty() && games_.back().fromFilm) {
        games_.back().record.views.push_back(std::move(view));
    }
}

std::vector<GameId> Recorder::knownGames() {
    const std::scoped_lock lock(mutex_);
    std::vector<GameId> known;
    for (const auto& [game, added] : addedTo_) {
        if (!added) {
            known.push_back(game);
        }
    }
    return known;
}

void Recorder::continueGame(GameRecord game) {
    const std::scoped_lock lock(mutex_, statusMutex_);
    seating_ = game.summary.seating;
    game_ = game.summary.id;
    claim_.reset();
    claim_ = claimGame(game.summary.uuid);
    game.pictures.clear();
    game.views.clear();
    const std::size_t stored = game.events.size();
    games_.push_back({std::move(game), stored});
}

std::optional<GameRecord> Recorder::unfinishedAt(const Game& game, const Position& position) {
    constexpr std::size_t mostLookedAt = 100;
    const std::scoped_lock lock(mutex_);
    if (!log_ || game.isStart(position)) {
        return std::nullopt;
    }
    try {
        std::vector<GameId> ids =
            log_->ids({.game = std::string(game.name()), .result = resultOf(std::nullopt)},
                      {GameOrder::Key::date, true});
        ids.resize(std::min(ids.size(), mostLookedAt));
        for (const GameSummary& summary : log_->summaries(ids)) {
            const std::shared_ptr<const Game> played = gameOf(summary);
            const bool named = std::ranges::any_of(
                seating_, [](const Seat& seat) { return !seat.name.empty() || !seat.computer.empty(); });
            const bool byHand =
                std::ranges::all_of(summary.seating, [](const Seat& seat) { return seat.computer.empty(); });
            if (played && played->rules() == game.rules() && (named ? seating_ == summary.seating : byHand) &&
                claimGame(summary.uuid)) {
                std::optional<GameRecord> record = log_->record(summary.id, GameLog::With::noPictures);
                if (record && !record->events.empty() &&
                    stepsOf(record->events).back().confirmed == game.text(position)) {
                    return record;
                }
            }
        }
    } catch (const LogError&) {
        return std::nullopt;  // The game goes on as a new one.
    }
    return std::nullopt;
}

std::optional<GameId> Recorder::game() const {
    const std::scoped_lock lock(statusMutex_);
    return game_;
}

std::optional<LogError> Recorder::trouble() const {
    const std::scoped_lock lock(statusMutex_);
    return trouble_;
}

Recorder::Leftovers Recorder::close(std::chrono::milliseconds patience) {
    retrying_ = {};
    const std::scoped_lock lock(mutex_);
    if (std::exchange(closed_, true) || games_.empty()) {
        return {};
    }
    if (trouble()) {
        saveToLog(patience);
    }
    if (!trouble()) {
        log_.reset();
        return {};
    }
    if (saveToSpare()) {
        spare_.reset();
        return {Leftovers::Place::besideLog, spareFile_};
    }
    std::vector<GameRecord> games;
    std::ranges::transform(games_, std::back_inserter(games), &Entry::record);
    const std::optional<std::filesystem::path> file = saveRescueFile(games);
    return {file ? Leftovers::Place::inFile : Leftovers::Place::lost, file.value_or("")};
}

void Recorder::save() {
    if (!trouble()) {
        saveToLog(firstPatience);
    }
    if (trouble()) {
        saveToSpare();
    }
}

void Recorder::saveToLog(std::chrono::milliseconds patience) {
    if (const std::optional<LogError> known = trouble(); known && known->kind() == LogError::Kind::damaged) {
        return;  // Writing to it could only make it worse.
    }
    try {
        GameLog& log = log_ ? *log_ : log_.emplace(file_, patience);
        log.database().setPatience(patience);
        for (; games_.size() > 1; games_.pop_front()) {
            saveEntry(log, games_.front());
        }
        if (!games_.empty()) {
            saveEntry(log, games_.back());
            games_.back().inSpare = 0;
            const std::scoped_lock status(statusMutex_);
            game_ = games_.back().record.summary.id;
        }
    } catch (const LogError& error) {
        report(error);
        return;
    }
    spare_.reset();
    if (!spareFile_.empty()) {
        removeLog(std::exchange(spareFile_, {}));
    }
    report(std::nullopt);
}

void Recorder::saveEntry(GameLog& log, Entry& entry) {
    GameRecord& record = entry.record;
    if (entry.inLog < record.events.size()) {
        const auto news = std::span(record.events).subspan(entry.inLog);

        const Stored stored = log.store(record, entry.inLog);
        record.summary.id = stored.id;
        if (entry.fromFilm) {
            addedTo_[stored.id] |=
                stored.outcome == Stored::Outcome::added || stored.outcome == Stored::Outcome::completed;
        }
        if (stored.outcome == Stored::Outcome::differs) {
            // The log's own version may have been corrected afterwards. Neither a second viewing of its film
            // nor a notice is worth a game beside it; notices wait for the table's next ruling.

            if (entry.fromFilm || std::ranges::all_of(news, &Event::is<NoticeEvent>)) {
                return;
            }
            record.summary.id = storeOrBranch(log, record, entry.inLog);
        }
        entry.inLog = record.events.size();
        record.pictures.clear();
        record.views.clear();
        if (std::ranges::any_of(news, &Event::is<EndEvent>)) {
            log.database().checkpoint();
            keepReserve(file_);
        }
    }
    if (entry.seatingChanged) {
        log.setSeating(record.summary.id, record.summary.seating);
        entry.seatingChanged = false;
    }
}

bool Recorder::saveToSpare() {
    try {
        if (std::error_code failure; !spare_ || !std::filesystem::exists(spareFile_, failure)) {
            // Another program may have taken it in, or the disk had no room for it.
            spare_.reset();
            if (!spareFile_.empty()) {
                removeLog(spareFile_);
            }
            spareFile_ = newWaitingLog(file_);
            for (Entry& entry : games_) {
                entry.inSpare = 0;
            }
            spare_.emplace(spareFile_, firstPatience);
        }
        for (Entry& entry : games_) {
            if (std::max(entry.inLog, entry.inSpare) < entry.record.events.size()) {
                spare_->store(entry.record, entry.inSpare);
                entry.inSpare = entry.record.events.size();
            }
        }
        return true;
    } catch (const LogError&) {
        return false;
    }
}

void Recorder::report(const std::optional<LogError>& trouble) {
    std::unique_lock lock(statusMutex_);
    const bool news = trouble.has_value() != trouble_.has_value();
    trouble_ = trouble;
    lock.unlock();
    if (news) {
        wake_.notify_all();
        if (listener_) {
            listener_(trouble);
        }
    }
}

void Recorder::keepTrying(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return trouble().has_value(); })) {
        wake_.wait_for(lock, stop, retryPause, [] { return false; });
        if (stop.stop_requested()) {
            return;
        }
        saveToLog(retryPatience);
    }
}

}  // namespace bellwether
