#include "ui/window/play/table_actions.h"

#include "ui/base/text.h"
#include "ui/window/play/correction_dialogs.h"
#include "ui/words/phrases.h"

namespace bellwether {

TableActions::TableActions(QWidget* page, TableAccess& table, const BoardDiagram& diagram,
                           const TableWishes& wishes, const std::function<void()>& turnDiagram) {
    const auto make = [page](const QString& text, Icon icon, const QString& keys,
                             const std::function<void()>& deed) {
        auto* action = new QAction(iconOf(icon), text, page);
        action->setShortcuts(QKeySequence::listFromString(keys));
        action->setAutoRepeat(false);
        QObject::connect(action, &QAction::triggered, page, deed);
        page->addAction(action);
        return action;
    };
    const auto correct = [&table](const Correction& correction) {
        return [&table, correction] { table.correct(correction); };
    };
    const auto ask = [page, &table, &diagram](void (*dialog)(const DialogSetting&)) {
        return [page, &table, &diagram, dialog] { dialog({page, table, diagram.quarterTurns()}); };
    };
    yes = make(Text::tr("Yes"), Icon::tick, Text::tr("Y; J", "the keys for yes"), correct(Answer{true}));
    no = make(Text::tr("No"), Icon::cross, "N", correct(Answer{false}));
    pause = make(Text::tr("Pause"), Icon::pause, "P",
                 [&table] { table.correct(table.snapshot().paused ? Correction(Resume{}) : Pause{}); });
    takeBack = make(Text::tr("Take back"), Icon::undo, "Ctrl+Z", correct(TakeBack{}));
    cancelRuling = make(Text::tr("Cancel the last ruling"), Icon::cross, "X", correct(CancelRuling{}));
    moveStands = make(Text::tr("The move stands"), Icon::tick, "O", correct(MoveStands{}));
    playAgain = make(Text::tr("Again, without penalty"), Icon::undo, "A", correct(PlayAgain{}));
    goOn = make(Text::tr("Go on from the board as it stands"), Icon::play, "G", correct(GoOnFromBoard{}));
    enterMove = make(Text::tr("Enter a move…"), Icon::forward, "M", ask(askForMove));
    setPosition = make(Text::tr("Set the position…"), Icon::board, "S", ask(askForPosition));
    correctStart = make(wording::phrase(wording::Topic::guessedStart, table.game()->name(), "action"),
                        Icon::edit, "T", ask(askForStart));
    end = make(Text::tr("End the game…"), Icon::flag, "E", ask(askHowGameEnds));
    report = make(Text::tr("Report a wrong ruling"), Icon::save, "R", wishes.saveReport);
    turn = make(Text::tr("Turn the diagram"), Icon::turn, "D", turnDiagram);
    newGame = make(Text::tr("New game"), Icon::plus, "Ctrl+N", wishes.newGame);
    camera = make(Text::tr("Camera"), Icon::camera, "K", wishes.chooseCamera);
    fullScreen = make(Text::tr("Full screen"), Icon::fullScreen, "F11; F", wishes.toggleFullScreen);
    swapSides = make(Text::tr("Swap sides"), Icon::turn, "W", wishes.swapSides);
    switchGame = make(Text::tr("Switch the game"), Icon::board, {}, wishes.switchGame);
    screen = make(Text::tr("A screen at the table"), Icon::phone, "B", wishes.addScreen);
}

void TableActions::follow(const Game& game, const TableSnapshot& table) const {
    const bool underWay = table.phase == Phase::playing || table.phase == Phase::restoring;
    yes->setEnabled(table.question.has_value());
    no->setEnabled(table.question.has_value());
    pause->setText(table.paused ? Text::tr("Go on") : Text::tr("Pause"));
    pause->setIcon(iconOf(table.paused ? Icon::play : Icon::pause));
    takeBack->setEnabled(!table.moves.empty());
    cancelRuling->setEnabled(table.anyRuling);
    moveStands->setEnabled(table.foulMayStand);
    playAgain->setEnabled(table.foulIsLatest);
    goOn->setEnabled(table.seenIsPlayable);
    enterMove->setEnabled(underWay);
    correctStart->setVisible(
        wording::hasPhrase(wording::Topic::guessedStart, std::string(game.name()) + " action"));
    correctStart->setEnabled(correctStart->isVisible() && !table.anyRuling);
    end->setEnabled(underWay);
    swapSides->setEnabled(table.maySwap);
    swapSides->setText(table.nextSeating ? Text::tr("Keep the sides") : Text::tr("Swap sides"));
}

QPushButton* buttonFor(QAction* action, ButtonRole role, const std::optional<QString>& text) {
    QPushButton* button = makeButton(
        {}, Icon::none, [action] { action->trigger(); }, role);
    const auto follow = [action, button, text] {
        const QString caption = text.value_or(action->text());
        button->setText(caption.isEmpty() ? caption : " " + caption);
        button->setIcon(action->icon());
        button->setEnabled(action->isEnabled());
        button->setAccessibleName(caption.isEmpty() ? action->text() : caption);
        button->setToolTip(action->shortcut().isEmpty()
                               ? action->text()
                               : QStringLiteral("%1 (%2)").arg(
                                     action->text(), action->shortcut().toString(QKeySequence::NativeText)));
    };
    if (text && text->isEmpty()) {
        button->setFixedWidth(42);
    }
    QObject::connect(action, &QAction::changed, button, follow);
    follow();
    return button;
}

}  // namespace bellwether
