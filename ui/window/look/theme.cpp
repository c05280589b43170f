#include "ui/window/look/theme.h"

#include <QApplication>
#include <QFont>
#include <QPalette>

#include "ui/window/look/artwork.h"

namespace bellwether {
namespace {

Theme lightTheme() {
    return {false, 0xF5F1E6, 0xFFFFFF, 0xDAD3C0, 0x1F2B25, 0x5A665F, 0x27694A, 0xFFFFFF, 0xE1EFE4, 0x1E3D2E};
}

Theme darkTheme() {
    return {true, 0x161B19, 0x232A27, 0x3D4843, 0xEDF0EA, 0xA6B2AA, 0x7FCFA0, 0x10241A, 0x2A4236, 0x0E1311};
}

Theme& current() {
    static Theme theme = lightTheme();
    return theme;
}

/// Qt 6.4 does not tell the system's colour scheme, but the palette that it starts with follows it.
bool systemIsDark() {
    static const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return dark;
}

QPalette paletteOf(const Theme& look) {
    QPalette palette(look.card, look.page);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look.text);
        palette.setColor(QPalette::Disabled, role, look.muted);
    }
    palette.setColor(QPalette::Base, look.card);
    palette.setColor(QPalette::AlternateBase, look.page);
    palette.setColor(QPalette::ToolTipBase, look.card);
    palette.setColor(QPalette::PlaceholderText, look.muted);
    palette.setColor(QPalette::Highlight, look.accent);
    palette.setColor(QPalette::HighlightedText, look.onAccent);
    palette.setColor(QPalette::Link, look.accent);
    return palette;
}

QString styleSheetOf(const Theme& look) {
    QString sheet = QString::fromUtf8(artworkFile("style.qss"));
    const QColor faint = look.dark ? QColor(0x6B766F) : QColor(0x9AA39C);
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@page", look.page},
                                                               {"@card", look.card},
                                                               {"@line", look.line},
                                                               {"@text", look.text},
                                                               {"@muted", look.muted},
                                                               {"@faint", faint},
                                                               {"@accent", look.accent},
                                                               {"@onAccent", look.onAccent},
                                                               {"@hover", look.accent.lighter(115)},
                                                               {"@wash", look.wash},
                                                               {"@rail", look.rail},
                                                               {"@foul", look.ink(Meaning::foul)}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

}  // namespace

QColor Theme::ink(Meaning meaning) const {
    return dark ? colourFor(meaning, {text, accent, 0xFF9485, 0xF6C956, 0x8CC2FF})
                : colourFor(meaning, {text, accent, 0xB3301F, 0x855C00, 0x1C5FB0});
}

QColor Theme::fill(Meaning meaning) const {
    return colourFor(meaning, {card, 0x27694A, 0xB93523, 0xF8CF5E, 0x245FA6});
}

QColor Theme::onFill(Meaning meaning) const {
    return colourFor(meaning, {text, 0xFFFFFF, 0xFFFFFF, 0x2B2206, 0xFFFFFF});
}

const Theme& theme() {
    return current();
}

void useTheme(ThemeChoice choice) {
    const bool darkByItself = systemIsDark();
    const bool dark = choice == ThemeChoice::system ? darkByItself : choice == ThemeChoice::dark;
    current() = dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Lato", font.family()});
        font.setPixelSize(15);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

}  // namespace bellwether
