// Widgets in the window's style. Whoever puts one into a layout owns it.
#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <functional>

#include "ui/window/look/icons.h"
#include "ui/window/look/layouts.h"

namespace bellwether {

enum class TextRole { title, heading, large, body, muted, error };
enum class ButtonRole { normal, primary, quiet };

/// It wraps its lines, and never takes its text for markup.
[[nodiscard]] QLabel* makeLabel(const QString& text, TextRole role = TextRole::body);

[[nodiscard]] QPushButton* makeButton(const QString& text, Icon icon, std::function<void()> onClick,
                                      ButtonRole role = ButtonRole::normal);
[[nodiscard]] QPushButton* makePrimaryButton(const QString& text, Icon icon, std::function<void()> onClick);
/// `name` is its tip, and what a screen reader says.
[[nodiscard]] QPushButton* makeIconButton(const QString& name, Icon icon, std::function<void()> onClick);

/// The H key presses it too.
[[nodiscard]] QPushButton* makeHintButton(std::function<void()> onClick);

/// Whole rows to choose from, with no grid and no editing.
void styleAsList(QTableView* table);
/// Sets a property that the style sheet asks for, on a widget that may be shown already.
void restyle(QWidget* widget, const char* property, const QVariant& value);

/// Users' text for a button, menu or tab, where `&` would mark a key.
[[nodiscard]] QString withoutMnemonics(QString text);

/// Asks without blocking, and calls `onYes` if the user agrees. `yes` names the deed, such as "Delete".
void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes);

}  // namespace bellwether
