#pragma once

#include "ui/window/club/table_area.h"

namespace bellwether {

/// A button for each table, which also shows a foul, a question or a result there.
class TableTabs final : public QWidget {
public:
    explicit TableTabs(std::function<void(int number)> onChoice);

    void present(const std::map<int, std::unique_ptr<TableArea>>& tables, int front);
    void follow(const TableArea& table);

private:
    std::function<void(int)> onChoice_;
    QBoxLayout* row_;
    std::map<int, QPushButton*> buttons_;
};

}  // namespace bellwether
