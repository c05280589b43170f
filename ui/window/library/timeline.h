#pragma once

#include <QSlider>
#include <vector>

#include "ui/window/library/step_look.h"

namespace bellwether {

/// A slider over the steps of a game, with a mark above each foul, restoration and correction.
class Timeline final : public QSlider {
public:
    Timeline();

    void setSteps(std::vector<StepLook> steps);
    [[nodiscard]] const std::vector<StepLook>& steps() const { return steps_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double xOf(int step) const;

    std::vector<StepLook> steps_;
};

}  // namespace bellwether
