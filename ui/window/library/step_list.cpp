#include "ui/window/library/step_list.h"

#include <QHeaderView>

#include "ui/base/text.h"
#include "ui/words/records.h"

namespace bellwether {

namespace {

enum Column { number, what, took };

}  // namespace

StepList::StepList() {
    setAccessibleName(Text::tr("Events"));
    setHeaderLabels({QString(), Text::tr("Events"), Text::tr("Time")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->resizeSection(number, 48);
    header()->setSectionResizeMode(what, QHeaderView::Stretch);
    header()->resizeSection(took, 62);
}

void StepList::setSteps(const std::vector<Step>& steps, const std::vector<StepLook>& looks, Timing timing) {
    const QSignalBlocker quiet(this);
    clear();
    setColumnHidden(took, timing != Timing::seconds);
    QList<QTreeWidgetItem*> rows;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const StepLook& look = looks[index];
        auto* row = new QTreeWidgetItem;
        if (step.event.is<MoveEvent>()) {
            row->setText(number, QString::number(step.move) + '.');
        } else if (look.icon != Icon::none) {
            row->setIcon(number, iconOf(look.icon));
        }
        row->setText(what, look.brief);
        if (step.event.is<MoveEvent, ViolationEvent>()) {
            row->setText(took, records::durationText(step.took + Seconds(0.5)));
        }
        QFont style = font();
        style.setBold(look.meaning == Meaning::foul);
        style.setItalic(!step.mainLine);
        style.setStrikeOut(step.cancelled);
        row->setFont(what, style);
        rows << row;
    }
    addTopLevelItems(rows);
}

void StepList::showStep(int index) {
    const QSignalBlocker quiet(this);
    setCurrentItem(topLevelItem(index));
}

}  // namespace bellwether
