// Neither blocks.
#pragma once

#include <QFileDialog>
#include <functional>

namespace bellwether {

/// It begins among the user's documents, and deletes itself when it closes.
[[nodiscard]] QFileDialog* makeFileDialog(QWidget* parent, const QString& title);

/// Asks for a file that is there. `kinds` is a filter such as "Videos (*.mp4)"; all files are offered too.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& kinds,
                   std::function<void(const std::string&)> onFile);

/// Asks where to save a PDF, calls `save` off the window's thread, and opens the file for printing. `tell`
/// hears where it is, or what `save` threw.
void askWhereToPrint(QWidget* parent, const QString& fileName, std::function<void(const std::string&)> save,
                     std::function<void(const QString&, bool saved)> tell);

}  // namespace bellwether
