// What the players hear and read at the table. Their board has no letters on it, so no square is named.
#pragma once

#include <QString>
#include <optional>

#include "referee/event.h"
#include "referee/opponents/seating.h"
#include "ui/base/announcement.h"
#include "ui/base/table_snapshot.h"

namespace bellwether::wording {

struct Ruling {
    QString headline;
    QString details{};

    bool operator==(const Ruling&) const = default;
};

[[nodiscard]] Ruling rulingOn(const Fact& fact, const Seating& seating);
/// "The wolf is to move.", or with the name of its player.
[[nodiscard]] QString whoseTurn(const std::string& side, const Seating& seating);
/// The same for the turn that follows once the pieces are back.
[[nodiscard]] QString whoMovesNext(const std::string& side, const Seating& seating);
/// What follows from a yes, and what from a no.
[[nodiscard]] QString whatAnswersDo(const QuestionEvent& question, const Seating& seating);
/// What the players should check of a start position. Empty in a game whose start the camera need not guess.
[[nodiscard]] QString guessedStartIn(const std::string& position);
/// The "question" about such a start, or its "answers".
[[nodiscard]] QString aboutGuessedStart(const std::string& position, std::string_view what);

/// "Mia 2 : 1 Jonas", or empty until a game has been won or drawn.
[[nodiscard]] QString scoreText(const Game& game, const Seating& seating, const MatchScore& score);

/// Half points as 2½.
[[nodiscard]] QString pointsText(int halves);

/// Who plays which side in the next game, once they have swapped.
[[nodiscard]] QString nextSidesText(const TableSnapshot& table);

/// The tone and the speech for an event; unset if it passes in silence.
[[nodiscard]] std::optional<Announcement> announcementOf(const Event& event, const Seating& seating,
                                                         bool speakMoves);

}  // namespace bellwether::wording
