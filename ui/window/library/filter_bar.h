#pragma once

#include <QLineEdit>
#include <QWidget>
#include <functional>

#include "ui/storage/background_log.h"

class QComboBox;
class QDateEdit;

namespace bellwether {

/// Narrows the games by words, date, game, player, result and fouls.
class FilterBar final : public QWidget {
public:
    explicit FilterBar(std::function<void()> onChange);

    [[nodiscard]] GameFilter filter() const;
    /// Fetches the players and kinds of foul that the log has now.
    void refreshChoices(BackgroundLog& worker);
    void focusSearch();

private:
    QComboBox* addChoice(const QString& name, const QString& everything);

    std::function<void()> onChange_;
    QLineEdit* search_ = new QLineEdit;
    QWidget* dates_ = new QWidget;
    QDateEdit* first_;
    QDateEdit* last_;
    QComboBox* period_ = nullptr;
    QComboBox* game_ = nullptr;
    QComboBox* player_ = nullptr;
    QComboBox* result_ = nullptr;
    QComboBox* fouls_ = nullptr;
};

}  // namespace bellwether
