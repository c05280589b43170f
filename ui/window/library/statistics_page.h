#pragma once

#include <QWidget>
#include <atomic>

#include "db/statistics.h"
#include "ui/storage/background_log.h"

class QLabel;
class QScrollArea;

namespace bellwether {

class FilterBar;
class MessageLine;

/// Charts of the games that the filters admit.
class StatisticsPage final : public QWidget {
public:
    explicit StatisticsPage(const std::filesystem::path& log);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showCharts(const Statistics& statistics);

    QLabel* totals_;
    MessageLine* message_;
    FilterBar* filters_;
    QScrollArea* charts_;
    std::atomic<int> latestLoad_ = 0;
    BackgroundLog worker_;
};

}  // namespace bellwether
