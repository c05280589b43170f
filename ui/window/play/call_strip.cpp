#include "ui/window/play/call_strip.h"

#include <QPushButton>

#include "ui/base/text.h"
#include "ui/window/look/widgets.h"

namespace bellwether {

QFrame* makeCallStrip(std::function<void()> onCame) {
    auto* strip = new QFrame;
    strip->setObjectName("call");
    QPushButton* done = makeButton(Text::tr("Done"), Icon::tick, std::move(onCame));
    setContent(strip, makeRow({{makeLabel(Text::tr("This table calls the teacher.")), 1}, done}),
               {12, 4, 4, 4});
    strip->hide();
    return strip;
}

}  // namespace bellwether
