#pragma once

#include <QLabel>
#include <QPlainTextEdit>

#include "ui/base/worker.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

/// A list of names to type, paste or read from a file. It says how many there are, or what is wrong.
class PlayerEditor final : public QWidget {
public:
    PlayerEditor();

    void setNames(const std::vector<std::string>& names);
    /// Unset while the list has a fault.
    [[nodiscard]] const std::optional<std::vector<std::string>>& names() const { return names_; }
    [[nodiscard]] QPlainTextEdit* text() const { return text_; }

private:
    void check();
    void say(const QString& text, bool fault);
    void askForFile();

    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* count_ = makeLabel({}, TextRole::muted);

    std::optional<std::vector<std::string>> names_;
    Worker reader_;
};

}  // namespace bellwether
