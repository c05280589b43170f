#pragma once

#include "ui/window/setup/step.h"

namespace bellwether {

/// Leads from nothing to a table in three steps: the game, the camera, the board.
class SetupPage final : public QWidget {
public:
    enum class Stage { game, camera, board };

    /// `onDone` gets a set-up with a source. With no `onLeave`, there is no table to go back to. If it does
    /// not begin at the game, the game stays as it is.
    SetupPage(Setup setup, Stage first, std::function<void(const Setup&)> onDone, Then onLeave);
    ~SetupPage() override;

private:
    void showStage(Stage stage);
    void showStep(Stage stage, const std::function<SetupStep*()>& make);
    void showPhone();
    void showCheck(const SourceChoice& source);
    /// A step asks for the next from its own buttons, so it is replaced only afterwards.
    [[nodiscard]] Then later(Then deed);

    Setup setup_;
    bool choosesGame_;
    std::function<void(const Setup&)> onDone_;
    Then onLeave_;
    QBoxLayout* rows_;
    QList<QLabel*> trail_;
    SetupStep* step_ = nullptr;
};

}  // namespace bellwether
