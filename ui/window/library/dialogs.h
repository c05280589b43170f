// The library's small dialogs. None blocks. The worker must live as long as `parent` does.
#pragma once

#include <QWidget>

#include "ui/storage/background_log.h"

namespace bellwether {

class MessageLine;

/// Edits the note of a game, and the names of its players.
void askForNote(QWidget* parent, BackgroundLog& worker, GameId game, const std::function<void()>& onStored);
void askForRename(QWidget* parent, BackgroundLog& worker, const std::function<void()>& onStored);
/// Whether pictures are kept, and the pruning of old ones.
void askAboutPictures(QWidget* parent, BackgroundLog& worker, MessageLine& message);

}  // namespace bellwether
