#include "ui/window/library/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "db/database.h"
#include "db/letters.h"
#include "db/replay.h"
#include "db/upkeep.h"
#include "ui/base/text.h"
#include "ui/table/evidence/evidence.h"
#include "ui/window/library/message_line.h"
#include "ui/window/look/form_dialog.h"
#include "ui/window/look/name_field.h"
#include "ui/window/look/widgets.h"
#include "ui/window/tournament/player_editor.h"
#include "ui/words/phrases.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

QLineEdit* makeNameEdit(const std::string& name) {
    auto* edit = new QLineEdit(qt(name));
    makeNameFieldOf(edit);
    return edit;
}

/// With an empty seat for each side that has none, so that names can be given afterwards.
Seating withEverySide(const GameSummary& game) {
    Seating seating = game.seating;
    if (const std::shared_ptr<const Game> rules = gameOf(game)) {
        for (const Side side : {Side::first, Side::second}) {
            const std::string name(rules->sideName(side));
            if (std::ranges::count(seating, name, &Seat::side) == 0) {
                seating.insert(side == Side::first ? seating.begin() : seating.end(), Seat{name});
            }
        }
    }
    return seating;
}

void showNoteDialog(QWidget* parent, BackgroundLog& worker, const GameSummary& game,
                    const std::function<void()>& onStored) {
    const FormDialog box(parent, Text::tr("Note and players of this game"), Text::tr("Cancel"),
                         Text::tr("Save"));
    const std::function<Seating()> seating = addNameFields(box.form, game);
    auto* note = new QPlainTextEdit(qt(game.note));
    note->setTabChangesFocus(true);
    box.form->addRow(Text::tr("Note"), note);
    QLabel* tooLong = makeLabel(Text::tr("A note may have %1 letters at most. Shorten it.").arg(longestNote),
                                TextRole::error);
    box.form->addRow(tooLong);
    tooLong->hide();
    QObject::connect(note, &QPlainTextEdit::textChanged, note, [note, tooLong, accept = box.accept] {
        accept->setEnabled(letterCount(note->toPlainText().toStdString()) <= longestNote);
        tooLong->setHidden(accept->isEnabled());
    });
    box.open(note, [&worker, game, seating, note, onStored] {
        worker.run(
            [id = game.id, named = seating(), renamed = seating() != game.seating,
             text = note->toPlainText().toStdString()](GameLog& log) {
                Transaction both(log.database(), Transaction::Mode::write);
                if (renamed) {
                    log.setSeating(id, named);
                }
                log.setNote(id, text);
                both.commit();
            },
            onStored);
    });
}

void showRenameDialog(QWidget* parent, BackgroundLog& worker, const std::vector<std::string>& players,
                      const std::function<void()>& onStored) {
    const FormDialog box(parent, Text::tr("Rename a player in all games"), Text::tr("Cancel"),
                         Text::tr("Rename"));
    auto* who = new QComboBox;
    who->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const std::string& name : players) {
        who->addItem(wording::shown(name));
    }
    QLineEdit* name = makeNameEdit({});
    QLabel* remark = makeLabel({}, TextRole::muted);
    box.form->addRow(Text::tr("Player"), who);
    box.form->addRow(Text::tr("New name"), name);
    box.form->addRow(remark);
    const auto check = [=, accept = box.accept] {
        const std::string typed = tidyName(name->text().toStdString());
        accept->setEnabled(!players.empty() && !typed.empty() && typed != players.at(who->currentIndex()));
        const bool merges = accept->isEnabled() && std::ranges::count(players, typed) > 0;
        remark->setText(players.empty()
                            ? Text::tr("No game has names yet. Give them with the button \"Note\".")
                        : merges ? Text::tr("This name is in use. The two will become one player.")
                                 : QString());
    };
    QObject::connect(name, &QLineEdit::textChanged, name, check);
    QObject::connect(who, &QComboBox::currentTextChanged, name, &QLineEdit::setText);
    name->setText(who->currentText());
    check();
    box.open(who, [&worker, players, who, name, onStored] {
        worker.run([from = players.at(who->currentIndex()),
                    to = name->text().toStdString()](GameLog& log) { log.renamePlayer(from, to); },
                   onStored);
    });
}

struct Age {
    QString text;
    std::string before;
    PictureCount held{};
};

