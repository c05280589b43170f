#pragma once

#include <QScrollArea>
#include <QWidget>
#include <atomic>

#include "db/statistics.h"
#include "ui/storage/background_log.h"
#include "ui/window/library/message_line.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

class FilterBar;

/// Charts of the games that the filters admit.
class StatisticsPage final : public QWidget {
public:
    explicit StatisticsPage(const std::filesystem::path& log);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showCharts(const Statistics& statistics);

    QLabel* totals_ = makeLabel({}, TextRole::large);
    MessageLine* message_ = new MessageLine;
    FilterBar* filters_;
    QScrollArea* charts_ = new QScrollArea;
    std::atomic<int> latestLoad_ = 0;
    BackgroundLog worker_;
};

}  // namespace bellwether
