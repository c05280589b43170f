#include "ui/window/play/call_strip.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/base/text.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

QFrame* makeCallStrip(std::function<void()> onCame) {
    auto* strip = new QFrame;
    strip->setObjectName("call");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 4, 4, 4);
    row->addWidget(makeLabel(Text::tr("This table calls the teacher.")), 1);
    row->addWidget(makeButton(Text::tr("Done"), Icon::tick, std::move(onCame)));
    strip->hide();
    return strip;
}

}  // namespace bellwether