void showPicturesDialog(QWidget* parent, BackgroundLog& worker, const std::vector<Age>& ages,
                        MessageLine& message) {
    const FormDialog box(parent, Text::tr("Pictures"), Text::tr("Close"), Text::tr("Delete these pictures"));
    auto* keep = new QCheckBox(Text::tr("Keep a picture with each ruling, and a replay of each foul"));
    keep->setChecked(picturesWanted());
    QObject::connect(keep, &QCheckBox::toggled, keep, setPicturesWanted);
    auto* age = new QComboBox;
    for (const Age& choice : ages) {
        age->addItem(choice.text);
    }
    QLabel* amount = makeLabel({}, TextRole::muted);
    box.form->addRow(keep);
    box.form->addRow(makeLabel(Text::tr("The pictures show the board alone, and stay on this computer."),
                               TextRole::muted));
    box.form->addRow(Text::tr("Pictures of"), age);
    box.form->addRow(amount);
    const auto showAmount = [=, accept = box.accept] {
        const PictureCount held = ages.at(age->currentIndex()).held;
        amount->setText(Text::tr("Pictures: %1 (%2). Their games stay in the log.")
                            .arg(held.pictures)
                            .arg(records::megabytes(held.bytes)));
        accept->setEnabled(held.pictures > 0);
    };
    QObject::connect(age, &QComboBox::currentIndexChanged, age, showAmount);
    showAmount();
    box.accept->setAutoDefault(false);
    box.open(keep, [&worker, &message, ages, age] {
        worker.run([before = ages.at(age->currentIndex()).before](
                       GameLog& log) { return prunePictures(log, before); },
                   [&message](PictureCount pruned) { message.tell(records::describe(pruned)); });
    });
}

}  // namespace

std::function<Seating()> addNameFields(QFormLayout* form, const GameSummary& game) {
    const Seating seating = withEverySide(game);
    std::vector<QLineEdit*> names;
    for (const Seat& seat : seating) {
        names.push_back(makeNameEdit(seat.name));
        if (!seat.computer.empty()) {
            names.back()->setPlaceholderText(records::playerName(seat));
            names.back()->setEnabled(false);
        }
        const QString piece = seat.piece ? ' ' + QString::number(static_cast<int>(*seat.piece)) : QString();
        names.back()->setAccessibleName(wording::phrase(wording::Topic::side, seat.side) + piece);
        form->addRow(names.back()->accessibleName(), names.back());
    }
    return [seating, names, stored = game.seating] {
        Seating named = seating;
        for (std::size_t index = 0; index < named.size(); ++index) {
            named[index].name = tidyName(names[index]->text().toStdString());
        }
        return named == seating ? stored : named;
    };
}

void askAboutPlayers(QWidget* parent, BackgroundLog& worker, const std::function<void()>& onStored) {
    worker.run([](const GameLog& log) { return log.listedPlayers(); },
               [=, &worker](const std::vector<std::string>& listed) {
                   const FormDialog box(parent, Text::tr("Players"), Text::tr("Cancel"), Text::tr("Save"));
                   auto* editor = new PlayerEditor;
                   editor->setNames(listed);
                   editor->setMinimumHeight(280);
                   QPushButton* rename = makeButton(Text::tr("Rename a player in all games"), Icon::edit,
                                                    [=, &worker, dialog = box.dialog] {
                                                        dialog->accept();
                                                        askForRename(parent, worker, onStored);
                                                    });
                   rename->setAutoDefault(false);
                   box.form->addRow(makeLabel(
                       Text::tr("Every name field offers these names, and those of all who have played."),
                       TextRole::muted));
                   box.form->addRow(editor);
                   box.form->addRow(rename);
                   QObject::connect(editor->text(), &QPlainTextEdit::textChanged, editor,
                                    [editor, rename, accept = box.accept] {
                                        accept->setEnabled(editor->names().has_value());
                                        rename->setEnabled(accept->isEnabled());
                                    });
                   box.open(editor, [&worker, editor] {
                       worker.run(
                           [names = *editor->names()](GameLog& log) {
                               log.setListedPlayers(names);
                               return log.players();
                           },
                           setKnownPlayers);
                   });
               });
}

void askForNote(QWidget* parent, BackgroundLog& worker, GameId game, const std::function<void()>& onStored) {
    worker.run(
        [game](const GameLog& log) {
            return log.summaries({&game, 1});
        },
        [=, &worker](const std::vector<GameSummary>& found) {
            found.empty() ? onStored() : showNoteDialog(parent, worker, found.front(), onStored);
        });
}

void askForRename(QWidget* parent, BackgroundLog& worker, const std::function<void()>& onStored) {
    worker.run([](const GameLog& log) { return log.players(); },
               [=, &worker](const std::vector<std::string>& players) {
                   showRenameDialog(parent, worker, players, onStored);
               });
}

void askAboutPictures(QWidget* parent, BackgroundLog& worker, MessageLine& message) {
    std::vector<Age> ages{{Text::tr("games older than a year"), olderThan(365)},
                          {Text::tr("games older than 30 days"), olderThan(30)},
                          {Text::tr("games older than 7 days"), olderThan(7)},
                          {Text::tr("all games"), olderThan(0)}};
    worker.run(
        [ages](const GameLog& log) mutable {
            for (Age& age : ages) {
                age.held = countPictures(log, age.before);
            }
            return ages;
        },
        [=, &worker, &message](const std::vector<Age>& counted) {
            showPicturesDialog(parent, worker, counted, message);
        });
}

}  // namespace bellwether
