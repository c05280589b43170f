#pragma once

#include <QWidget>
#include <functional>

#include "ui/window/live/live_view.h"

namespace bellwether {

/// The camera's picture, with the board and the pieces that were found in it.
class LivePicture : public QWidget {
public:
    LivePicture();

    void present(const LiveView& view);
    void setMarks(const BoardMarks& marks);
    /// Unless the source runs, the picture is dimmed under a word on why.
    void setState(const SourceState& state);
    /// Told how many device pixels there are for the picture, now and at each change; none while it is
    /// hidden.
    void setOnRoom(std::function<void(QSize)> onRoom);
    /// Round corners are painted in the colour of the page, so they suit no other ground.
    void setRounded(bool rounded) { rounded_ = rounded; }

    [[nodiscard]] const LiveView& view() const { return view_; }
    [[nodiscard]] const BoardMarks& marks() const { return marks_; }
    /// Where the picture is drawn.
    [[nodiscard]] QRect pictureRect() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintOverlay(QPainter& painter) const;
    void paintState(QPainter& painter) const;
    void tellRoom();

    LiveView view_;
    BoardMarks marks_;
    SourceState state_;
    bool rounded_ = true;
    std::function<void(QSize)> onRoom_;
};

}  // namespace bellwether
