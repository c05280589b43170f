#include "ui/window/look/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <functional>
#include <map>

#include "ui/window/look/theme.h"

namespace bellwether {
namespace {

/// SVG paths in a square of 24.
QString pathOf(Icon icon) {
    using enum Icon;
    static const QString ring = "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19z";
    static const QString body = "M3 8h4l2-3h6l2 3h4v11H3z";
    static const QString horn = "M3 9v6h4l5 4V5L7 9z";
    static const std::map<Icon, QString> paths{
        {board, "M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18"},
        {library, "M4 4h4v16H4zM8 7h4v13H8zM14 6l3.8-1 3.7 14-3.8 1z"},
        {chart, "M4 3v17h17M9 16v-5M14 16V6M19 16V9"},
        {screen, "M3 4h18v12H3zM8 20h8M12 16v4"},
        {lesson, "M2 9l10-5 10 5-10 5zM6 11.5V17q6 4 12 0v-5.5M22 9v6"},
        {settings, "M3 6h10M19 6h2M3 12h2M11 12h10M3 18h10M19 18h2M16 3.5v5M8 9.5v5M16 15.5v5"},
        {camera, body + "M12 10a3.2 3.2 0 1 0 0 6.4a3.2 3.2 0 1 0 0-6.4z"},
        {phone, "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2zM11 18.5h2"},
        {film, "M3 4h18v16H3zM7.5 4v16M16.5 4v16M3 9h4M3 15h4M17 9h4M17 15h4"},
        {folder, "M3 5h6l2 3h10v11H3z"},
        {people,
         "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7zM2 20q1-6 7-6t7 6M16 4.5a3.3 3.3 0 0 1 0 6M19 15q2.5 1.5 "
         "3 5"},
        {play, "M7 4l13 8-13 8z"},
        {pause, "M6 5h3.5v14H6zM14.5 5H18v14h-3.5z"},
        {first, "M6 5v14M18 5l-7 7 7 7"},
        {previous, "M15 5l-7 7 7 7"},
        {next, "M9 5l7 7-7 7"},
        {last, "M18 5v14M6 5l7 7-7 7"},
        {back, "M20 12H4M10 6l-6 6 6 6"},
        {forward, "M4 12h16M14 6l6 6-6 6"},
        {fullScreen, "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"},
        {turn, "M20 12a8 8 0 1 1-3-6.2L20 8M20 3v5h-5"},
        {mirror, "M12 3v18M8.5 7v10H2.5zM15.5 7v10h6z"},
        {plus, "M12 5v14M5 12h14"},
        {undo, "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4"},
        {edit, "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"},
        {trash, "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"},
        {search, "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13zM15.5 15.5L21 21"},
        {save, "M12 15V3M7 8l5-5 5 5M4 14v6h16v-6"},
        {open, "M12 3v12M7 10l5 5 5-5M4 14v6h16v-6"},
        {print, "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"},
        {stop, "M6 6h12v12H6z"},
        {corners, "M7 6h10l3 12H4zM7 6v-2M17 6v-2M20 18l1.5 2M4 18l-1.5 2"},
        {lens, ring + "M12 7.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9z"},
        {sound, horn + "M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12"},
        {silent, horn + "M16 9.5l5 5M21 9.5l-5 5"},
        {tick, "M4 13l5 5L20 6"},
        {cross, "M6 6l12 12M18 6L6 18"},
        {foul, "M12 3l10 17.5H2zM12 10v4.5M12 17.5v.1"},
        {question, ring + "M9 9.5c0-4 6-4 6 0c0 2-3 2-3 4.3M12 17v.1"},
        {hint, "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4"},
        {info, ring + "M12 11v6M12 7.5v.1"},
        {trophy, "M7 3h10v6a5 5 0 0 1-10 0zM7 5H3q0 6 4.5 6M17 5h4q0 6-4.5 6M12 14v6M8 20.5h8"},
        {flag, "M5 21V4h14l-3 4.5 3 4.5H5"},
        {cameraOff, body + "M3 3l18 19"},
    };
    const auto found = paths.find(icon);
    return found == paths.end() ? QString() : found->second;
}

class LineIcon final : public QIconEngine {
public:
    LineIcon(Icon icon, std::function<QColor()> colour) : icon_(icon), colour_(std::move(colour)) {}

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        paintIcon(*painter, icon_, box, mode == QIcon::Disabled ? theme().text : colour_());
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIcon(icon_, colour_); }

private:
    Icon icon_;
    std::function<QColor()> colour_;
};

}  // namespace

QIcon iconOf(Icon icon, const QColor& colour) {
    if (icon == Icon::none) {
        return {};
    }
    return QIcon(new LineIcon(icon, [colour] { return colour.isValid() ? colour : theme().text; }));
}

QIcon iconOnAccent(Icon icon) {
    return icon == Icon::none ? QIcon() : QIcon(new LineIcon(icon, [] { return theme().onAccent; }));
}

void paintIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour) {
    QSvgRenderer renderer(
        QStringLiteral(R"(<svg viewBox="0 0 24 24"><path d="%1" fill="none" stroke="%2" )"
                       R"(stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>)")
            .arg(pathOf(icon), colour.name())
            .toUtf8());
    renderer.setAspectRatioMode(Qt::KeepAspectRatio);
    renderer.render(&painter, box);
}

}  // namespace bellwether
