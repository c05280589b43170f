// The library's small dialogs. None blocks. The worker must live as long as `parent` does.
#pragma once

#include <QWidget>

#include <QFormLayout>
#include <QLineEdit>
#include "ui/storage/background_log.h"

namespace bellwether {

class MessageLine;

/// Edits the note of a game, and the names of its players.
void askForNote(QWidget* parent, BackgroundLog& worker, GameId game, const std::function<void()>& onStored);
/// Edits the list of players, and leads to renaming one.
void askAboutPlayers(QWidget* parent, BackgroundLog& worker, const std::function<void()>& onStored);

/// Adds a field for each player of a game, and returns what gives the seating as it is typed.
[[nodiscard]] std::function<Seating()> addNameFields(QFormLayout* form, const GameSummary& game);

void askForRename(QWidget* parent, BackgroundLog& worker, const std::function<void()>& onStored);
/// Whether pictures are kept, and the pruning of old ones.
void askAboutPictures(QWidget* parent, BackgroundLog& worker, MessageLine& message);

}  // namespace bellwether
