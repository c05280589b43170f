#include "ui/window/club/table_tabs.h"

#include "ui/base/text.h"

namespace bellwether {

TableTabs::TableTabs(std::function<void(int)> onChoice)
    : onChoice_(std::move(onChoice)), row_(setContent(this, makeRow({Stretch()}, 4), {16, 8, 16, 0})) {
    setObjectName("tabs");
}

void TableTabs::present(const std::map<int, std::unique_ptr<TableArea>>& tables, int front) {
    std::erase_if(buttons_, [&](const auto& entry) {
        const bool gone = !tables.contains(entry.first);
        if (gone) {
            delete entry.second;
        }
        return gone;
    });
    constexpr std::size_t mostWithWords = 6;
    int place = 0;
    for (const auto& [number, table] : tables) {
        QPushButton*& button = buttons_[number];
        if (button == nullptr) {
            button = makeButton(
                {}, Icon::none, [this, chosen = number] { onChoice_(chosen); }, ButtonRole::quiet);
            button->setCheckable(true);
            row_->insertWidget(place, button);
        }
        button->setText(' ' + (tables.size() > mostWithWords ? QString::number(number) : table->name()));
        button->setShortcut(QKeySequence(QStringLiteral("Alt+%1").arg(number)));
        button->setAccessibleName(table->name());
        button->setAccessibleDescription({});
        button->setChecked(number == front);
        follow(*table);
        ++place;
    }
}

void TableTabs::follow(const TableArea& table) {
    const auto button = buttons_.find(table.number());
    if (button == buttons_.end()) {
        return;
    }
    restyle(button->second, "calls", table.callsForHelp());
    const Message message =
        table.callsForHelp()
            ? Message{Meaning::question, Icon::flag, {}, Text::tr("This table calls the teacher.")}
            : table.message();
    if (button->second->accessibleDescription() != message.headline) {
        const bool plain = message.meaning == Meaning::plain;
        button->second->setAccessibleDescription(message.headline);
        button->second->setIcon(plain ? iconOf(Icon::board)
                                      : iconOf(message.icon, theme().ink(message.meaning)));
    }
}

}  // namespace bellwether
