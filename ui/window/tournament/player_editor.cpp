#include "ui/window/tournament/player_editor.h"

#include <QPushButton>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/player_list.h"
#include "ui/window/look/file_dialogs.h"

namespace bellwether {

PlayerEditor::PlayerEditor() {
    text_->setAccessibleName(Text::tr("Players"));
    text_->setPlaceholderText(Text::tr("Type or paste a name a line."));
    text_->setTabChangesFocus(true);
    setFocusProxy(text_);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { check(); });
    QPushButton* file = makeButton(Text::tr("Read a file…"), Icon::open, [this] { askForFile(); });
    file->setAutoDefault(false);
    setContent(this, makeColumn({{text_, 1}, makeRow({{count_, 1}, file})}));
    check();
}

void PlayerEditor::setNames(const std::vector<std::string>& names) {
    QStringList lines;
    for (const std::string& name : names) {
        const bool needsQuotes = name.find_first_of(";\"") != std::string::npos;
        lines << (needsQuotes ? '"' + qt(name).replace("\"", "\"\"") + '"' : qt(name));
    }
    text_->setPlainText(lines.join('\n'));
}

void PlayerEditor::check() {
    try {
        names_ = playersIn(text_->toPlainText());
        say(Text::tr("Players: %1").arg(names_->size()), false);
    } catch (const Failure& failure) {
        names_.reset();
        say(failure.what(), true);
    }
}

void PlayerEditor::say(const QString& text, bool fault) {
    count_->setText(text);
    restyle(count_, "role", fault ? "error" : "muted");
}

void PlayerEditor::askForFile() {
    const QString kinds = Text::tr("Lists of names") + " (*.txt *.csv *.tsv)";
    askWhatToOpen(this, Text::tr("Players"), kinds, [this](const std::string& file) {
        reader_.start([this, file](WindowLink& window) {
            try {
                window.post([this, read = playersInFile(file)] {
                    std::vector<std::string> all = names_.value_or(std::vector<std::string>());
                    std::ranges::copy_if(read, std::back_inserter(all), [&](const std::string& name) {
                        return std::ranges::none_of(
                            all, [&](const std::string& known) { return sameName(known, name); });
                    });
                    setNames(all);
                });
            } catch (const Failure& failure) {
                window.post([this, why = QString(failure.what())] { say(why, true); });
            }
        });
    });
}

}  // namespace bellwether
