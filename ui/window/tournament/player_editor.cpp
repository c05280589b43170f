#include "ui/window/tournament/player_editor.h"

#include <QBoxLayout>
#include <QPushButton>

#include "ui/base/failure.h"
#include "ui/base/text.h"
#include "ui/storage/player_list.h"
#include "ui/window/look/file_dialogs.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

PlayerEditor::PlayerEditor()
    : count_(makeLabel({}, TextRole::muted)), fault_(makeLabel({}, TextRole::error)) {
    text_->setAccessibleName(Text::tr("Players"));
    text_->setPlaceholderText(Text::tr("Type or paste a name a line."));
    text_->setTabChangesFocus(true);
    setFocusProxy(text_);
    connect(text_, &QPlainTextEdit::textChanged, this, [this] { check(); });
    QPushButton* file = makeButton(Text::tr("Read a file…"), Icon::open, [this] { askForFile(); });
    file->setAutoDefault(false);
    auto* below = new QHBoxLayout;
    below->addWidget(count_, 1);
    below->addWidget(fault_, 1);
    below->addWidget(file);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(text_, 1);
    rows->addLayout(below);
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
    (fault ? fault_ : count_)->setText(text);
    fault_->setVisible(fault);
    count_->setHidden(fault);
}

void PlayerEditor::askForFile() {
    QFileDialog* dialog = makeFileDialog(this, Text::tr("Players"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {Text::tr("Lists of names") + " (*.txt *.csv *.tsv)", Text::tr("All files") + " (*)"});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
        reader_.start([this, file](WindowLink& window) {
            try {
                window.post([this, read = playersInFile(QFile::encodeName(file).toStdString())] {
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
    dialog->open();
}

}  // namespace bellwether
