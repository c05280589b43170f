// Line icons that are sharp at any scale.
#pragma once

#include <QColor>
#include <QIcon>

class QPainter;

namespace bellwether {

enum class Icon {
    none,
    // Places
    board,
    library,
    chart,
    screen,
    lesson,
    settings,
    camera,
    phone,
    film,
    folder,
    people,
    // Moving about
    play,
    pause,
    first,
    previous,
    next,
    last,
    back,
    forward,
    fullScreen,
    turn,
    mirror,
    // Doing
    plus,
    undo,
    edit,
    trash,
    search,
    save,
    open,
    print,
    stop,
    corners,
    lens,
    sound,
    silent,
    // Rulings
    tick,
    cross,
    foul,
    question,
    hint,
    info,
    trophy,
    flag,
    cameraOff,
};

/// In the theme's text colour at the time of painting, unless a colour is given.
[[nodiscard]] QIcon iconOf(Icon icon, const QColor& colour = {});
/// In the colour of text on the accent.
[[nodiscard]] QIcon iconOnAccent(Icon icon);
void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour);

}  // namespace bellwether
