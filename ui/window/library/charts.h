// Bars with their numbers written beside them, so that neither colour nor length alone has to be read.
#pragma once

#include <QWidget>
#include <vector>

#include "ui/window/look/theme.h"

namespace bellwether {

struct BarPart {
    int count = 0;
    Meaning meaning = Meaning::good;
};

struct Bar {
    QString label;
    std::vector<BarPart> parts;
    QString value{};  ///< The sum of the parts, if it is empty.

    [[nodiscard]] int total() const;
    [[nodiscard]] QString valueText() const { return value.isEmpty() ? QString::number(total()) : value; }
};

class BarChart final : public QWidget {
public:
    enum class Shape { rows, columns };

    BarChart(const QString& name, Shape shape, std::vector<Bar> bars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRows(QPainter& painter) const;
    void paintColumns(QPainter& painter) const;
    [[nodiscard]] int widest(QString (*textOf)(const Bar&)) const;

    Shape shape_;
    std::vector<Bar> bars_;
    double largest_ = 1;
};

}  // namespace bellwether
