#pragma once

#include <QWidget>

#include "db/replay.h"
#include "ui/window/feature.h"

class QPushButton;

namespace bellwether {

class Transfer;

/// The corrections that a step of a logged game allows, and those of the whole game.
class CorrectionBar final : public QWidget, private TableAccess {
public:
    /// The transfer does the work, and must outlive it.
    explicit CorrectionBar(Transfer& transfer);

    void present(const GameRecord& game, const Step& step, int quarterTurns);

    void askForResult();
    void askForHeading();
    void askForFilm();

private:
    // What the table's own dialogs need: the game as it stood before the step.
    [[nodiscard]] std::shared_ptr<const Game> game() const override { return gameOf(summary_); }
    [[nodiscard]] const TableSnapshot& snapshot() const override { return before_; }
    void correct(const Correction& correction) override;
    void setMarks(const std::string& /*layer*/, const BoardMarks& /*marks*/) override {}

    Transfer& transfer_;
    GameSummary summary_;
    TableSnapshot before_;
    int event_ = 0;
    int quarterTurns_ = 0;
    QPushButton* yes_;
    QPushButton* no_;
    QPushButton* cancel_;
    QPushButton* move_;
};

}  // namespace bellwether
