// Widgets in the window's style. Whoever puts one into a layout owns it.
#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <functional>

#include "ui/window/look/icons.h"

namespace bellwether {

enum class TextRole { title, heading, large, body, muted, error };
enum class ButtonRole { normal, primary, quiet };

/// It wraps its lines, and never takes its text for markup.
[[nodiscard]] QLabel* makeLabel(const QString& text, TextRole role = TextRole::body);

[[nodiscard]] QPushButton* makeButton(const QString& text, Icon icon, std::function<void()> onClick,
                                      ButtonRole role = ButtonRole::normal);
/// `name` is its tip, and what a screen reader says.
[[nodiscard]] QPushButton* makeIconButton(const QString& name, Icon icon, std::function<void()> onClick);

/// A rounded panel round a layout, which is given its margins.
[[nodiscard]] QFrame* makeCard(QLayout* content);
/// The margins and spacing of a whole page.
[[nodiscard]] QVBoxLayout* makePageLayout(QWidget* page);

/// Users' text for a button, menu or tab, where `&` would mark a key.
[[nodiscard]] QString withoutMnemonics(QString text);

/// Asks without blocking, and calls `onYes` if the user agrees. `yes` names the deed, such as "Delete".
void confirm(QWidget* parent, const QString& question, const QString& yes, std::function<void()> onYes);

}  // namespace bellwether
