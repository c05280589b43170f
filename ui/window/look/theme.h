// The window's colours. Widgets that paint themselves ask `theme()` each time, and so follow a change.
#pragma once

#include <QColor>
#include <array>

namespace bellwether {

/// What a colour says. It never says it alone: a word, a shape or an icon always goes with it.
enum class Meaning { plain, good, foul, question, hint };

/// The one of these that goes with a meaning.
[[nodiscard]] inline QColor colourFor(Meaning meaning, const std::array<QColor, 5>& plainToHint) {
    return plainToHint.at(static_cast<std::size_t>(meaning));
}

struct Theme {
    bool dark = false;
    QColor page;
    QColor card;
    QColor line;  ///< Borders, rules and the axes of charts.
    QColor text;
    QColor muted;   ///< Text of lesser weight.
    QColor accent;  ///< Readable as text on `page` and `card`.
    QColor onAccent;
    QColor wash;  ///< A faint accent, behind what is selected.
    QColor rail;

    /// Readable as text or as a line on `page` and `card`.
    [[nodiscard]] QColor ink(Meaning meaning) const;
    /// For a whole area, and the text on it.
    [[nodiscard]] QColor fill(Meaning meaning) const;
    [[nodiscard]] QColor onFill(Meaning meaning) const;
};

enum class ThemeChoice { system, light, dark };

[[nodiscard]] const Theme& theme();
/// Styles the whole application.
void useTheme(ThemeChoice choice);

}  // namespace bellwether
